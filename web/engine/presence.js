import { h } from '../ui/dom.js';

/** @import { Lab } from './lab.js' */

/** Within this much of the window, or of a box that scrolls, an element starts; beyond, it gives up its context. */
const nearMargins = { rootMargin: '50%', scrollMargin: '200px' };
/** Chromium on Android takes away the oldest context past 8, and desktop browsers past 16. */
const mostContexts = 8;
/** A context is safe for this long after it was asked for, which covers the work that follows. */
const claimMs = 500;
const pollMs = 50;

/**
 * The elements of this page that have a context, least recently used first.
 * @type {Set<Presence>}
 */
const holders = new Set();

/**
 * Follows where an element is in its page, and shares the few contexts that a browser allows among the
 * elements that need them. One that has none shows a copy of its last picture.
 */
export class Presence {
    isNear = false;
    isVisible = false;

    #lab;
    #onNear;
    #claims = 0;
    #reviewTimer = 0;
    #hasPicture = false;
    /** @type {HTMLCanvasElement | null} */
    #still = null;

    /**
     * @param {Lab} lab
     * @param {() => void} onNear
     */
    constructor(lab, onNear) {
        this.#lab = lab;
        this.#onNear = onNear;
        lab.on('frame', () => {
            this.#hasPicture = true;
            this.#dropStill();
        });
        for (const type of ['pointerenter', 'focusin']) lab.stage.addEventListener(type, () => this.wake());
    }

    /** @param {AbortSignal} signal Aborted when the element leaves the page. */
    follow(signal) {
        this.#observe(signal, nearMargins, (isNear) => {
            this.isNear = isNear;
            if (isNear) this.#onNear();
            else this.review();
        });
        this.#observe(signal, {}, (isVisible) => {
            this.isVisible = isVisible;
            this.#lab.screen?.wake();
            this.wake();
        });
    }

    /** Resolves when the element has a context, wherever it is. It may have to wait its turn. */
    async acquire() {
        this.#claims++;
        try {
            while (!holders.delete(this) && holders.size >= mostContexts) {
                const [spare] = [...holders].filter(other => other.#isIdle).sort((a, b) => a.#need - b.#need);
                if (spare) spare.#release();
                else await new Promise(resolve => setTimeout(resolve, pollMs));
            }
            holders.add(this);
            await this.#lab.context.acquire();
        } finally {
            setTimeout(() => {
                this.#claims--;
                this.review();
            }, claimMs);
        }
    }

    /** Takes the context back if the element is in view, because it has something to draw or soon will. */
    wake() {
        const lab = this.#lab;
        if (holders.delete(this)) holders.add(this);
        else if (this.isVisible && this.#claims === 0 && lab.context?.isReleased) lab.attempt(this.acquire());
    }

    /** Gives up a context that isn't needed, as soon as the work on it has ended. */
    review() {
        clearTimeout(this.#reviewTimer);
        // One that the browser took away comes back unasked.
        if (this.#lab.context?.isReady) holders.add(this);
        if (this.isNear || !holders.has(this)) return;
        this.#reviewTimer = window.setTimeout(() => {
            if (!this.isNear && this.#isIdle) this.#release();
            else this.review();
        }, pollMs);
    }

    get #isIdle() {
        const { jobs, lifecycle, screen } = this.#lab;
        return this.#claims === 0 && !jobs.isBusy && !lifecycle.isStarting && !screen.isBehind;
    }

    /** How much the user would miss this context. */
    get #need() {
        return this.isVisible ? 1 + Number(this.#lab.viewer.isAnimated()) : 0;
    }

    #release() {
        const { canvas, context, element } = this.#lab;
        const { width, height } = canvas;
        if (!element.isConnected) {
            this.#dropStill();
        } else if (this.#hasPicture && context.isReady) {
            this.#still = h('canvas', { 'class': 'still', 'aria-hidden': 'true', 'width': width, 'height': height });
            this.#still.getContext('2d')?.drawImage(canvas, 0, 0);
            canvas.after(this.#still);
        }
        this.#hasPicture = false;
        holders.delete(this);
        context.release();
    }

    #dropStill() {
        this.#still?.remove();
        this.#still = null;
    }

    /**
     * @param {AbortSignal} signal
     * @param {IntersectionObserverInit} margins
     * @param {(isInside: boolean) => void} onChange
     */
    #observe(signal, margins, onChange) {
        const observer = new IntersectionObserver((entries) => {
            if (!signal.aborted) onChange(entries[entries.length - 1].isIntersecting);
        }, margins);
        observer.observe(this.#lab.element);
        signal.addEventListener('abort', () => {
            observer.disconnect();
            onChange(false);
        });
    }
}
