import { h } from '../ui/dom.js';
import { count } from '../ui/names.js';
import { button, closeIcon, iconButton } from '../ui/widgets.js';

/**
 * @import { Panel } from '../ui/panel.js'
 * @import { ListKey, Selection } from './selection.js'
 *
 * @typedef {{element: HTMLElement, update: (parts: number[]) => void}} Control
 */

/**
 * @param {Selection} selection
 * @param {ListKey} key
 * @param {string} label
 * @param {string} title
 * @returns {Control}
 */
function createToggle(selection, key, label, title) {
    const element = button(label, () => selection.toggle(key), { title });
    return { element, update: () => element.setAttribute('aria-pressed', `${selection.areAllOn(key)}`) };
}

/**
 * @param {Selection} selection
 * @returns {Control}
 */
function createColorPicker(selection) {
    const input = h('input', { 'type': 'color', 'aria-label': 'Colour of the selection', 'title': 'Colour' });
    input.addEventListener('input', () => selection.assign('parts.color', () => input.value, { moving: true }));
    input.addEventListener('change', () => selection.assign('parts.color', () => input.value));
    return {
        element: input,
        update([first]) {
            const color = selection.read('parts.color').get(first);
            input.value = color ?? '#e8703a';
            input.classList.toggle('unset', !color);
        },
    };
}

/**
 * @param {Selection} selection
 * @param {number} axis
 * @returns {Control}
 */
function createMoveBox(selection, axis) {
    const name = 'xyz'[axis];
    const input = h('input', { 'class': 'box', 'type': 'number', 'step': 'any', 'aria-label': `Move along ${name}` });
    input.addEventListener('change', () => selection.move(part =>
        selection.readMove(part).map((length, i) => (i === axis ? input.valueAsNumber || 0 : length))));
    return {
        element: h('label', { class: `along ${name}` }, name, input),
        update(parts) {
            const lengths = new Set(parts.map(part => selection.readMove(part)[axis]));
            input.value = lengths.size === 1 ? `${[...lengths][0]}` : '';
            input.placeholder = 'mixed';
        },
    };
}

/**
 * What can be done to the selected parts.
 * @param {Panel} panel
 * @param {Selection} selection
 * @param {HTMLElement} fallback Takes the keyboard's focus from a button that vanishes.
 */
export function createActions(panel, selection, fallback) {
    /** @type {(act: () => unknown) => () => void} */
    const once = act => () => {
        fallback.focus({ preventScroll: true });
        act();
    };
    const listAlike = () => {
        const { leaves } = selection.assembly;
        const names = new Set([...selection.parts].map(part => leaves[part].name));
        return leaves.filter(leaf => names.has(leaf.name)).map(leaf => leaf.part);
    };
    const name = h('b', { class: 'chosen', role: 'status' });
    const selectAlike = once(() => selection.select(listAlike()));
    const deselect = iconButton('Deselect', closeIcon, once(() => selection.select([])));
    const alike = button('', selectAlike, { kind: 'quiet', title: 'Select all of that name' });
    const reset = button('Reset', once(() => selection.reset()), { kind: 'quiet', title: 'Take back colour and move' });
    const toggles = [
        createToggle(selection, 'parts.hide', 'Hide', 'Hide the selection (H)'),
        createToggle(selection, 'parts.ghost', 'Ghost', 'Make the selection faint and see-through'),
        createToggle(selection, 'section.spare', 'Uncut', 'Leave the selection whole in the section'),
    ];
    const [hide, ghost, spare] = toggles.map(toggle => toggle.element);
    const isolate = button('Isolate', () => selection.isolate(), { title: 'Hide all the other parts' });
    const color = createColorPicker(selection);
    const moves = [0, 1, 2].map(axis => createMoveBox(selection, axis));
    panel.showWhen(spare, values => values.section !== 'off');

    const card = h(
        'div',
        { 'class': 'selected', 'role': 'group', 'aria-label': 'Selection' },
        h('div', { class: 'head' }, name, alike, reset, deselect),
        h('div', { class: 'row' }, hide, isolate, ghost, spare, color.element),
        h(
            'div',
            { class: 'row', title: 'In the file’s units. You can also drag the arrows on the picture.' },
            h('span', { class: 'note' }, 'Move'),
            ...moves.map(move => move.element),
        ),
    );
    const hint = h('p', { class: 'note', title: 'Ctrl adds another.' }, 'Select a part, here or in the picture.');

    function update() {
        const parts = [...selection.parts];
        card.hidden = parts.length === 0;
        hint.hidden = !card.hidden;
        if (card.hidden) return;
        const title = parts.length === 1 ? selection.assembly.leaves[parts[0]].label : count(parts.length, 'part');
        if (name.textContent !== title) name.textContent = title;
        const alikeCount = listAlike().length;
        alike.hidden = alikeCount === parts.length;
        alike.textContent = `All ${alikeCount.toLocaleString('en')} alike`;
        const lists = [selection.read('parts.color'), selection.read('parts.move')];
        reset.hidden = !parts.some(part => lists.some(list => list.has(part)));
        for (const control of [...toggles, color, ...moves]) control.update(parts);
    }
    update();
    selection.on('change', update);
    return [hint, card];
}
