import { fill, h } from './dom.js';
import { modelName } from './modes.js';
import { isRelevant } from './panel.js';
import { createModelPicker } from './scene.js';
import { button, filePicker, reveal, section } from './widgets.js';

/** @typedef {import('./panel.js').Panel} Panel */
/** @typedef {import('./opening.js').Open} Open */

/** @param {number} length */
function formatLength(length) {
    const isExtreme = length >= 1e7 || (length > 0 && length < 1e-4);
    return isExtreme ? length.toExponential(2) : length.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** @param {Panel} panel */
function createFacts(panel) {
    const { lab } = panel;
    const element = h('div', { class: 'facts' });
    /** @type {unknown} */
    let described;
    panel.watch(
        () => lab.model,
        (model) => {
            if (!model || model === described) return; // A live region would say it all again.
            described = model;
            const { triangles, size, warnings } = model;
            fill(
                element,
                h(
                    'p',
                    { class: 'note' },
                    h('b', {}, modelName(lab)),
                    ' ',
                    h('span', {}, `${triangles.toLocaleString('en')} triangle${triangles === 1 ? '' : 's'}`),
                    ' ',
                    h('span', { title: 'Size, in the file’s own units and axes' }, size.map(formatLength).join(' × ')),
                ),
                warnings.length > 0 && h('ul', { class: 'callout' }, ...warnings.map(text => h('li', {}, text))),
            );
        },
    );
    return element;
}

/**
 * Offers to add the side files that the last attempt lacked.
 * @param {Panel} panel
 */
function createMissingFiles(panel) {
    const { lab } = panel;
    const picker = filePicker({ label: 'Missing files', multiple: true }, files => lab.addFiles(files));
    const names = h('p', { class: 'note' });
    const add = button('', () => picker.click());
    const element = h('div', { class: 'missing' }, names, add, picker);
    panel.watch(
        () => lab.missing.join(', '),
        (list) => {
            element.hidden = !list;
            if (names.textContent === `Missing: ${list}`) return;
            names.textContent = `Missing: ${list}`;
            add.textContent = `Add the missing file${lab.missing.length > 1 ? 's' : ''}`;
        },
    );
    return element;
}

/** @param {Open} open */
function createUrlForm(open) {
    const input = h('input', {
        'class': 'box',
        'type': 'text',
        'inputmode': 'url',
        'spellcheck': 'false',
        'autocapitalize': 'off',
        'required': true,
        'placeholder': 'https://…/model.glb',
        'aria-label': 'Model URL',
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
        event.preventDefault();
        open(input.value.trim());
    };
    const form = h('form', { class: 'url', hidden: true, onsubmit }, input, h('button', { class: 'button' }, 'Load'));
    const toggle = button(
        'From a URL',
        () => {
            toggle.setAttribute('aria-expanded', `${!form.toggleAttribute('hidden')}`);
            input.focus();
        },
        { kind: 'quiet' },
    );
    toggle.setAttribute('aria-expanded', 'false');
    return { form, toggle };
}

/**
 * @param {Panel} panel
 * @param {Open} open
 */
export function createModelSection(panel, open) {
    const { lab } = panel;
    const { form, toggle } = createUrlForm(open);
    const report = h('div', { 'class': 'report', 'aria-live': 'polite' });
    report.append(createFacts(panel), createMissingFiles(panel));
    const element = section('Model', { actions: [toggle] }, form, createModelPicker(panel), report);
    panel.showWhen(element, values => isRelevant(panel.row('model'), values) || lab.missing.length > 0);
    panel.onUnmount(lab.on('model', () => (lab.missing.length || lab.model?.warnings.length) && reveal(report)));
    return element;
}
