// The built site, and the core in it that the page's workers run too.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const site = fileURLToPath(new URL('../dist', import.meta.url));

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

export function checkSite() {
    if (!existsSync(path.join(site, 'index.html')))
        throw new Error(`${site} holds no site. Run scripts/build, or let npm run this package's scripts.`);
}

/** @param {string} name */
export const readAsset = name => readFile(path.join(site, name));

/** @returns {Promise<typeof import('../web/loader/core.js')>} */
export async function importCore() {
    checkSite();
    return import(pathToFileURL(path.join(site, 'core.js')).href);
}

/**
 * A new instance, whose memory goes with it.
 * @param {import('../web/loader/module.js').Report} [report]
 */
export async function startLoader(report = () => {}) {
    const { Loader } = await importCore();
    return Loader.start(await (compiling ??= readAsset('loader.wasm').then(WebAssembly.compile)), report);
}
