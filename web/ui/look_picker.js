import { looks, readLook } from '../looks.js';
import { h } from './dom.js';

/** @import { Panel } from './panel.js' */

/**
 * A thumbnail for each look, which applies it.
 * @param {Panel} panel
 * @param {HTMLElement} slot
 */
export function mountLookPicker(panel, slot) {
    for (const { name, label, help } of looks) {
        const settings = readLook(name);
        // The bundler puts every script in the site's top folder.
        const picture = h('img', { src: `${new URL(`looks/${name}.png`, import.meta.url)}`, alt: '', draggable: 'false' });
        const element = h('button', { type: 'button', title: help, onclick: () => panel.apply(settings) }, picture, label);
        panel.watch(
            values => Object.entries(settings).every(([key, value]) => values[key] === value),
            isCurrent => element.setAttribute('aria-pressed', `${isCurrent}`),
        );
        slot.append(element);
    }
}
