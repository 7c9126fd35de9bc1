// The worker's entry. client.js first sends it the compiled module, then one job at a time.

import { Refusal } from '../bridge/bridge.js';
import { about, explain } from './errors.js';
import { decodeImage } from './images.js';
import { Loader } from './module.js';
import { loadModel } from './open.js';

/** @typedef {{value: unknown, transfer?: Transferable[]}} Outcome */

/** @type {Record<string, (loader: Loader, payload: any) => Outcome | Promise<Outcome>>} */
const JOBS = {
    loadModel,
    decodeImage: (loader, payload) => about(payload.name, () => decodeImage(loader, payload)),
    prepareAgain(loader, { arrays, options }) {
        loader.setModel(arrays.splice(0));
        loader.wasm.prepareModelAgain(options.normals, options.crease, options.withEdges);
        const value = loader.takeArrays();
        return { value, transfer: value };
    },
    async readStamp(loader, { file, name }) {
        return { value: loader.wasm.readFigureStamp(new Uint8Array(await file.arrayBuffer()), name) };
    },
    drawSvg(loader, { arrays, settings, stamp, width, height, crop }) {
        loader.setModel(arrays.splice(0));
        for (const [key, value] of settings) loader.wasm.setSetting(key, `${value}`);
        return { value: loader.wasm.drawSvg(width, height, crop, stamp) };
    },
};

const PROGRESS_INTERVAL_MS = 50;
let latest = { stage: '', time: 0 };

/** @type {import('./module.js').Report} */
function report(stage, fraction) {
    const time = performance.now();
    if (stage === latest.stage && time < latest.time + PROGRESS_INTERVAL_MS) return;
    latest = { stage, time };
    self.postMessage({ progress: { stage, fraction } });
}

/** @type {Promise<Loader>} */
let starting;

/** @param {{name: string, payload: any}} job */
async function run({ name, payload }) {
    /** @type {Loader | undefined} */
    let loader;
    // A heap never shrinks, so only ending the worker gives its memory back.
    const isReusable = () => {
        loader?.wasm.endJob();
        return loader !== undefined && loader.heap.length === loader.startingBytes;
    };
    try {
        latest.stage = '';
        loader = await starting;
        const { value, transfer } = await JOBS[name](loader, payload);
        self.postMessage({ value, isReusable: isReusable() }, { transfer });
    } catch (cause) {
        const { message, missing, retryable } = explain(cause);
        // Any other exception may have left the module half way through a call.
        const isExpected = cause instanceof Refusal;
        const error = { message, missing, retryable, isExpected };
        self.postMessage({ error, isReusable: isExpected && isReusable() });
    }
}

// Held for life, so that the page can tell when that ends. Plain http and sandboxed frames have no locks.
const lock = `shadelab worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => self.postMessage({ lock }))).catch(() => {});

self.addEventListener('message', ({ data }) => {
    if (data.compiled) starting = Loader.start(data.compiled, report);
    else run(data);
});
