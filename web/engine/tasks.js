// Ways to wait.

/** Not a timer, which browsers delay by 4 ms in a chain and by a second or a minute in a background tab. */
export const nextTask = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
});

/**
 * Stops waiting for `promise`, which carries on, once `signal` is aborted.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function untilAborted(promise, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        signal.addEventListener('abort', abort);
        promise.then(resolve, reject).then(() => signal.removeEventListener('abort', abort));
        if (signal.aborted) abort();
    });
}

/** Copying more than this in one task would stall the page. */
const sliceBytes = 4 << 20;
let copiedSincePause = 0;

/**
 * @param {number} length
 * @param {(from: number, to: number) => void} copy
 */
export async function inSlices(length, copy) {
    for (let from = 0; from < length; from += sliceBytes) {
        const to = Math.min(length, from + sliceBytes);
        copy(from, to);
        copiedSincePause += to - from;
        if (copiedSincePause < sliceBytes) continue;
        copiedSincePause = 0;
        await nextTask();
    }
}
