import { formatNames } from '../../loader/formats.js';
import { faceSectionToEye } from '../../parts/section_picker.js';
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
 * @param {Panel} panel
 * @param {Pick<Services, 'viewer' | 'opener' | 'notices' | 'screen'>} services
 * @param {HTMLElement} page
 * @param {{open: Open, choose: () => void}} opening
 */
export function mountModelTab(panel, { viewer, opener, notices, screen }, page, { open, choose }) {
    faceSectionToEye(panel, { viewer, screen });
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
