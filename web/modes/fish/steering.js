import { arrows } from '../../engine/keys.js';

/** @import { Services } from '../../engine/services.js' */

/** Scene units a second. */
const pace = 1.3;
/** A press moves the fish at once by the first of these, and in all by at least the second. In seconds. */
const [firstStep, shortestPress] = [0.02, 0.09];

/** Moves the fish for as long as arrows are held, whether they are keys or buttons. */
export class FishSteering {
    #services;
    /**
     * The seconds for which each held arrow has moved it.
     * @type {Map<string, number>}
     */
    #held = new Map();
    /** @type {AbortController | null} Set while it moves. */
    #listening = null;
    #lastStep = 0;

    /** @param {Pick<Services, 'host' | 'viewer' | 'settings' | 'camera'>} services */
    constructor(services) {
        this.#services = services;
    }

    /** @param {string} arrow The name of an arrow key. */
    press(arrow) {
        if (this.#held.has(arrow)) return;
        this.#held.set(arrow, firstStep);
        this.#move(arrow, firstStep);
        if (this.#listening) return;

        // A key may come up anywhere, or unseen: in another window, or while ⌘ is down.
        const { signal } = this.#listening = new AbortController();
        /** @param {KeyboardEvent} event */
        const onKeyUp = ({ key }) => (key === 'Meta' ? this.#held.clear() : this.release(key));
        addEventListener('keyup', onKeyUp, { signal, capture: true });
        addEventListener('blur', () => this.#held.clear(), { signal });
        this.#lastStep = performance.now();
        requestAnimationFrame(() => this.#step());
    }

    /** @param {string} arrow */
    release(arrow) {
        const seconds = this.#held.get(arrow) ?? Infinity;
        this.#held.delete(arrow);
        if (seconds < shortestPress) this.#move(arrow, shortestPress - seconds);
    }

    #step() {
        if (!this.#services.host.element.isConnected) this.#held.clear();
        const now = performance.now();
        const seconds = Math.min((now - this.#lastStep) / 1000, 0.25) / Math.sqrt(this.#held.size);
        this.#lastStep = now;
        for (const [arrow, before] of this.#held) {
            this.#held.set(arrow, before + seconds);
            this.#move(arrow, seconds);
        }
        if (this.#held.size > 0) return void requestAnimationFrame(() => this.#step());
        this.#listening?.abort();
        this.#listening = null;
    }

    /**
     * @param {string} arrow
     * @param {number} seconds
     */
    #move(arrow, seconds) {
        const { viewer, settings: { values }, camera } = this.#services;
        if (values.mode !== 'fish') return;
        const distance = pace * seconds / Math.max(Number(values['camera.zoom']), 1);
        camera.move(viewer.moveFish, arrows[arrow][0] * distance, arrows[arrow][1] * distance);
    }
}
