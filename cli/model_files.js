import path from 'node:path';

import { makeDiskHost } from './disk.js';
import { importCore, startLoader } from './site.js';

/** Stands for a file that is there, but is not for the page to have. */
export const withheld = Symbol('withheld');

/** @typedef {Map<string, string | typeof withheld>} Places By the path that the page will ask for. */

/** Only its path matters. */
const modelFolder = 'http://localhost/model/';

/** @param {string} pathname */
export function decodePath(pathname) {
    return `${new URLSearchParams(`path=${pathname.replace(/[+&]/g, encodeURIComponent)}`).get('path')}`;
}

/** A model on disk and the side files that it uses, which are all of its folder that may be served. */
export class ModelFiles {
    #file;
    #warn;
    #warned = new Set();
    /** @type {Promise<Places> | undefined} */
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
        if (name !== this.name) return (await (this.#scan ??= this.#listSideFiles().catch(() => new Map()))).get(name);
        // The page is opening it anew, and it may have changed.
        this.#scan = undefined;
        return this.#file;
    }

    /** Opens the model as the page will, and notes what it asks for. */
    async #listSideFiles() {
        const { attemptImport } = await importCore();
        const host = await makeDiskHost([this.#file], { confine: path.dirname(this.#file) });
        const { uses } = await attemptImport(await startLoader(), host, 0);
        /** @type {Places} */
        const places = new Map();
        /** @type {Map<string, URL>} */
        const addresses = new Map();
        for (const use of uses.filter(use => use.path || use.isWithheld)) {
            const urls = use.urls.map(url => new URL(url, addresses.get(use.referrer) ?? modelFolder));
            // The page tries them in turn, and a path that leaves the model's folder gets nothing.
            const url = urls.find(url => url.href.startsWith(modelFolder));
            if (!url) continue;
            addresses.set(use.path, url);
            places.set(decodePath(url.pathname.slice('/model/'.length)), use.path || withheld);
            if (use.isWithheld) this.#tellWithheld(decodePath(use.urls[0]));
        }
        return places;
    }

    /** @param {string} name */
    #tellWithheld(name) {
        if (this.#warned.has(name)) return;
        this.#warned.add(name);
        this.#warn(`${JSON.stringify(name)} is not in the model's folder, or is hidden, so it is not served. `
            + 'Copy it there, or drop the folder that holds both on the page.');
    }
}
