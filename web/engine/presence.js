import { h } from '../ui/dom.js';

/**
 * @import { Services } from './services.js'
 * @import { Visibility } from './visibility.js'
 *
 * @typedef {Pick<Services, 'host' | 'context' | 'screen' | 'notices'>
 *     & {visibility: Visibility, isWorking: () => boolean}} Parts
 */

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
 * Shares the few contexts that a browser allows among the elements that need them. One that has none shows a
 * copy of its last picture.
 */
export class Presence {
    #parts;
    #claims = 0;
    #reviewTimer = 0;
    #hasPicture = false;
    /** @type {HTMLCanvasElement | null} */
    #still = null;

    /** @param {Parts} parts */
    constructor(parts) {
        const { host, context, screen, visibility } = this.#parts = parts;
        screen.on('frame', () => {
            this.#hasPicture = true;
            this.#dropStill();
        });
        screen.on('due', () => this.#wake());
        context.on('ready', () => this.#review());
        visibility.on('isNear', isNear => isNear || this.#review());
        visibility.on('isVisible', () => this.#wake());
        for (const type of ['pointerenter', 'focusin']) host.stage.addEventListener(type, () => this.#wake());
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
            await this.#parts.context.acquire();
        } finally {
            setTimeout(() => {
                this.#claims--;
                this.#review();
            }, claimMs);
        }
    }

    /** Takes the context back if the element is in view, because it has something to draw or soon will. */
    #wake() {
        const { context, notices, visibility } = this.#parts;
        if (holders.delete(this)) holders.add(this);
        else if (visibility.isVisible && this.#claims === 0 && context.isReleased) notices.attempt(this.acquire());
    }

    /** Gives up a context that isn't needed, as soon as the work on it has ended. */
    #review() {
        const { context, visibility } = this.#parts;
        clearTimeout(this.#reviewTimer);
        // One that the browser took away comes back unasked.
        if (context.isReady) holders.add(this);
        if (visibility.isNear || !holders.has(this)) return;
        this.#reviewTimer = window.setTimeout(() => {
            if (!visibility.isNear && this.#isIdle) this.#release();
            else this.#review();
        }, pollMs);
    }

    get #isIdle() {
        return this.#claims === 0 && !this.#parts.isWorking() && !this.#parts.screen.isBehind;
    }

    /** How much the user would miss this context. */
    get #need() {
        const { screen, visibility } = this.#parts;
        return visibility.isVisible ? 1 + Number(screen.isAnimated) : 0;
    }

    #release() {
        const { host: { canvas, element }, context } = this.#parts;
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
}
