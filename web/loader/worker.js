// The worker's entry. client.js first sends it the compiled module, then one job at a time.

import { Refusal } from '../bridge/bridge.js';
import { explain } from './errors.js';
import { jobs } from './jobs.js';
import { Loader } from './module.js';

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

/** @param {{name: keyof typeof jobs, payload: any, isResident: boolean}} job */
async function run({ name, payload, isResident }) {
    /** @type {Loader | undefined} */
    let loader;
    // A heap never shrinks, so only ending the worker gives its memory back.
    const isReusable = () => {
        if (isResident) return true;
        loader?.wasm.endJob();
        // A decoder's memory isn't ours to see.
        return loader !== undefined && loader.heap.length === loader.startingBytes && !loader.hasUsedDecoder;
    };
    try {
        latest.stage = '';
        loader = await starting;
        /** @type {{value: unknown, transfer?: Transferable[]}} */
        const { value, transfer } = await jobs[name](loader, payload);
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
