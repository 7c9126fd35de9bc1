/**
 * Files that came wrong, of which the browser's cache may hold a copy.
 * @type {Set<string>}
 */
const failed = new Set();

/**
 * @param {string} name
 * @param {string} cause
 */
export function failedDownload(name, cause) {
    failed.add(name);
    return Object.assign(new Error(`Could not download ${name}: ${cause}.`), { retryable: true });
}

/** @param {Response} response */
async function readBytes(response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/**
 * One of the site's own binary files, inflated if it is gzipped: hosts differ in whether they do that. The
 * build puts every script beside these files.
 * @param {string} name
 */
export async function fetchAssetBytes(name) {
    const cache = failed.delete(name) ? 'reload' : 'default';
    const response = await fetch(new URL(name, import.meta.url), { cache }).catch(() => null);
    if (!response) throw failedDownload(name, 'the connection failed');
    if (!response.ok) throw failedDownload(name, `the server answered ${response.status}`);
    const bytes = await readBytes(response).catch(() => null);
    if (!bytes?.length) throw failedDownload(name, 'it arrived incomplete');
    // Some hosts, and the log-in pages of public networks, answer every address.
    if (bytes[0] === '<'.charCodeAt(0)) throw failedDownload(name, 'the server sent a web page in its place');
    return bytes;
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
        // Older Chromium never asks for a failed script again, and a new release renames its scripts.
        throw failedDownload(name, 'the connection failed. If a second try fails too, reload the page');
    });
}

export const importLoader = () => importPart('the model loader', () => import('../loader/client.js'));
