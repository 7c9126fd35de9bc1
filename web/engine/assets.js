/**
 * Fetches one of the site's own files. The build puts every script beside them.
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
export async function fetchAsset(name, signal) {
    const response = await fetch(new URL(name, import.meta.url), { signal }).catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok) return response;
    throw failedDownload(name, response ? `the server answered ${response.status}` : 'the connection failed');
}

/**
 * @param {string} name
 * @param {string} cause
 */
export function failedDownload(name, cause) {
    return Object.assign(new Error(`Could not download ${name}: ${cause}.`), { retryable: true });
}

/**
 * The whole of one of the site's files, inflated if it is gzipped. Hosts differ in whether they do that.
 * @param {string} name
 */
export async function fetchAssetBytes(name) {
    const response = await fetchAsset(name);
    try {
        const bytes = new Uint8Array(await response.arrayBuffer());
        if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
        const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
        return new Uint8Array(await new Response(inflated).arrayBuffer());
    } catch {
        throw failedDownload(name, 'it arrived incomplete');
    }
}

/**
 * Shares one run of `load` among all callers, and tries again after a failure.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function once(load) {
    /** @type {Promise<T> | null} */
    let running = null;
    return () => running ??= load().catch((error) => {
        running = null;
        throw error;
    });
}

/**
 * Loads a part of the page that is fetched on first use.
 * @template T
 * @param {string} name For the message if it fails.
 * @param {() => Promise<T>} load A dynamic import.
 */
export function importPart(name, load) {
    return load().catch(() => {
        throw failedDownload(name, 'the connection failed');
    });
}
