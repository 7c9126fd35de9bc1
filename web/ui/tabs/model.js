import { formatNames } from '../../loader/formats.js';
import { h } from '../dom.js';
import { button, section } from '../widgets.js';

/**
 * @import { Open } from '../opening.js'
 * @import { Panel } from '../panel.js'
 */

/** @param {Open} open */
function createUrlForm(open) {
    const input = h('input', {
        'class': 'box',
        'type': 'text',
        'inputmode': 'url',
        'spellcheck': 'false',
        'autocapitalize': 'off',
        'required': true,
        'placeholder': 'Or from a URL: https://…',
        'aria-label': 'Model URL',
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
        event.preventDefault();
        open(input.value.trim());
    };
    return h('form', { class: 'row', onsubmit }, input, h('button', { class: 'button' }, 'Load'));
}

/**
 * @param {Panel} _panel
 * @param {HTMLElement} page
 * @param {{open: Open, choose: () => void}} opening
 */
export function mountModelTab(_panel, page, { open, choose }) {
    page.prepend(section(
        'Your own model',
        { actions: [button('Choose files', choose)] },
        h('p', { class: 'note' }, `Drop ${formatNames} on the picture. Files stay on this device.`),
        createUrlForm(open),
    ));
}
