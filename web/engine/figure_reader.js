import { importLoader } from './assets.js';

/**
 * The settings that an exported PNG, SVG or PDF carries.
 * @param {File | string} figure A file or a URL.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{name: string, link: string}>}
 */
export async function readFigure(figure, signal) {
    const name = typeof figure === 'string' ? figure : figure.name;
    const file = typeof figure === 'string' ? await download(figure, signal) : figure;
    const { runJob } = await importLoader();
    return { name, link: await runJob('readStamp', { file, name }, { signal, subject: name }) };
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
async function download(url, signal) {
    const response = await fetch(url, { signal, cache: 'no-cache' }).catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok) return response.blob();
    const cause = response
        ? `the server answered ${response.status}`
        : 'the connection failed, or the server does not allow cross-origin requests';
    throw new Error(`Could not download ${url}: ${cause}.`);
}
