import { Emitter } from './emitter.js';

/**
 * @typedef {{stage: string, fraction: number}} Progress
 * @typedef {{signal: AbortSignal, onProgress: (progress: Progress) => void}} Job
 *
 * @typedef {object} Events
 * @property {(Progress & {cancel: () => void}) | null} progress What the bar shows: the newest job that has reported.
 * @property {Progress} report A step of a job that the page's scripts may be waiting for.
 */

/**
 * One element's long work: its order, its progress and its cancelling.
 * @extends {Emitter<Events>}
 */
export class Jobs extends Emitter {
    /** @type {Promise<unknown>} */
    #queue = Promise.resolve();
    #queued = 0;
    /** @type {Map<object, Events['progress']>} */
    #running = new Map();

    /**
     * Gives `work` the viewer's model and images to itself, after all work that asked earlier.
     * @template T
     * @param {() => T | Promise<T>} work
     * @returns {Promise<T>}
     */
    exclusively(work) {
        this.#queued++;
        const result = this.#queue.then(work).finally(() => this.#queued--);
        this.#queue = result.catch(() => {});
        return result;
    }

    /** Whether exclusive work is running or waiting. The element keeps its context meanwhile. */
    get isBusy() {
        return this.#queued > 0;
    }

    /**
     * Runs `work` with a progress bar, whose Cancel aborts `control`, as does the caller's `signal`.
     * @template T
     * @param {(job: Job) => Promise<T>} work
     * @param {{control?: AbortController, signal?: AbortSignal, isReported?: boolean}} [options]
     */
    async run(work, { control = new AbortController(), signal, isReported = true } = {}) {
        signal?.throwIfAborted();
        const abort = () => control.abort(signal?.reason);
        signal?.addEventListener('abort', abort);
        let last = /** @type {Progress | null} */ (null);
        this.#running.set(work, null);
        try {
            const result = await work({
                signal: control.signal,
                onProgress: ({ stage, fraction }) => {
                    if (control.signal.aborted || !this.#running.has(work)) return;
                    last = { stage, fraction };
                    this.#running.set(work, { ...last, cancel: () => control.abort() });
                    this.#showNewest();
                    if (isReported) this.emit('report', last);
                },
            });
            if (isReported && last && last.fraction < 1) this.emit('report', { ...last, fraction: 1 });
            return result;
        } finally {
            signal?.removeEventListener('abort', abort);
            this.#running.delete(work);
            if (last) this.#showNewest();
        }
    }

    #showNewest() {
        this.emit('progress', [...this.#running.values()].findLast(Boolean) ?? null);
    }
}
