import { Refusal } from '../bridge/bridge.js';

/**
 * @typedef {object} Remedies
 * @property {string[]} [missing] Files whose absence is the cause.
 * @property {boolean} [retryable] Trying again may work.
 */

/** A failure that the user can understand, as opposed to a bug or a dead module. */
export class LoadError extends Refusal {
    /**
     * @param {string} message
     * @param {Remedies} [remedies]
     */
    constructor(message, { missing, retryable } = {}) {
        super(message);
        this.missing = missing;
        this.retryable = retryable;
    }
}

export function unreadable() {
    return new LoadError('the file could not be read. It may have been moved or changed since it was picked.');
}

/**
 * Says in the user's terms what an exception means.
 * @param {unknown} error
 * @returns {Refusal & Remedies}
 */
export function explain(error) {
    if (error instanceof Refusal) return error;
    const detail = error instanceof Error ? error.message : String(error);
    if (/out of memory|allocat|invalid (typed )?array|string length/i.test(detail)) {
        return new LoadError('ran out of memory. Close other tabs, or use a smaller file.');
    }
    if (error instanceof DOMException && /NotFound|NotReadable/.test(error.name)) return unreadable();
    return new LoadError(`the loader stopped unexpectedly (${detail}).`, { retryable: true });
}

/**
 * Runs `step`, and puts `name` in front of the message if it fails with a LoadError.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} step
 */
export async function about(name, step) {
    try {
        return await step();
    } catch (error) {
        if (error instanceof Refusal) error.message = `${name}: ${error.message}`;
        throw error;
    }
}
