// An exercise, or an answer to one, as a link.

import { h } from '../ui/dom.js';
import { makeLink } from '../ui/sheets/link.js';
import { button, copyText } from '../ui/widgets.js';

/**
 * A button that copies the link, and the box that shows it for a browser that refuses.
 * @param {Pick<import('../engine/services.js').Services, 'host' | 'settings' | 'notices'>} services
 * @param {string} label
 * @param {string} message
 */
export function createLinkCopier(services, label, message) {
    const box = h('textarea', {
        'class': 'box code',
        'readonly': true,
        'rows': 2,
        'aria-label': 'Link',
        'hidden': true,
    });
    const copy = button(label, async () => {
        Object.assign(box, { value: makeLink(services), hidden: false });
        await copyText(services.notices, box, message);
        box.hidden = !box.matches(':focus');
    });
    box.addEventListener('blur', () => box.hidden = true);
    return { copy, box };
}
