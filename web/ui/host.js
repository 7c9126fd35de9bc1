import { h } from './dom.js';

/** @typedef {ReturnType<typeof createHost>} Host */

/**
 * An element's shadow DOM, before anything is mounted in it.
 * @param {HTMLElement} element
 */
export function createHost(element) {
    const root = element.attachShadow({ mode: 'open' });
    const canvas = h('canvas', { tabindex: 0 });
    const stage = h('div', { class: 'stage' }, canvas);
    const mat = h('div', { class: 'mat' }, stage);
    const shell = h('div', { class: 'shell' }, h('div', { class: 'view' }, mat));
    root.append(h('div', { class: 'bounds' }, shell));
    return {
        element,
        root,
        shell,
        mat,
        stage,
        canvas,
        /** Whether the element is the page, and so may use its URL, its keys and the wheel. */
        get ownsPage() {
            return element.hasAttribute('fragment');
        },
    };
}
