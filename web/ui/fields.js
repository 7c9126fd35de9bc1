// One labelled control for each type of setting. Only the control itself carries the key as its name.

import { h, uniqueId } from './dom.js';
import { createSlider } from './slider.js';
import { button } from './widgets.js';

/** @import { Row, Value } from '../engine/settings_store.js' */
/** @import { Panel } from './panel.js' */
/** @typedef {(value: Value, options?: {moving?: boolean}) => unknown} Commit */
/** @typedef {{element: HTMLElement, show: (value: Value) => void}} Field */
/** @typedef {{value: string, label: string, picture?: Element}} Choice */

/**
 * A box whose text counts once it is entered. Until then, animation doesn't overwrite it.
 * @param {import('./dom.js').Attributes} attributes
 * @param {(text: string) => unknown} enter
 */
function textBox(attributes, enter) {
    let isEdited = false;
    let shown = '';
    const input = h('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', ...attributes });
    const revert = () => {
        isEdited = false;
        input.value = shown;
    };
    input.addEventListener('input', () => (isEdited = true));
    input.addEventListener('change', () => {
        isEdited = false;
        enter(input.value.trim());
    });
    input.addEventListener('blur', () => isEdited && revert());
    input.addEventListener('keydown', (event) => {
        if (event.key !== 'Escape' || !isEdited) return;
        event.preventDefault(); // So that the sheet around it stays open.
        revert();
    });
    /** @param {string} text */
    const show = (text) => {
        shown = text;
        if (!isEdited && input.value !== text) input.value = text;
    };
    return { input, show };
}

/**
 * A label and its controls, on one line.
 * @param {Row} row
 * @param {HTMLInputElement} input
 * @param {...import('./dom.js').Child} children
 */
function labelled(row, input, ...children) {
    input.id = uniqueId();
    input.setAttribute('aria-description', row.help);
    const label = h('label', { class: 'name', for: input.id }, row.label);
    return h('div', { class: `field ${row.type}`, title: row.help }, label, ...children);
}

/**
 * Radio buttons, drawn as joined segments or, given pictures, as tiles.
 * @param {{name: string, label: string, choices: Choice[]}} group
 * @param {(value: string) => unknown} pick
 * @returns {Field}
 */
export function radios({ name, label, choices }, pick) {
    const inputs = choices.map(({ value }) => h('input', { type: 'radio', name, value, onchange: () => pick(value) }));
    const element = h(
        'div',
        { 'class': choices[0].picture ? 'tiles' : 'segments', 'role': 'radiogroup', 'aria-label': label },
        ...choices.map((choice, i) => h('label', {}, inputs[i], h('span', {}, choice.picture, choice.label))),
    );
    return { element, show: value => inputs.forEach(input => (input.checked = input.value === value)) };
}

/**
 * @param {Pick<Row, 'key' | 'label' | 'help'>} row
 * @param {Commit} commit
 * @returns {Field}
 */
export function checkboxField({ key, label, help }, commit) {
    const input = h('input', { 'type': 'checkbox', 'name': key, 'aria-description': help });
    input.addEventListener('change', () => commit(input.checked));
    const element = h('label', { class: 'check', title: help }, input, label);
    return { element, show: value => (input.checked = value === true) };
}

/** @type {(row: Row, commit: Commit) => Field} */
function choiceField(row, commit) {
    const { element, show } = radios({ ...row, name: row.key }, commit);
    element.setAttribute('aria-description', row.help);
    const name = h('span', { 'class': 'name', 'aria-hidden': 'true' }, row.label);
    return { element: h('div', { class: 'field choice', title: row.help }, name, element), show };
}

/**
 * Reads a number as people type it, with a decimal comma or a true minus sign. Other text passes through,
 * for the setting to refuse in its own words.
 * @param {string} text
 */
function readNumber(text) {
    const number = Number(text.replace(',', '.').replace('−', '-'));
    return text && Number.isFinite(number) ? number : text;
}

/** @type {(row: Row, commit: Commit) => Field} */
function numberField(row, commit) {
    const slider = createSlider(row, commit);
    // Phones' decimal keypads have no minus sign.
    const inputmode = Number(row.min) >= 0 && 'decimal';
    const box = textBox({ 'aria-label': `${row.label}, exact value`, inputmode }, text => commit(readNumber(text)));
    const readout = h('span', { class: 'readout' }, box.input, h('span', { 'data-unit': row.unit }, row.unit));
    return {
        element: labelled(row, slider.input, slider.element, readout),
        show(value) {
            slider.show(Number(value));
            box.show(`${Number(Number(value).toFixed(Math.abs(Number(value)) < 10 ? 3 : 1))}`);
        },
    };
}

/** @type {(row: Row, commit: Commit) => Field} */
function colorField(row, commit) {
    // Where the setting is a word such as "auto", the picker opens on the usual model colour.
    const input = h('input', { type: 'color', name: row.key, value: '#ff8c66' });
    input.addEventListener('input', () => commit(input.value, { moving: true }));
    input.addEventListener('change', () => commit(input.value));
    const box = textBox({ 'class': 'hex', 'aria-label': `${row.label}, as #rrggbb` }, text =>
        commit(/^[\da-f]{6}$/i.test(text) ? `#${text}` : text));
    const words = row.choices.map(({ value, label }) => ({
        value,
        element: button(label, () => commit(value), { kind: 'quiet' }),
    }));
    return {
        element: labelled(row, input, ...words.map(word => word.element), box.input, input),
        show(value) {
            const isColor = `${value}`.startsWith('#');
            if (isColor) input.value = `${value}`;
            input.classList.toggle('unset', !isColor);
            box.show(`${value}`);
            for (const word of words) word.element.hidden = word.value === value;
        },
    };
}

/** @type {(row: Row, commit: Commit) => Field} */
function textField(row, commit) {
    const { input, show } = textBox({ class: 'box', name: row.key }, commit);
    return { element: labelled(row, input, input), show: value => show(`${value}`) };
}

/**
 * A count of pixels, which is typed and never dragged. It is empty for 0, which leaves the count to the page.
 * @type {(row: Row, commit: Commit) => Field}
 */
function pixelsField(row, commit) {
    const input = h('input', { class: 'box', type: 'number', name: row.key, min: row.min, max: row.max });
    input.addEventListener('input', () => input.validity.valid && commit(input.valueAsNumber || 0));
    input.addEventListener('change', () => input.validity.valid || commit(readNumber(input.value)));
    const show = (/** @type {Value} */ value) => {
        if (!input.validity.valid || (input.valueAsNumber || 0) !== value) input.value = `${value || ''}`;
    };
    const element = labelled(row, input, input);
    element.className = 'field pixels';
    return { element, show };
}

/** @type {(row: Row, commit: Commit, panel: Panel) => Field} A choice among the fields that the model has. */
function modelFieldsField(row, commit, panel) {
    const element = h('div', { class: 'field choice names', title: row.help });
    /** @type {Field} */
    let picker;
    panel.follow(() => JSON.stringify(panel.modelFields), () => {
        const names = new Set(panel.modelFields.map(({ name }) => name));
        const choices = [{ value: '', label: 'None' }, ...[...names].map(name => ({ value: name, label: name }))];
        picker = radios({ name: row.key, label: row.label, choices }, commit);
        picker.show(panel.values[row.key]);
        element.replaceChildren(picker.element);
    });
    return { element, show: value => picker.show(value) };
}

/** @type {Record<string, (row: Row, commit: Commit, panel: Panel) => Field>} By key, or else by type. */
const builders = {
    'field': modelFieldsField,
    'boolean': checkboxField,
    'choice': choiceField,
    'number': numberField,
    'whole': numberField,
    'color': colorField,
    'export.width': pixelsField,
    'export.height': pixelsField,
};

/** @type {(row: Row, commit: Commit, panel: Panel) => Field} */
export const buildField = (row, commit, panel) =>
    (builders[row.key] ?? builders[row.type] ?? textField)(row, commit, panel);

/**
 * The control for one row of the settings table, kept in step with its setting.
 * @param {Panel} panel
 * @param {Row} row
 */
export function settingField(panel, row) {
    const { element, show } = buildField(row, (value, options) => panel.pick(row.key, value, options), panel);
    panel.watch(values => values[row.key], show);
    return element;
}
