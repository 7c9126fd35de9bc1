// The worker that keeps a model, and what it has learnt of it, from one drawing to the next. All the elements of
// a page share it, and it does one job at a time.

import { ask, takeWorker } from './client.js';

/**
 * @import { Helper, Job, Jobs } from './client.js'
 * @typedef {{key: string, copyArrays: () => Promise<ArrayBuffer[]>}} Model The key differs for every other model.
 */

/** Its memory is given back after this long without work. */
const idleMs = 60_000;
/** Work for the screen may go on this long once an export waits, as starting afresh has its cost too. */
const graceMs = 500;

/** @type {{helper: Helper, key: string} | undefined} */
let resident;
/** @type {Promise<void>} */
let queue = Promise.resolve();
/** @type {(() => void) | undefined} */
let yieldRunning;
let idleTimer = 0;

const dismiss = () => resident?.helper.end();
addEventListener('pagehide', dismiss);

/**
 * @template {'paint' | 'print'} Name
 * @param {Model} model
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>[1]} payload
 * @param {Job & {subject: string, giveWay?: () => void}} job One that can give way is asked to, for any that can't.
 */
export function askResident(model, name, payload, job) {
    const toYield = job.giveWay ? undefined : yieldRunning;
    if (toYield) setTimeout(() => toYield === yieldRunning && toYield(), graceMs);
    const result = queue.then(async () => {
        job.signal?.throwIfAborted();
        clearTimeout(idleTimer);
        yieldRunning = job.giveWay;
        try {
            if (!resident || resident.helper.ending.aborted) resident = { helper: takeWorker(), key: '' };
            const own = resident;
            if (own.key !== model.key) {
                const arrays = await model.copyArrays();
                job.signal?.throwIfAborted();
                own.key = '';
                const order = { name: /** @type {const} */ ('keepModel'), payload: { arrays }, isResident: true };
                await ask(own.helper, order, { ...job, transfer: arrays });
                own.key = model.key;
            }
            return await ask(own.helper, { name, payload, isResident: true }, job);
        } finally {
            yieldRunning = undefined;
            idleTimer = window.setTimeout(dismiss, idleMs);
        }
    });
    queue = result.then(() => {}, () => {});
    return result;
}
