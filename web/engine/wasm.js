import { instantiate } from '../bridge/bridge.js';
import { failedDownload, fetchAssetBytes, once } from './assets.js';

/**
 * All the elements of a page share one download and one compilation.
 * @template Functions
 * @param {import('../bridge/bridge.js').Description<Functions>} description
 * @returns Makes an instance.
 */
export function shareModule(description) {
    const compile = once(async () => {
        const bytes = await fetchAssetBytes(description.file);
        return WebAssembly.compile(bytes).catch((error) => {
            throw failedDownload(description.file, `the browser could not run it (${error.message})`);
        });
    });
    return async () => instantiate(description, await compile());
}
