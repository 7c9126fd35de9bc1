// What clang-tidy has to check: the files whose content it hasn't passed before.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** @typedef {{file: string, directory: string, command: string}} CompileCommand */

/** @type {(command: string, ...args: string[]) => string} */
const read = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).trim();

/**
 * Both builds' compile commands, spelt out for a plain clang. They go without the precompiled headers, which are
 * another compiler's, so a file that leans on them for an include fails here.
 * @returns {Map<string, CompileCommand>}
 */
function mergeCompileCommands() {
    /** @type {(build: string, findCompiler: (own: string) => string) => [string, CompileCommand][]} */
    const load = (build, findCompiler) => {
        /** @type {CompileCommand[]} */
        const entries = JSON.parse(readFileSync(`build/${build}/compile_commands.json`, 'utf8'));
        const compiler = findCompiler(entries[0].command.split(' ')[0]);
        return entries.map(entry => [entry.file, {
            ...entry,
            command: entry.command.replace(/^\S+/, compiler).replace(/ -include ("[^"]*"|\S+)/, ''),
        }]);
    };
    return new Map([
        ...load('wasm', own => `clang++ --no-default-config ${read(own, '--cflags')}`),
        ...load('native', own => `clang++ --no-default-config --sysroot=/ --target=${read(own, '-dumpmachine')}`),
    ]);
}

/**
 * The text of a file and of all that it includes in quotes. The libraries' headers are pinned by their folders' names.
 * @param {string} file
 * @param {string[]} folders
 * @param {Map<string, string>} texts
 */
function readWithIncludes(file, folders, texts = new Map()) {
    const text = readFileSync(file, 'utf8');
    texts.set(file, text);
    for (const [, name] of text.matchAll(/^\s*#\s*include "(.*?)"/gm)) {
        const found = [path.dirname(file), ...folders].map(folder => path.join(folder, name)).find(existsSync);
        if (found && !texts.has(found)) readWithIncludes(found, folders, texts);
    }
    return texts;
}

/**
 * @param {string[]} files
 * @param {string} program
 * @param {string} cache A folder, with an empty file for each check that has passed.
 * @returns {import('../lint.js').Check[]}
 */
export function listTidyChecks(files, program, cache) {
    if (files.length === 0) return [];
    const commands = mergeCompileCommands();
    for (const folder of ['build/lint', cache]) mkdirSync(folder, { recursive: true });
    writeFileSync('build/lint/compile_commands.json', JSON.stringify([...commands.values()]));
    const setUp = [read(program, '--version').split('\n').slice(0, 2), readFileSync('.clang-tidy', 'utf8')];

    return files.map(file => path.resolve(file)).map((file) => {
        const command = commands.get(file)?.command ?? '';
        const folders = [...command.matchAll(/ -I(\S+)/g)].map(match => match[1]);
        const inputs = [setUp, command.replaceAll(process.cwd(), ''), ...readWithIncludes(file, folders).values()];
        const mark = path.join(cache, createHash('sha256').update(JSON.stringify(inputs)).digest('hex'));
        // libstdc++ 12's stable_sort calls a function that it has itself deprecated.
        const flags = ['--quiet', '--extra-arg=-Wno-deprecated-declarations'];
        return { command: [program, ...flags, '-p', 'build/lint', file], mark };
    });
}
