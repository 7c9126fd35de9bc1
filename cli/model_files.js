import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';

import { baseName, FileIndex } from '../web/loader/paths.js';
import { readLibraryReferences, readModelReferences } from './references.js';

/**
 * @import { Reference } from './references.js'
 * @typedef {{path: string, file: string}} SideFile `path` is what the page knows it by, and `file` is on disk.
 */

/** A model may sit in a home folder, which is too large to search to the end. */
const mostEntries = 20000;

/** @param {string} name */
const isPrivate = name => name.split(/[/\\]/).some(part => /^\.(?!$)/.test(part));

/**
 * The files in and under a folder, nearest first.
 * @param {string} folder
 */
async function listFolder(folder) {
    /** @type {{path: string}[]} */
    const files = [];
    const folders = ['.'];
    for (const inner of folders) {
        if (files.length + folders.length > mostEntries) break;
        for (const entry of await readdir(path.join(folder, inner), { withFileTypes: true }).catch(() => [])) {
            if (isPrivate(entry.name) || entry.name === 'node_modules') continue;
            const name = path.posix.join(inner, entry.name);
            if (entry.isDirectory()) folders.push(name);
            else files.push({ path: name });
        }
    }
    return files;
}

/** One look through a model's folder, which lists it only if a file is not where it is said to be. */
class Search {
    /** @type {Promise<FileIndex<{path: string}>> | undefined} */
    #index;

    /** @param {string} folder With links resolved. */
    constructor(folder) {
        this.folder = folder;
    }

    /**
     * Nothing for a dotfile, or for a file that `..` or a link puts outside the folder.
     * @param {string} name
     * @returns {Promise<SideFile | undefined>}
     */
    async take(name) {
        const file = await realpath(path.join(this.folder, name)).catch(() => undefined);
        if (!file || isPrivate(name)) return undefined;
        const inside = path.relative(this.folder, file);
        const isAllowed = !isPrivate(inside) && !path.isAbsolute(inside) && (await stat(file)).isFile();
        return isAllowed ? { path: name, file } : undefined;
    }

    /**
     * @param {Reference} reference
     * @param {string} referrer
     */
    async find(reference, referrer) {
        for (const name of reference) {
            const found = await this.take(path.posix.join(referrer, '..', name.replaceAll('\\', '/')));
            if (found) return found;
        }
        const index = await (this.#index ??= listFolder(this.folder).then(files => new FileIndex(files)));
        const entry = reference.map(name => index.find(name, referrer)).find(Boolean);
        return entry && this.take(entry.path);
    }
}

/** A model on disk and the side files that it names, which are all of its folder that may be served. */
export class ModelFiles {
    #file;
    #warn;
    #warned = new Set();
    /** @type {{version: string, references: ReturnType<typeof readModelReferences>} | undefined} */
    #scan;

    /**
     * @param {string} file
     * @param {(text: string) => void} warn
     */
    constructor(file, warn) {
        this.name = path.basename(file);
        this.#file = file;
        this.#warn = warn;
    }

    /**
     * The file on disk that the page means by this path, which is relative to the model.
     * @param {string} name
     */
    async find(name) {
        if (name === this.name) return this.#file;
        if (name.split(/[/\\]/).includes('..')) return undefined;
        return new FileIndex(await this.#listSideFiles()).find(name, this.name)?.file;
    }

    /** A large model is slow to scan, so that is done again only when it has changed. */
    async #readReferences() {
        const { mtimeMs, ctimeMs, size } = await stat(this.#file);
        const version = `${mtimeMs} ${ctimeMs} ${size}`;
        if (this.#scan?.version !== version) this.#scan = { version, references: readModelReferences(this.#file) };
        return this.#scan.references;
    }

    async #listSideFiles() {
        const { libraries, others } = await this.#readReferences().catch(() => ({ libraries: [], others: [] }));
        const search = new Search(await realpath(path.dirname(this.#file)));
        /** @type {(SideFile | undefined)[]} */
        const files = [];
        for (const reference of others) files.push(await this.#locate(search, reference, this.name));
        for (const reference of libraries) {
            const library = await this.#locate(search, reference, this.name)
                ?? (libraries.length === 1 ? await this.#findTwin(search, reference[0]) : undefined);
            if (!library) continue;
            files.push(library);
            for (const texture of await readLibraryReferences(library.file).catch(() => []))
                files.push(await this.#locate(search, texture, library.path));
        }
        return files.filter(file => file !== undefined);
    }

    /**
     * People rename an OBJ and its MTL together, and the OBJ goes on naming the old one.
     * @param {Search} search
     * @param {string} oldName
     */
    async #findTwin(search, oldName) {
        const twin = await search.take(this.name.replace(/(\.[^.]*)?(\.gz)?$/i, '.mtl'));
        return twin && { ...twin, path: baseName(oldName) };
    }

    /**
     * @param {Search} search
     * @param {Reference} reference
     * @param {string} referrer
     */
    async #locate(search, reference, referrer) {
        const found = await search.find(reference, referrer);
        const outside = reference.findLast(name => /^\.\.[/\\]/.test(name));
        if (!found && outside && !this.#warned.has(outside)) {
            this.#warned.add(outside);
            this.#warn(`${JSON.stringify(outside)} is not in the model's folder, so it is not served. `
                + 'Copy it there, or drop the folder that holds both on the page.');
        }
        return found;
    }
}
