// What a worker fetches: a model at a URL, the side files around it, and the site's own decoders.

import { LoadError } from './errors.js';

/**
 * @import { Request } from '../bridge/shapes/import.js'
 * @import { Reply } from './importing.js'
 * @import { Report } from './module.js'
 */

const cutShort = () => new LoadError('the download was cut short: the connection was lost.', { retryable: true });

/**
 * The browser doesn't tell a script why a fetch failed. If the server answers a request whose reply needs
 * no permission, the permission was the cause.
 * @param {URL} url
 */
async function explainFailedFetch(url) {
    const { origin, host } = url;
    const isOwn = origin === self.origin;
    if (!isOwn && await fetch(url, { method: 'HEAD', mode: 'no-cors' }).catch(() => false)) {
        return new LoadError(`the download was blocked: ${host} does not allow cross-origin requests (CORS). `
            + 'Save the file, and open it from disk.');
    }
    const causes = isOwn ? '' : ', or this page\'s security policy may block cross-origin requests to it';
    const message = `could not reach ${host || 'the address'}. The network or the server may be down${causes}.`;
    return new LoadError(message, { retryable: true });
}

/**
 * Stops as soon as there is more than `mostBytes`.
 * @param {Response} response
 * @param {number} mostBytes
 * @param {(fraction: number) => void} report
 * @returns {Promise<Reply>}
 */
async function collect({ body, headers }, mostBytes, report) {
    // The compressed length, if the server compresses, so the bar may fill early.
    const length = Number(headers.get('content-length'));
    const reader = (body ?? new Blob().stream()).getReader();
    const chunks = [];
    for (let size = 0; ;) {
        if (Math.max(size, length) > mostBytes) {
            reader.cancel().catch(() => {});
            return { outcome: 'TooLarge', size: Math.max(size, length) };
        }
        const { value } = await reader.read().catch(() => Promise.reject(cutShort()));
        if (!value) return { arrays: [new Blob(chunks)] };
        chunks.push(value);
        size += value.length;
        report(length ? Math.min(size / length, 1) : 0);
    }
}

/**
 * @param {Request} request
 * @param {Report} report
 * @returns {Promise<Reply>}
 */
export async function download({ path, referrer, name, mostBytes }, report) {
    let url;
    try {
        url = new URL(path, referrer || undefined);
    } catch {
        return { outcome: 'Absent' }; // Such as a name beside a blob: URL.
    }
    const stage = `Downloading ${name}`.trim();
    report(stage, 0);
    // Its author may have changed it since, so the server is asked whether the cache's copy still holds.
    const response = await fetch(url, { cache: 'no-cache' }).catch(async () => {
        throw await explainFailedFetch(url);
    });
    const { status } = response;
    if (status === 404) return { outcome: response.headers.has('shadelab-withheld') ? 'Withheld' : 'Absent' };
    if (!response.ok) {
        const verdict = status === 401 || status === 403 ? 'refused access' : 'could not send it';
        throw new LoadError(`the server ${verdict} (HTTP ${status}).`, { retryable: status >= 500 || status === 429 });
    }
    return { ...await collect(response, mostBytes, part => report(stage, part)), path: response.url || url.href };
}

/** @param {string} name */
export async function readAsset(name) {
    const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
    const bytes = response?.ok && await response.arrayBuffer().catch(() => null);
    if (!bytes) throw new LoadError(`${name}, which this file needs, could not be downloaded.`, { retryable: true });
    return new Uint8Array(bytes);
}
