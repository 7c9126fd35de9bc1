#!/usr/bin/env node
import process from 'node:process';

const [command, ...args] = process.argv.slice(2);

if (command === 'render' || command === 'info' || command === 'mark') {
    const { run } = await import('./commands.js');
    process.exitCode = await run(command, args);
} else {
    const { serve } = await import('./serve.js');
    await serve(process.argv.slice(2));
}
