import { fill, h } from './dom.js';
import { count, nameModel } from './names.js';
import { button, filePicker, reveal } from './widgets.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Open } from './opening.js'
 * @import { Panel } from './panel.js'
 */

/** @param {number} length */
function formatLength(length) {
    const isExtreme = length >= 1e7 || (length > 0 && length < 1e-4);
    return isExtreme ? length.toExponential(2) : length.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/**
 * @param {Panel} panel
 * @param {Services['models']} models
 */
function createFacts(panel, models) {
    const element = h('div', { class: 'facts' });
    // Only a new model is described, or the live region would say it all again.
    panel.follow(() => models.info, (info) => {
        if (!info) return;
        const { triangles, size, warnings } = info;
        const name = nameModel(panel, models);
        const facts = h(
            'p',
            { class: 'note' },
            h('b', { title: name }, name),
            ' ',
            h('span', {}, count(triangles, 'triangle')),
            ' ',
            h('span', { title: 'Size, in the file’s own units and axes' }, size.map(formatLength).join(' × ')),
        );
        const list = { 'class': 'callout', 'tabindex': 0, 'aria-label': 'Warnings' };
        fill(element, facts, warnings.length > 0 && h('ul', list, ...warnings.map(text => h('li', {}, text))));
        if (warnings.length > 0) reveal(element);
    });
    return element;
}

/**
 * Offers to add the side files that the last attempt lacked.
 * @param {Panel} panel
 * @param {Services['opener']} opener
 * @param {Open} open
 */
function createMissingFiles(panel, opener, open) {
    const picker = filePicker({ label: 'Side files', multiple: true }, open);
    const names = h('p', { class: 'note' });
    const add = button('', () => picker.click());
    const element = h('div', { class: 'missing' }, names, add, picker);
    const update = () => {
        const text = `Needs: ${opener.missing.join(', ')}`;
        element.hidden = opener.missing.length === 0;
        if (names.textContent === text) return;
        names.textContent = names.title = text;
        add.textContent = `Add the file${opener.missing.length > 1 ? 's' : ''}`;
        if (!element.hidden) reveal(element);
    };
    update();
    panel.onUnmount(opener.on('missing', update));
    return element;
}

/**
 * What is open, and what is wrong with it.
 * @param {Panel} panel
 * @param {Pick<Services, 'models' | 'opener'>} services
 * @param {Open} open
 */
export function createModelReport(panel, { models, opener }, open) {
    const parts = [createFacts(panel, models), createMissingFiles(panel, opener, open)];
    return h('div', { 'class': 'report', 'aria-live': 'polite' }, ...parts);
}
