// A model at a URL. Its side files are fetched from beside it.

import { collect, detectArchive, gunzip } from './archives.js';
import { about, LoadError } from './errors.js';
import { openLocal } from './local.js';
import { baseName } from './paths.js';

/**
 * @typedef {import('./module.js').Loader} Loader
 * @typedef {import('./open.js').Source} Source
 */

class NotFound extends LoadError {}

/**
 * The browser doesn't tell a script why a fetch failed. If the server answers a request whose reply needs
 * no permission, the permission was the cause.
 * @param {string} url
 */
async function explainFailedFetch(url) {
    const { origin, host } = new URL(url);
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
 * @param {Loader} loader
 * @param {string} url
 * @param {string} stage
 * @param {number} spent Bytes already downloaded for this model.
 */
async function download(loader, url, stage, spent) {
    loader.report(stage, 0);
    const response = await fetch(url).catch(async () => {
        throw await explainFailedFetch(url);
    });
    const { status, body } = response;
    if (status === 404) throw new NotFound('the server has no such file (404 Not Found).');
    if (!response.ok) {
        const verdict = status === 401 || status === 403 ? 'refused access' : 'could not send it';
        throw new LoadError(`the server ${verdict} (HTTP ${status}).`, { retryable: status >= 500 || status === 429 });
    }
    const path = response.url || url;
    if (!body) return { path, blob: new Blob() };
    // The compressed length, if the server compresses, so the bar may fill early.
    const length = Number(response.headers.get('content-length'));
    try {
        loader.checkSize(spent + length, spent ? 'the files come to' : 'the file is');
        const onBytes = (/** @type {number} */ bytes) => loader.report(stage, length ? Math.min(bytes / length, 1) : 0);
        return { path, blob: await collect(loader, body, onBytes, spent) };
    } catch (error) {
        body.cancel().catch(() => {});
        if (!(error instanceof TypeError)) throw error;
        throw new LoadError('the download was cut short: the connection was lost.', { retryable: true });
    }
}

/**
 * Where a side file may be: where the reference says, then beside the file that names it, since paths
 * from the author's disk mean nothing on a server.
 * @param {string} reference
 * @param {string} referrer
 * @param {boolean} isUri Otherwise it is a plain path, in which % # and ? are ordinary characters.
 */
function listPlaces(reference, referrer, isUri) {
    if (/^https?:\/\/[\w.-]+(:\d{1,5})?\//i.test(reference)) return [reference];
    if (!/^https?:/.test(referrer)) return [];
    const parts = reference.split(/[/\\]/).map(part => (isUri ? part : encodeURIComponent(part)));
    const isOnDisk = /^([a-z]+:|[/\\]{2})/i.test(reference);
    const paths = [...(isOnDisk ? [] : [parts.join('/')]), `./${parts.at(-1)}`];
    return [...new Set(paths.map(path => new URL(path, referrer).href))];
}

/**
 * @param {Loader} loader
 * @param {string} url
 * @param {string} name
 * @returns {Promise<Source>}
 */
export async function openRemote(loader, url, name) {
    const { path, blob, archive } = await about(name, async () => {
        const file = await download(loader, url, 'Downloading', 0);
        const archive = await detectArchive(file.blob);
        return { ...file, archive, blob: archive === 'gzip' ? await gunzip(loader, file.blob) : file.blob };
    });
    if (archive === 'zip') return openLocal(loader, [{ path: name, blob }], name);
    let spent = blob.size;
    return {
        name: name.replace(/\.gz$/i, ''),
        label: name,
        path,
        blob,
        warnings: [],
        isLocal: false,
        async find(reference, referrer, isUri) {
            for (const place of listPlaces(reference, referrer, isUri)) {
                try {
                    const file = await download(loader, place, `Downloading ${baseName(reference)}`, spent);
                    spent += file.blob.size;
                    return file;
                } catch (error) {
                    if (!(error instanceof NotFound)) throw error;
                }
            }
            return undefined;
        },
    };
}
