// Runs clang-format, clang-tidy, ESLint, tsc and actionlint on the given files, or on all of ours.
// Use scripts/test lint.

import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';

/** @typedef {{file: string, directory: string, command: string}} CompileCommand */

/** @type {(command: string, ...args: string[]) => string} */
const read = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();

const named = process.argv.slice(2);
const files = read('git', 'ls-files', '--cached', '--others', '--exclude-standard', '--', ...named).split('\n');
/** @param {RegExp} pattern */
const select = pattern => files.filter(file => pattern.test(file));

/** Both builds' compile commands in one list, with Emscripten's spelt out for a plain clang. */
function mergeCompileCommands() {
    /** @type {(build: string) => CompileCommand[]} */
    const load = build => JSON.parse(readFileSync(`build/${build}/compile_commands.json`, 'utf8'));
    const native = load('native');
    const flags = read('em++', '--cflags');
    const wasm = load('wasm').filter(entry => !native.some(other => other.file === entry.file))
        .map(entry => ({ ...entry, command: entry.command.replace(/^\S+/, `clang++ ${flags}`) }));
    mkdirSync('build/lint', { recursive: true });
    writeFileSync('build/lint/compile_commands.json', JSON.stringify([...native, ...wasm]));
}

/** @type {string[][]} */
const checks = [];
const [cpp, sources, scripts] = [select(/\.(cpp|h)$/), select(/\.cpp$/), select(/\.js$/)];
if (cpp.length > 0) checks.push(['clang-format', '--dry-run', '--Werror', ...cpp]);
if (scripts.length > 0) checks.push(['node_modules/.bin/eslint', ...scripts], ['node_modules/.bin/tsc']);
for (const file of select(/^\.github\/workflows\//)) checks.push(['actionlint', file]);
if (sources.length > 0) mergeCompileCommands();
for (const file of sources) checks.push(['clang-tidy', '--quiet', '-p', 'build/lint', path.resolve(file)]);

const total = checks.length;
let failures = 0;
await Promise.all(Array.from({ length: availableParallelism() }, async () => {
    for (let check; (check = checks.shift());) {
        const child = spawn(check[0], check.slice(1));
        let output = '';
        for (const stream of [child.stdout, child.stderr]) stream.on('data', data => output += data);
        if (await new Promise(resolve => child.on('close', resolve)) === 0) continue;
        failures++;
        console.error(`${path.basename(check[0])}:\n${output}`);
    }
}));
console.log(`lint: ${total - failures} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
