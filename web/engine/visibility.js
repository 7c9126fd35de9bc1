import { Emitter } from './emitter.js';

/** Within this much of the window, or of a box that scrolls, an element starts; beyond, it gives up its context. */
const nearMargins = { rootMargin: '50%', scrollMargin: '200px' };

/** @typedef {{isNear: boolean, isVisible: boolean}} Events */

/**
 * Where an element is in its page.
 * @extends {Emitter<Events>}
 */
export class Visibility extends Emitter {
    isNear = false;
    isVisible = false;

    /**
     * @param {Element} element
     * @param {AbortSignal} signal Aborted when the element leaves the page.
     */
    follow(element, signal) {
        for (const [name, margins] of /** @type {const} */ ([['isNear', nearMargins], ['isVisible', {}]])) {
            const update = (/** @type {boolean} */ isInside) => this.emit(name, this[name] = isInside);
            const observer = new IntersectionObserver((entries) => {
                if (!signal.aborted) update(entries[entries.length - 1].isIntersecting);
            }, margins);
            observer.observe(element);
            signal.addEventListener('abort', () => {
                observer.disconnect();
                update(false);
            });
        }
    }
}
