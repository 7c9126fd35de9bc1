/**
 * @import { Lab } from './lab.js'
 *
 * @typedef {{stage: string, fraction: number}} Progress
 * @typedef {{signal: AbortSignal, onProgress: (progress: Progress) => void}} Job
 */

/** One element's long work: its order, its progress and its cancelling. */
export class Jobs {
    #lab;
    /** @type {Promise<unknown>} */
    #queue = Promise.resolve();
    #queued = 0;

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
    }

    /**
     * Runs `work` once earlier exclusive work has ended, so that the model can't change under an export.
     * @template T
     * @param {() => Promise<T>} work
     */
    exclusively(work) {
        this.#queued++;
        const result = this.#queue.then(work);
        this.#queue = result.catch(() => {}).then(() => this.#queued--);
        return result;
    }

    /** Whether exclusive work is running or waiting. The element keeps its context meanwhile. */
    get isBusy() {
        return this.#queued > 0;
    }

    /**
     * Runs `work` with a progress bar, whose Cancel aborts `control`, as does the caller's `signal`.
     * @template T
     * @param {AbortController} control
     * @param {AbortSignal | undefined} signal
     * @param {(job: Job) => Promise<T>} work
     */
    async run(control, signal, work) {
        signal?.throwIfAborted();
        const abort = () => control.abort(signal?.reason);
        signal?.addEventListener('abort', abort);
        const { element } = this.#lab;
        let last = /** @type {Progress | null} */ (null);
        /** @param {Progress} progress */
        const tellPage = progress => element.dispatchEvent(new CustomEvent('progress', { detail: progress }));
        try {
            const result = await work({
                signal: control.signal,
                onProgress: ({ stage, fraction }) => {
                    if (control.signal.aborted) return;
                    this.#lab.emit('progress', { stage, fraction, cancel: () => control.abort() });
                    tellPage(last = { stage, fraction });
                },
            });
            if (last && last.fraction < 1) tellPage({ ...last, fraction: 1 });
            return result;
        } finally {
            signal?.removeEventListener('abort', abort);
            if (last) this.#lab.emit('progress', null);
        }
    }
}
