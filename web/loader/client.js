// The page's side of the loader. Each job has a worker to itself, so jobs run side by side, and
// cancelling one is ending its worker.

import { nameSelection } from './formats.js';

/**
 * @import { SettingsText } from './module.js'
 * @typedef {typeof import('./jobs.js').jobs} Jobs
 */

/**
 * @typedef {object} Job
 * @property {AbortSignal} [signal]
 * @property {(progress: {stage: string, fraction: number}) => void} [onProgress]
 * @property {(preview: Loaded) => void} [onPreview] Given a simplified copy of a large model, well before the model.
 */

/**
 * @typedef {object} Loaded
 * @property {string} name
 * @property {ArrayBuffer[]} arrays As core/parcel.h lists them.
 * @property {string[]} warnings
 * @property {string[]} missing Side files that were not found.
 * @property {number} peakBytes The size that the worker's heap grew to.
 */

/**
 * @typedef {object} Helper
 * @property {Worker} worker
 * @property {Promise<void>} started
 * @property {AbortSignal} ending Its reason says why the worker is gone.
 * @property {(reason?: Error) => void} end
 */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {Helper | undefined} */
let spare;
/** @type {string | undefined} */
let stubUrl;

/** @param {string} message */
function retryable(message) {
    return Object.assign(new Error(message), { retryable: true });
}

/** Workers share the one module, and with it the code that the browser has optimised for earlier jobs. */
function compile() {
    compiling ??= fetch(new URL('loader.wasm', import.meta.url)).then(async (response) => {
        if (!response.ok) throw new Error(`HTTP ${response.status}`);
        return WebAssembly.compile(await response.arrayBuffer());
    }).catch((error) => {
        compiling = undefined;
        throw retryable(`the loader (loader.wasm) could not be downloaded: ${error.message}`);
    });
    return compiling;
}

/** A worker's script must have the page's origin, so from elsewhere it is imported by a stub. */
function findWorkerScript() {
    const url = new URL('worker.js', import.meta.url);
    if (url.origin === self.origin) return url;
    stubUrl ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(url.href)};`], { type: 'text/javascript' }));
    return stubUrl;
}

/** @returns {Helper} */
function startWorker() {
    const worker = new Worker(findWorkerScript(), { type: 'module' });
    const life = new AbortController();
    const end = (reason = new Error('the loader\'s worker stopped unexpectedly.')) => {
        life.abort(reason);
        worker.terminate();
    };
    const onError = (/** @type {Event} */ event) => {
        event.preventDefault();
        end(new Error(event instanceof ErrorEvent && event.message
            ? `the loader's worker stopped: ${event.message}`
            : 'the loader\'s worker (worker.js) could not be downloaded or started.'));
    };
    worker.addEventListener('error', onError);
    worker.addEventListener('messageerror', onError);
    // A worker that the browser ends sends no event, but it lets go of its lock.
    worker.addEventListener('message', ({ data }) => data.lock && navigator.locks.request(data.lock, () => end()));
    const started = compile().then(compiled => worker.postMessage({ compiled }));
    started.catch(end);
    return { worker, started, ending: life.signal, end };
}

// A page that holds a lock isn't kept for the Back button.
addEventListener('pagehide', () => spare?.end());

/** Starts a spare worker, so that the next job needn't wait for one. */
export function warmUp() {
    if (!spare || spare.ending.aborted) spare = startWorker();
}

/** The spare worker, or a new one. Its taker must end it. */
export function takeWorker() {
    warmUp();
    const helper = /** @type {Helper} */ (spare);
    spare = undefined;
    return helper;
}

/**
 * Has a worker run one of jobs.js's jobs. An Error's `missing` lists files that would cure it, and `retryable`
 * says that trying again might. The worker is ended unless it is fit for another.
 * @template {keyof Jobs} Name
 * @param {Helper} helper
 * @param {{name: Name, payload: Parameters<Jobs[Name]>[1], isResident?: boolean}} order
 * @param {Job & {transfer?: Transferable[], subject?: string}} job `subject` is named if the worker fails.
 * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>['value']>}
 */
export async function ask(helper, order, { signal, onProgress, onPreview, transfer = [], subject }) {
    const { worker } = helper;
    const prefix = subject ? `${subject}: ` : '';
    const listening = new AbortController();
    let isReusable = false;
    try {
        return await new Promise((resolve, reject) => {
            const options = { signal: listening.signal };
            const fail = (/** @type {Error} */ error) => reject(retryable(prefix + error.message));
            signal?.addEventListener('abort', () => reject(signal.reason), options);
            helper.ending.addEventListener('abort', () => fail(helper.ending.reason), options);
            if (helper.ending.aborted) fail(helper.ending.reason);
            worker.addEventListener('message', ({ data }) => {
                if (data.lock) return;
                if (data.progress) return onProgress?.(data.progress);
                if (data.preview) return onPreview?.(data.preview);
                isReusable = data.isReusable;
                if (!data.error) return resolve(data.value);
                const { message, isExpected, ...remedies } = data.error;
                reject(Object.assign(new Error(isExpected ? message : prefix + message), remedies));
            }, options);
            helper.started.then(() => worker.postMessage(order, transfer)).catch(fail);
        });
    } finally {
        listening.abort();
        if (!isReusable) helper.end();
    }
}

/**
 * `ask`, of a worker that has nothing else to do.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>[1]} payload
 * @param {Parameters<typeof ask>[2]} [job]
 */
export async function runJob(name, payload, job = {}) {
    job.signal?.throwIfAborted();
    const helper = takeWorker();
    try {
        return await ask(helper, { name, payload }, job);
    } finally {
        if (spare || helper.ending.aborted) helper.end();
        else spare = helper;
    }
}

/** @param {string} url */
function nameUrl(url) {
    const { pathname, host, protocol } = new URL(url);
    // As a query's value, whose decoding leaves bad escapes as they stand.
    const last = pathname.replace(/.*\//, '').replace(/[+&]/g, encodeURIComponent);
    return protocol.startsWith('http') ? new URLSearchParams(`name=${last}`).get('name') || host : 'model';
}

/**
 * @param {{url: string, files: File[]}} source An absolute URL with any side files, or else models, side files and
 * zips.
 * @param {{settings: SettingsText, maxTextureSize: number}} options
 * @param {Job} [job]
 * @returns {Promise<Loaded>}
 */
export async function loadModel({ url, files }, options, job) {
    const name = url ? nameUrl(url) : nameSelection(files.map(file => file.name));
    const listed = files.map(file => ({ path: file.webkitRelativePath || file.name, blob: file }));
    return runJob('loadModel', { name, url, files: listed, ...options }, { ...job, subject: name });
}

/**
 * The same model under other settings. `arrays` are transferred, and so left empty.
 * @param {ArrayBuffer[]} arrays
 * @param {SettingsText} settings
 * @param {Job} [job]
 */
export function prepareAgain(arrays, settings, job) {
    return runJob('prepareAgain', { arrays, settings }, { ...job, transfer: arrays, subject: 'Preparing the model' });
}

/**
 * @param {Blob} file
 * @param {string} name For messages.
 * @param {{maxTextureSize: number}} options A larger image is scaled down.
 * @returns {Promise<{width: number, height: number, pixels: Uint8Array}>} RGBA, top row first.
 */
export function decodeImage(file, name, { maxTextureSize }) {
    return runJob('decodeImage', { file, name, maxTextureSize }, { subject: name });
}
