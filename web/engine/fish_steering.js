import { arrows, findShortcutTarget, signs } from './keys.js';

/** @import { Lab } from './lab.js' */

/** Scene units a second. */
const pace = 1.3;
/** A press moves the fish at once by the first of these, and in all by at least the second. In seconds. */
const [firstStep, shortestPress] = [0.02, 0.09];
const speedStep = 0.1;

/** Moves the fish for as long as arrows are held, whether they are keys or buttons. */
export class FishSteering {
    #lab;
    /**
     * The seconds for which each held arrow has moved it.
     * @type {Map<string, number>}
     */
    #held = new Map();
    #request = 0;
    #lastStep = 0;

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
    }

    /** @param {string} arrow The name of an arrow key. */
    press(arrow) {
        if (this.#held.has(arrow)) return;
        this.#held.set(arrow, firstStep);
        this.#move(arrow, firstStep);
        if (this.#request) return;
        this.#lastStep = performance.now();
        this.#request = requestAnimationFrame(() => this.#step());
    }

    /** @param {string} arrow */
    release(arrow) {
        const seconds = this.#held.get(arrow) ?? Infinity;
        this.#held.delete(arrow);
        if (seconds < shortestPress) this.#move(arrow, shortestPress - seconds);
    }

    releaseAll() {
        this.#held.clear();
    }

    #step() {
        const now = performance.now();
        const seconds = Math.min((now - this.#lastStep) / 1000, 0.25) / Math.sqrt(this.#held.size);
        this.#lastStep = now;
        for (const [arrow, before] of this.#held) {
            this.#held.set(arrow, before + seconds);
            this.#move(arrow, seconds);
        }
        this.#request = this.#held.size && requestAnimationFrame(() => this.#step());
    }

    /**
     * @param {string} arrow
     * @param {number} seconds
     */
    #move(arrow, seconds) {
        const { values } = this.#lab;
        if (values.mode !== 'fish') return;
        const distance = pace * seconds / Math.max(Number(values['camera.zoom']), 1);
        this.#lab.moveCamera('moveFish', arrows[arrow][0] * distance, arrows[arrow][1] * distance);
    }
}

/**
 * The arrow keys, + and −, while the focus is in the element or on the body of a page that it owns.
 * @param {Lab} lab
 * @param {AbortSignal} signal Stops listening.
 */
export function followFishKeys(lab, signal) {
    const { steering } = lab.fish;

    // Arrows step through radio buttons for those who tabbed to one. A click leaves the focus there too, but
    // whoever clicked Fish means to steer it.
    /** @type {Element | null} */
    let clicked = null;
    lab.root.addEventListener('click', (event) => {
        const target = /** @type {Element} */ (event.target);
        if (/** @type {MouseEvent} */ (event).detail) clicked = target.closest('label')?.control ?? target;
    }, { signal });
    /** @param {HTMLElement} target */
    const needsArrows = target => (target !== clicked && target.matches('[type=radio]'))
        || target.matches('[type=range], [role=slider], dialog *');

    /** @param {KeyboardEvent} event */
    const listener = (event) => {
        const target = lab.values.mode === 'fish' && findShortcutTarget(event);
        if (!target) return;
        if (event.key in arrows && !needsArrows(target)) {
            steering.press(event.key);
        } else if (event.key in signs) {
            const speed = Number(lab.values['fish.speed']) + signs[event.key] * speedStep;
            lab.change({ 'fish.speed': Math.min(Math.max(Number(speed.toFixed(2)), 0), 1) });
        } else {
            return;
        }
        event.preventDefault();
    };
    lab.element.addEventListener('keydown', listener, { signal });
    document.addEventListener('keydown', (event) => {
        if (event.key === 'Tab') clicked = null;
        if (lab.ownsPage && event.target === document.body) listener(event);
    }, { signal });

    // A key may come up anywhere, or unseen: in another window, or while ⌘ is down.
    window.addEventListener('keyup', (event) => {
        if (event.key === 'Meta') steering.releaseAll();
        else steering.release(event.key);
    }, { signal, capture: true });
    window.addEventListener('blur', () => steering.releaseAll(), { signal });
    signal.addEventListener('abort', () => steering.releaseAll());
}
