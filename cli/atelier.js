// Hands each figure to whoever can draw it: the module in this thread or in others, or a browser.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

import { Workshop } from './figure.js';

/**
 * @import { Drawn, Format } from './figure.js'
 * @import { Scene } from './scene.js'
 */

/**
 * @param {Scene} scene
 * @param {Format} format
 */
export const needsBrowser = (scene, format) => format === 'png' || scene.values['export.fill'] === 'picture';

export class Atelier {
    /** @type {Promise<import('./studio.js').Studio> | undefined} */
    #studio;
    /** @type {Promise<unknown>} */
    #studioTurn = Promise.resolve();
    /** @type {Map<number, Worker>} */
    #threads = new Map();

    /** @param {import('../web/loader/module.js').Report} [report] */
    constructor(report) {
        this.workshop = new Workshop(report);
    }

    /**
     * @param {string[]} models
     * @param {Scene} scene
     * @param {Format[]} formats
     * @param {number} [thread] Which of the other threads to use. Each takes one call at a time.
     * @returns {Promise<Drawn>}
     */
    async draw(models, scene, formats, thread) {
        if (formats.some(format => needsBrowser(scene, format))) {
            this.#studio ??= import('./studio.js').then(({ Studio }) => new Studio(this.workshop));
            const studio = await this.#studio;
            const drawing = this.#studioTurn.then(() => studio.draw(models, scene, formats));
            this.#studioTurn = drawing.catch(() => {});
            return drawing;
        }
        if (thread === undefined) return this.workshop.draw(models, scene, formats);
        const worker = this.#threads.get(thread) ?? new Worker(new URL('thread.js', import.meta.url));
        // One that dies is not used again.
        this.#threads.delete(thread);
        worker.postMessage([models, scene, formats]);
        const [{ drawn, failure }] = await once(worker, 'message');
        this.#threads.set(thread, worker);
        if (failure) throw new Error(failure);
        return drawn;
    }

    async close() {
        await Promise.all([...this.#threads.values()].map(worker => worker.terminate()));
        await (await this.#studio)?.close();
    }
}
