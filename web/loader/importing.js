// Takes the importer (src/io/importer.h) through its steps. All choices and wording are its own: a host only
// supplies bytes.

import { Refusal } from '../bridge/bridge.js';
import { LoadError } from './errors.js';

/**
 * @import { Outcome, Surroundings } from '#bridge/loader.js'
 * @import { Request } from '../bridge/shapes/import.js'
 * @import { Data, Loader } from './module.js'
 *
 * @typedef {{outcome?: Outcome, arrays?: Data[], path?: string, size?: number}} Reply
 *
 * @typedef {object} Host Its methods throw a Refusal for what they can't supply.
 * @property {string} name What to call the selection until its model is known.
 * @property {string} url Where the model is, unless it is among the files.
 * @property {Surroundings} surroundings
 * @property {{path: string, size: number, read: () => Data | Promise<Data>}[]} files
 * @property {(request: Request) => Promise<Reply>} readPlace
 * @property {(request: Request) => Promise<string[]>} [listFolder]
 * @property {(bytes: Uint8Array<ArrayBuffer>) => Promise<{size: [number, number], pixels: Data}>} decodeImage
 * @property {(name: string) => Promise<Uint8Array<ArrayBuffer>>} readAsset One of the site's own files.
 */

/**
 * Large libraries are scripts of their own beside this one, so that only those who need one fetch it.
 * @param {string} name
 * @param {string} role For the message if it fails.
 */
export function importScript(name, role) {
    return import(new URL(name, import.meta.url).href).catch(() => {
        throw new LoadError(`${role} (${name}) could not be downloaded.`, { retryable: true });
    });
}

/**
 * @param {Loader} loader
 * @param {Host} host
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function answer(loader, host, request) {
    const { need } = request;
    if (need === 'File') return { arrays: [await host.files[request.index].read()] };
    if (need === 'Place') return host.readPlace(request);
    if (need === 'Folder')
        return { arrays: [new TextEncoder().encode((await host.listFolder?.(request))?.join('\0'))] };
    const bytes = loader.wasm.copyRequestBytes();
    if (need === 'Image') {
        const { size, pixels } = await host.decodeImage(bytes);
        return { arrays: [Int32Array.from(size), pixels] };
    }
    loader.hasUsedDecoder = true;
    /** @type {typeof import('./draco.js') | typeof import('./cad.js')} */
    const { decode } = await importScript(need === 'Draco' ? 'draco.js' : 'cad.js', 'its decoder');
    const decoded = await decode(bytes, request, { readAsset: host.readAsset, report: loader.report });
    if (typeof decoded === 'string') throw new LoadError(decoded);
    return { arrays: decoded };
}

/**
 * Leaves the mesh in the module, unless the result has a `failure`.
 * @param {Loader} loader
 * @param {Host} host
 * @param {number} maxTextureSize 0 leaves textures unread.
 */
export async function attemptImport(loader, host, maxTextureSize) {
    const { wasm } = loader;
    for (const { path, size } of host.files) wasm.listFile(path, size);
    wasm.beginImport(host.name, host.url, host.surroundings, maxTextureSize);
    for (let request; (request = wasm.takeRequest()).need !== 'Nothing';) {
        try {
            const { outcome = 'Supplied', arrays = [], path = '', size = 0 } = await answer(loader, host, request);
            for (const array of arrays) await loader.send(array, wasm.addReplyArray);
            wasm.setReply(outcome, path, '', size);
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            const isRetryable = error instanceof LoadError && error.retryable;
            wasm.setReply(isRetryable ? 'FailedForNow' : 'Failed', '', error.message, 0);
        }
    }
    return wasm.endImport();
}

/**
 * Reads the model, and leaves it in the module for `previewModel` and `finishModel`.
 * @param {Loader} loader
 * @param {Host} host
 * @param {number} maxTextureSize
 */
export async function importModel(loader, host, maxTextureSize) {
    const { failure, ...imported } = await attemptImport(loader, host, maxTextureSize);
    if (failure) throw new LoadError(failure.message, { missing: imported.missing, retryable: failure.isRetryable });
    loader.wasm.beginPreparing();
    return imported;
}
