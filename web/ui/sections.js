// A section for each group of the settings table. A new row, or a new group, appears without a change here.

import { h } from './dom.js';
import { createLightPicker } from './pickers.js';
import { button, fold } from './widgets.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Row } from '../engine/settings_store.js'
 * @import { Panel } from './panel.js'
 *
 * @typedef {object} Place
 * @property {string} page A tab, or a sheet.
 * @property {string} [title] The default is the group's name.
 * @property {(panel: Panel) => boolean} [isOpen] Whether it starts unfolded. The default is that it does.
 *
 * @typedef {{element: HTMLElement, first: HTMLElement, more: HTMLElement, last: HTMLElement}} Section
 * The last three are where a tab's script adds its own controls.
 */

const never = () => false;

/** @type {Record<string, Place>} In their order. Groups that aren't listed, such as the modes', come first. */
const places = {
    Light: { page: 'Style' },
    Lines: { page: 'Style', isOpen: ({ shown }) => shown.some(mode => mode.isLinesOnly) },
    Shadows: { page: 'Style', isOpen: never },
    Picture: { page: 'Style', title: 'Colours and edges', isOpen: never },
    Values: { page: 'Model', title: 'Values on the surface' },
    Section: { page: 'Model', title: 'Cut it open' },
    Surface: { page: 'Model', title: 'Mesh' },
    Parts: { page: 'Parts', title: 'Arrange and number' },
    Camera: { page: 'View' },
    Teaching: { page: 'Learn', title: 'Compare and inspect' },
    Exercise: { page: 'Learn', title: 'Set an exercise', isOpen: never },
    Export: { page: 'Export' },
    Sheet: { page: 'Export', title: 'Views to scale', isOpen: panel => panel.isChanged('sheet') },
};

/** These have places of their own. */
const laidOutByHand = ['mode', 'model', 'custom.source', 'custom.values', 'exercise.reference'];

/** @type {Record<string, string>} Groups too small for a section, and keys that belong with another group's. */
const joins = { 'Shading': 'Light', 'Scene': 'Camera', 'parts.split': 'Surface', 'model.together': 'Surface' };

/**
 * Puts a section's settings back, and shows only when there is something to put back.
 * @param {Panel} panel
 * @param {Row[]} rows
 */
function createDefaultsButton(panel, rows) {
    const changed = () => rows.map(row => row.key).filter(key => panel.isChanged(key) && panel.isRelevant(key));
    const restore = () => {
        // The button is about to vanish, and would take the keyboard's place in the panel with it.
        element.closest('details')?.querySelector('summary')?.focus({ preventScroll: true });
        panel.restore(changed());
    };
    const element = button('Defaults', restore, { kind: 'quiet', title: 'Put this section’s settings back' });
    // A phase runs by itself, so it is no sign that anything was changed.
    const isChanged = () => changed().some(key => !key.endsWith('.phase'));
    return { element: panel.showWhen(element, isChanged), isChanged };
}

/**
 * @param {Panel} panel
 * @param {Row[]} rows
 * @param {{title: () => string, isOpen: () => boolean, actions: HTMLElement[], hasDefaults: boolean}} options
 * @returns {Section}
 */
function createSection(panel, rows, { title, isOpen, actions, hasDefaults }) {
    /** @type {<T extends HTMLElement>(element: T, rows: Row[]) => T} */
    const showFor = (element, rows) => panel.showWhen(element, () => rows.some(row => panel.isRelevant(row.key)));
    /** @param {Row[]} rows */
    const fields = rows => showFor(h('div', { class: 'fields' }, ...rows.map(row => panel.field(row.key))), rows);

    const [common, rare] = [false, true].map(advanced => rows.filter(row => row.advanced === advanced));
    const [first, more, last] = [0, 1, 2].map(() => h('div', { class: 'slot' }));
    const defaults = hasDefaults && createDefaultsButton(panel, rows);
    const element = fold(
        '',
        h('div', { class: 'actions' }, defaults && defaults.element, ...actions),
        first,
        fields(common),
        showFor(fold('More', more, fields(rare)), rare),
        last,
    );
    panel.watch(title, text => element.firstElementChild?.replaceChildren(text));
    panel.follow(isOpen, open => (element.open = open));
    if (defaults) panel.watch(defaults.isChanged, is => element.classList.toggle('changed', is));
    return { element: showFor(element, rows), first, more, last };
}

/**
 * A mode's own section. While only other modes use its settings, it is folded and named for what they borrow.
 * @param {Panel} panel
 * @param {Services['modes']['all'][number]} mode
 * @param {Row[]} rows
 */
function createModeSection(panel, mode, rows) {
    const isShown = () => panel.shown.some(({ name }) => name === mode.name);
    const actions = mode.presets.map(({ label, help, settings }) =>
        panel.showWhen(button(label, () => panel.apply(panel.readPairs(settings)), { title: help }), isShown));
    const title = () => (isShown() ? mode.label : mode.lentTitle || mode.label);
    return createSection(panel, rows, { title, isOpen: isShown, actions, hasDefaults: true });
}

/**
 * Gives every setting its control, at once: scripts may look for them by name.
 * @param {Panel} panel
 * @param {Services['modes']} modes
 * @param {(page: string) => HTMLElement} findPage
 * @returns {(group: string) => Section}
 */
export function placeSections(panel, modes, findPage) {
    /** @type {Map<string, Row[]>} */
    const groups = new Map();
    /** @param {Row} row */
    const joined = row => joins[row.key] ?? joins[row.group];
    const rows = panel.rows.filter(row => !laidOutByHand.includes(row.key));
    for (const row of rows.sort((a, b) => Number(!!joined(a)) - Number(!!joined(b)))) {
        const group = joined(row) ?? row.group;
        groups.set(group, [...(groups.get(group) ?? []), row]);
    }

    /** @type {(group: [string, Row[]]) => number} A mode's section comes before one that it borrows from. */
    const rank = ([group, members]) => group in places
        ? Object.keys(places).indexOf(group)
        : members.some(row => row.modes.length > 1) ? -1 : -2;
    const sections = new Map([...groups].sort((a, b) => rank(a) - rank(b)).map(([group, members]) => {
        const { page, title = group, isOpen = () => true } = places[group] ?? { page: 'Style' };
        const mode = group in places ? undefined : modes.all.find(({ label }) => label === group);
        // The view has its own reset, under the picture.
        const options = { title: () => title, isOpen: () => isOpen(panel), actions: [], hasDefaults: page !== 'View' };
        const section = mode ? createModeSection(panel, mode, members) : createSection(panel, members, options);
        findPage(page).append(section.element);
        return [group, section];
    }));
    sections.get('Light')?.first.append(createLightPicker(panel));
    return group => /** @type {Section} */ (sections.get(group));
}
