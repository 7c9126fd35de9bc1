// The package's command, with a build before it starts. Use scripts/serve.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { serve } from '../cli/serve.js';

await serve(process.argv.slice(2), () => {
    // Standard output is kept for the address.
    const { status } = spawnSync(fileURLToPath(new URL('build', import.meta.url)), { stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new Error('the build failed.');
});
