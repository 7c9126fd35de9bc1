import { Emitter } from './emitter.js';

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {'info' | 'warning' | 'error'} kind
 * @property {{label: string, run: () => unknown}} [action]
 * @property {string} [id] A later notice with the same id replaces it.
 *
 * @typedef {object} Events
 * @property {Notice} show
 * @property {string} dismiss
 * @property {{text: string, retry?: () => void} | null} fatal There can be no picture, or can be again.
 */

/**
 * What the element has to tell its user.
 * @extends {Emitter<Events>}
 */
export class Notices extends Emitter {
    /** @param {Notice} notice */
    show(notice) {
        this.emit('show', notice);
    }

    /** @param {string} id */
    dismiss(id) {
        this.emit('dismiss', id);
    }

    /**
     * Shows a failure, unless it is a cancellation.
     * @param {any} error
     * @param {() => unknown} [retry] Offered when trying again may help.
     */
    showFailure(error, retry, id = 'failure') {
        const action = retry && error.retryable ? { label: 'Retry', run: retry } : undefined;
        if (error.name !== 'AbortError') this.show({ id, kind: 'error', text: error.message, action });
    }

    /** The user has gone on to something else, so the last failure is no longer news. */
    clearFailure() {
        this.dismiss('failure');
    }

    /**
     * Turns a rejection into a notice.
     * @template T
     * @param {Promise<T>} promise
     * @param {() => unknown} [retry]
     * @returns {Promise<T | undefined>}
     */
    attempt(promise, retry) {
        return promise.catch(error => void this.showFailure(error, retry));
    }
}
