// Supplies the importer with files from the disk.

import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';

import { importCore, readAsset } from './site.js';

/** @import { Host, Reply } from '../web/loader/importing.js' */

/** A model may sit in a home folder, which is too large to search to the end. */
const mostEntries = 20000;

/** @type {Record<string, string>} */
const causes = { ENOENT: 'there is no such file', ENOTDIR: 'there is no such file', EACCES: 'permission denied' };

/** @param {any} error From the file system. */
export const describeCause = error => causes[error.code] ?? error.message;

/** @param {string} file */
const toImporter = file => path.resolve(file).replaceAll(path.sep, '/');

/** @param {string} name */
const isPrivate = name => name.split(/[/\\]/).some(part => part.startsWith('.'));

/**
 * The files in and under a folder, nearest first, and in the same order on every machine.
 * @param {string} folder
 */
export async function listFolder(folder) {
    /** @type {string[]} */
    const files = [];
    const folders = [folder];
    for (const inner of folders) {
        if (files.length + folders.length > mostEntries) break;
        const entries = await readdir(inner, { withFileTypes: true }).catch(() => []);
        for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
            if (isPrivate(entry.name) || entry.name === 'node_modules') continue;
            (entry.isDirectory() ? folders : files).push(path.join(inner, entry.name));
        }
    }
    return files;
}

/**
 * Whether a file is a dotfile, or `..` or a link puts it outside the folder.
 * @param {string} file
 * @param {string} folder
 */
async function isOutside(file, folder) {
    const real = path.relative(await realpath(folder), await realpath(file));
    return [real, path.relative(folder, file)].some(name => isPrivate(name) || path.isAbsolute(name));
}

/**
 * @param {string[]} models Files and folders.
 * @param {{confine?: string}} [options] Side files outside that folder are withheld.
 * @returns {Promise<Host>}
 */
export async function makeDiskHost(models, { confine } = {}) {
    const { LoadError, nameSelection } = await importCore();
    /** @param {string} file */
    const read = file => readFile(file).catch(error => Promise.reject(new LoadError(`${describeCause(error)}.`)));
    /** @type {Host['files']} */
    const files = [];
    for (const model of models) {
        const facts = await stat(model).catch(error => Promise.reject(new Error(`${model}: ${describeCause(error)}.`)));
        if (!facts.isFile() && !facts.isDirectory()) throw new Error(`${model}: it is no ordinary file.`);
        for (const file of facts.isFile() ? [model] : await listFolder(model)) {
            const inner = await stat(file).catch(() => null);
            if (inner?.isFile()) files.push({ path: toImporter(file), size: inner.size, read: () => read(file) });
        }
    }
    return {
        name: nameSelection(models.map(toImporter)),
        url: '',
        surroundings: 'Disk',
        files,
        /** @returns {Promise<Reply>} */
        async readPlace({ path: name, referrer, mostBytes }) {
            const file = path.resolve(path.dirname(referrer), name);
            const facts = await stat(file).catch(() => null);
            if (!facts?.isFile()) return { outcome: 'Absent' };
            if (confine && await isOutside(file, confine)) return { outcome: 'Withheld' };
            if (facts.size > mostBytes) return { outcome: 'TooLarge', size: facts.size };
            return { arrays: [await read(file)], path: toImporter(file) };
        },
        listFolder: async ({ referrer }) => (await listFolder(path.dirname(referrer))).map(toImporter),
        decodeImage: () => Promise.reject(new LoadError('only a browser can decode its format.')),
        readAsset,
    };
}
