// A section for each group of the settings table. A new row, or a new group, appears without a change here.

import { h } from './dom.js';
import { settingField } from './fields.js';
import { shownModes } from './modes.js';
import { isRelevant } from './panel.js';
import { createLightPicker } from './scene.js';
import { button, filePicker, fold, renameSection, section } from './widgets.js';

/** @typedef {import('./panel.js').Panel} Panel */
/** @typedef {import('./panel.js').Row} Row */
/** @typedef {import('./dom.js').Child} Child */
/**
 * What a section has besides its rows.
 * @typedef {{title?: string, actions?: Child[], first?: Child[], last?: Child[], isFolded?: boolean}} Extras
 */

/** These have places of their own. */
const laidOutByHand = ['mode', 'model', 'custom.source'];

/** @type {Record<string, string>} Groups too small for a section, and the ones that they join. */
const joins = { Shading: 'Light', Scene: 'Camera' };

/** Groups that aren't listed, such as a new mode's, come first. */
const order = ['Gooch', 'Toon', 'Fish', 'Phong', 'Light', 'Lines', 'Camera', 'Teaching', 'Picture', 'Surface'];

/** Label, yaw and pitch. Isometric looks along a cube's diagonal: its pitch is atan(1 / √2). */
const standardViews = /** @type {const} */ ([
    ['Front', 0, 0],
    ['Back', 180, 0],
    ['Left', -90, 0],
    ['Right', 90, 0],
    ['Top', 0, 90],
    ['Bottom', 0, -90],
    ['Isometric', 45, 35.264],
]);

/** @param {Panel} panel */
function createStandardViews(panel) {
    const buttons = standardViews.map(([label, yaw, pitch]) => {
        /** @type {import('./panel.js').Values} */
        const view = { 'camera.yaw': yaw, 'camera.pitch': pitch, 'camera.roll': 0, 'camera.spin': false };
        if (label === 'Isometric') view['camera.projection'] = 'orthographic';
        const element = button(label, () => panel.apply(view));
        panel.watch(
            values => Object.entries(view).every(([key, value]) => values[key] === value),
            isCurrent => element.setAttribute('aria-pressed', `${isCurrent}`),
        );
        return element;
    });
    return h('div', { 'class': 'views', 'role': 'group', 'aria-label': 'Standard views' }, ...buttons);
}

/** @param {Panel} panel */
function createTexturePickers({ lab }) {
    const textures = [
        ['fish.color', 'Skin colour'],
        ['fish.height', 'Skin height field'],
        ['floor.normal', 'Floor normal map'],
    ];
    const restore = button('Restore the built-in images', () => lab.attempt(lab.fish.restoreTextures().then(() => {
        for (const row of rows) row.querySelector('.chosen')?.replaceChildren('Built in');
    })));
    const rows = textures.map(([name, label]) => {
        const chosen = h('span', { class: 'note chosen' }, 'Built in');
        const accept = '.png,.jpg,.jpeg,.bmp,.tga,.rgb,.rgba,.sgi,.bw';
        const picker = filePicker({ label, accept }, ([file]) =>
            lab.attempt(lab.setTexture(name, file).then(() => chosen.replaceChildren(file.name))));
        const choose = button('Replace', () => picker.click());
        choose.setAttribute('aria-label', `Replace ${label.toLowerCase()}`);
        return h('div', { class: 'field' }, h('span', { class: 'name' }, label), chosen, choose, picker);
    });
    return fold('Your own textures', ...rows, h('p', { class: 'note' }, 'PNG, JPEG, BMP, TGA or SGI .rgb.'), restore);
}

/**
 * @param {Panel} panel
 * @returns {Record<string, Extras>}
 */
function createExtras(panel) {
    /** @type {(label: string, title: string, changes: import('./panel.js').Values) => HTMLElement} */
    const preset = (label, title, changes) => button(label, () => panel.apply(changes), { title });
    const bright = preset('Bright', 'Stronger than the classic coefficients: ka 0.2, kd 0.7, ks 0.5', {
        'phong.ka': 0.2,
        'phong.kd': 0.7,
        'phong.ks': 0.5,
    });
    const vivid = preset('Vivid', 'A warmer lit side: yellow 0.4, beta 0.6', {
        'gooch.yellow': 0.4,
        'gooch.beta': 0.6,
    });
    return {
        Phong: { actions: [panel.showWhen(bright, values => shownModes(values).includes('phong'))] },
        Gooch: { actions: [vivid] },
        Fish: { last: [createTexturePickers(panel)] },
        Light: { first: [createLightPicker(panel), h('div', { 'data-slot': 'light' })] },
        Camera: { title: 'View', first: [createStandardViews(panel)] },
        Teaching: { title: 'Compare and inspect' },
        Surface: { title: 'Mesh', isFolded: true },
    };
}

/**
 * Puts a section's settings back, and shows only when there is something to put back.
 * @param {Panel} panel
 * @param {Row[]} rows
 */
function createDefaultsButton(panel, rows) {
    const changed = () =>
        rows.filter(row => panel.lab.values[row.key] !== row.default && isRelevant(row, panel.lab.values));
    const restore = () => {
        // The button is about to vanish, and would take the keyboard's place in the panel with it.
        const controls = element.closest('.section')?.querySelectorAll('input') ?? [];
        [...controls].find(input => input.offsetParent)?.focus({ preventScroll: true });
        panel.apply(Object.fromEntries(changed().map(row => [row.key, row.default])));
    };
    const element = button('Defaults', restore, { kind: 'quiet', title: 'Put this section’s settings back' });
    // The tail's phase runs by itself, so it is no sign that anything was changed.
    return panel.showWhen(element, () => changed().some(row => row.key !== 'fish.phase'));
}

/**
 * @param {Panel} panel
 * @param {string} group
 * @param {Row[]} rows
 * @param {Extras} extras
 */
function createSection(panel, group, rows, { title = group, actions = [], first = [], last = [], isFolded } = {}) {
    /** @type {(element: HTMLElement, rows: Row[]) => HTMLElement} */
    const showFor = (element, rows) => panel.showWhen(element, values => rows.some(row => isRelevant(row, values)));
    /** @param {Row[]} rows */
    const fields = rows =>
        h('div', { class: 'fields' }, ...rows.map(row => showFor(settingField(panel, row), [row])));

    if (isFolded) return showFor(fold(title, fields(rows)), rows);

    const [common, rare] = [false, true].map(advanced => rows.filter(row => row.advanced === advanced));
    // The view has its own reset, under the picture.
    const defaults = group !== 'Camera' && createDefaultsButton(panel, rows);
    const element = section(
        title,
        { actions: [defaults, ...actions] },
        ...first,
        showFor(fields(common), common),
        rare.length > 0 && showFor(fold('More', fields(rare)), rare),
        ...last,
    );
    if (group === 'Phong') {
        // Gooch and toon borrow only its highlight.
        panel.watch(
            values => (shownModes(values).includes('phong') ? title : 'Highlight'),
            name => renameSection(element, name),
        );
    }
    return showFor(element, rows);
}

/** @param {Panel} panel */
export function createSettingSections(panel) {
    /** @type {Map<string, Row[]>} */
    const groups = new Map();
    const rows = [...panel.lab.schema.values()].filter(row => !laidOutByHand.includes(row.key));
    for (const row of rows.sort((a, b) => Number(a.group in joins) - Number(b.group in joins))) {
        const group = joins[row.group] ?? row.group;
        groups.set(group, [...(groups.get(group) ?? []), row]);
    }
    const extras = createExtras(panel);
    return [...groups]
        .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
        .map(([group, members]) => createSection(panel, group, members, extras[group]));
}
