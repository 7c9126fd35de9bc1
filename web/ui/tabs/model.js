import { formatNames } from '../../loader/formats.js';
import { h } from '../dom.js';
import { button, section } from '../widgets.js';

/**
 * @import { Services } from '../../engine/services.js'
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
 * Whether the eye is on the lesser side of one of the file's axes. Seen from there, the other two turn clockwise.
 * @param {Services['viewer']} viewer
 * @param {number} axis
 */
function isSeenFromBelow(viewer, axis) {
    const { axes } = viewer.locateHandle(1, 1, -1);
    const [first, second] = [1, 2].map(turn => axes[(axis + turn) % 3]);
    // The picture's y runs down. An axis that lies across the picture gives 0, but for rounding.
    const area = first[0] * second[1] - first[1] * second[0];
    return area > 0.01 * Math.max(...axes.map(([x, y]) => x * x + y * y));
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'viewer' | 'opener' | 'notices' | 'screen'>} services
 * @param {HTMLElement} page
 * @param {{open: Open, choose: () => void}} opening
 */
export function mountModelTab(panel, { viewer, opener, notices, screen }, page, { open, choose }) {
    // The near side is cut away, or the cut would be out of sight.
    panel.onPick('section', (section) => {
        const axis = 'xyz'.indexOf(`${section}`);
        const isKnown = axis >= 0 && screen.canDraw;
        return panel.apply({ section, ...isKnown && { 'section.flip': isSeenFromBelow(viewer, axis) } });
    });
    // The setting bears only on opening, so the files are opened again.
    panel.onPick('model.together', (isTogether) => {
        const { lastAttempt } = opener;
        const changes = { 'model.together': isTogether };
        if (!lastAttempt) return panel.apply(changes);
        return notices.attempt(opener.load(lastAttempt.source, { ...changes, model: lastAttempt.model }));
    });
    page.prepend(section(
        'Your own model',
        { actions: [button('Choose files', choose)] },
        h('p', { class: 'note' }, `Drop ${formatNames} on the picture. Files stay on this device.`),
        createUrlForm(open),
    ));
}
