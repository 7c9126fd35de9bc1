// Runs clang-format, clang-tidy, ESLint, tsc and actionlint on the given files, or on all of ours.
// Use scripts/test lint, which says where the programs are.

import { execFileSync, spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';

import { writeBridge } from './bridge.js';
import { listTidyChecks } from './lint/tidy.js';

/** @typedef {{command: string[], mark?: string}} Check `mark` is a file that exists once it has passed. */

const { ACTIONLINT = '', CLANG_FORMAT = '', CLANG_TIDY = '', LINT_CACHE = '' } = process.env;
const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '--', ...process.argv.slice(2)];
const files = execFileSync('git', listing, { encoding: 'utf8' }).split('\n').filter(existsSync);
/** @param {RegExp} pattern */
const select = pattern => files.filter(file => pattern.test(file));

const [cpp, scripts] = [select(/\.(cpp|h)$/), select(/\.js$/)];
const commands = select(/^\.github\/workflows\//).map(file => [ACTIONLINT, file]);
if (cpp.length > 0) commands.push([CLANG_FORMAT, '--dry-run', '--Werror', ...cpp]);
if (scripts.length > 0) commands.push(['node_modules/.bin/eslint', ...scripts], ['node_modules/.bin/tsc']);
writeBridge();

/** @type {Check[]} */
const checks = [...commands.map(command => ({ command })), ...listTidyChecks(select(/\.cpp$/), CLANG_TIDY, LINT_CACHE)];
const waiting = checks.filter(({ mark }) => !mark || !existsSync(mark));
let failures = 0;
await Promise.all(Array.from({ length: availableParallelism() }, async () => {
    for (let check; (check = waiting.shift());) {
        const [program, ...args] = check.command;
        const child = spawn(program, args);
        let output = '';
        for (const stream of [child.stdout, child.stderr]) stream.on('data', data => output += data);
        if (await new Promise(resolve => child.on('close', resolve)) !== 0) {
            failures++;
            console.error(`${path.basename(program)}:\n${output}`);
        } else if (check.mark) {
            writeFileSync(check.mark, '');
        }
    }
}));
console.log(`lint: ${checks.length - failures} passed, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;
