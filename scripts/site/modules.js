import { readFile } from 'node:fs/promises';

import { instantiate } from '../../web/bridge/bridge.js';

/**
 * An instance of one of the built site's modules, in Node.
 * @template Functions
 * @param {import('../../web/bridge/bridge.js').Description<Functions>} description
 * @param {object} [callbacks]
 */
export async function loadModule(description, callbacks) {
    const bytes = await readFile(new URL(`../../dist/${description.file}`, import.meta.url));
    return instantiate(description, await WebAssembly.compile(bytes), callbacks);
}

/** The settings table. The import waits for the call, as the build writes that file. */
export async function readTable() {
    return (await loadModule((await import('#bridge/viewer.js')).default)).describeSchema();
}
