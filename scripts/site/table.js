import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * The settings table, from the viewer in a build folder.
 * @param {string} build
 * @returns {Promise<import('../../web/engine/viewer.js').Row[]>}
 */
export async function readTable(build) {
    const { default: create } = await import(pathToFileURL(path.resolve(build, 'viewer.js')).href);
    const compiled = await WebAssembly.compile(await readFile(path.join(build, 'viewer.wasm')));
    const viewer = await create({
        /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => object} */
        instantiateWasm: (imports, use) => WebAssembly.instantiate(compiled, imports).then(use),
    });
    return JSON.parse(viewer.UTF8ToString(viewer._describeSchema()));
}
