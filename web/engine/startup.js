import { once } from './assets.js';

/** The way to an element's first picture: its promise, what is said if it fails, and the next try. */
export class Startup {
    isStarting = false;
    /** Settles when the first picture is drawn or can't be. A retry replaces it. */
    ready = Promise.resolve();

    #notices;
    #drawFirst;
    /** @type {{retryable?: boolean} | null} */
    #failure = null;
    #settleReady = { resolve() {}, reject(/** @type {unknown} */ _error) {} };

    /**
     * @param {import('./notices.js').Notices} notices
     * @param {() => Promise<void>} drawFirst
     */
    constructor(notices, drawFirst) {
        this.#notices = notices;
        this.#drawFirst = drawFirst;
        this.#renewReady();
    }

    start = once(async () => {
        if (this.#failure) {
            this.#failure = null;
            this.#renewReady();
            this.#notices.emit('fatal', null);
        }
        this.isStarting = true;
        try {
            await this.#drawFirst();
            this.#settleReady.resolve();
        } catch (error) {
            this.#fail(error);
            throw error;
        } finally {
            this.isStarting = false;
        }
    });

    /** For callers that wait for nothing: the element shows a failure itself. */
    begin() {
        return this.start().catch(() => {});
    }

    retry() {
        if (this.#failure?.retryable) this.begin();
    }

    #renewReady() {
        this.ready = new Promise((resolve, reject) => this.#settleReady = { resolve, reject });
        this.ready.catch(() => {});
    }

    /** @param {any} error */
    #fail(error) {
        this.#failure = error;
        this.#settleReady.reject(error);
        this.#notices.emit('fatal', { text: error.message, retry: error.retryable ? () => this.retry() : undefined });
    }
}
