import { importPart, once } from '../engine/assets.js';
import { h, icon } from './dom.js';
import { choiceLabel, shownModes } from './modes.js';

/** @typedef {import('../engine/lab.js').Lab} Lab */

/**
 * Names the four textures of toon's pass views.
 * @param {Lab} lab
 */
export function mountQuadrantLabels(lab) {
    const [normals, depth, color, laplacian] = ['Normals', 'Depth', 'Colour', ''].map(text =>
        h('span', { class: 'tag' }, text));
    const grid = h('div', { class: 'quadrants', hidden: true }, normals, depth, color, laplacian);
    lab.stage.append(grid);
    lab.on('change', () => {
        const view = `${lab.values['toon.view']}`;
        const [left, right = left] = shownModes(lab.values).map(mode => mode === 'toon');
        grid.hidden = !(left || right) || !view.startsWith('pass');
        laplacian.textContent = view === 'pass1' ? 'Laplacian (not updated)' : 'Laplacian';
        const split = Number(lab.values['compare.split']) * 100;
        grid.style.clipPath = `inset(0 ${right ? 0 : 100 - split}% 0 ${left ? 0 : split}%)`;
    });
}

/** @type {Record<string, number>} */
const dividerSteps = {
    ArrowLeft: -0.01,
    ArrowDown: -0.01,
    ArrowRight: 0.01,
    ArrowUp: 0.01,
    PageDown: -0.1,
    PageUp: 0.1,
    Home: -1,
    End: 1,
};

/**
 * The line between two compared modes, with a label on each side.
 * @param {Lab} lab
 */
export function mountDivider(lab) {
    const labels = [h('span', { class: 'tag' }), h('span', { class: 'tag' })];
    const handle = h(
        'div',
        { 'class': 'handle', 'role': 'slider', 'tabindex': 0, 'aria-label': 'Divider between the compared modes' },
        icon('M9 8l-4 4 4 4M15 8l4 4-4 4'),
    );
    const divider = h('div', { class: 'divider', hidden: true }, ...labels, handle);
    lab.stage.append(divider);

    /** @param {number} split */
    const place = split => lab.change({ 'compare.split': Number(Math.min(Math.max(split, 0), 1).toFixed(3)) });

    let grabOffset = 0;
    divider.addEventListener('pointerdown', (event) => {
        const box = divider.getBoundingClientRect();
        grabOffset = event.clientX - (box.left + box.width / 2);
        divider.setPointerCapture(event.pointerId);
    });
    divider.addEventListener('pointermove', (event) => {
        if (!divider.hasPointerCapture(event.pointerId)) return;
        const box = lab.canvas.getBoundingClientRect();
        place((event.clientX - grabOffset - box.left) / box.width);
    });
    handle.addEventListener('keydown', (event) => {
        if (!(event.key in dividerSteps)) return;
        event.preventDefault();
        event.stopPropagation();
        place(Number(lab.values['compare.split']) + dividerSteps[event.key]);
    });

    lab.on('change', () => {
        const names = shownModes(lab.values).map(mode => choiceLabel(lab, 'mode', mode) ?? mode);
        divider.hidden = names.length < 2 || lab.values['compare.difference'] === true;
        if (divider.hidden) return;
        const percent = Number(lab.values['compare.split']) * 100;
        divider.style.left = `${percent}%`;
        labels.forEach((label, side) => (label.textContent = names[side]));
        handle.setAttribute('aria-valuenow', percent.toFixed());
        handle.setAttribute('aria-valuetext', `${percent.toFixed()}% ${names[0]}, the rest ${names[1]}`);
    });
}

/**
 * The key to a map of differences, fetched when one is first shown.
 * @param {Lab} lab
 */
export function mountLegendWhenNeeded(lab) {
    const load = () => importPart('the legend', () => import('../teach/legend.js'));
    const mount = once(async () => (await load()).mountLegend(lab));
    lab.on('change', changed => changed['compare.difference'] && lab.attempt(mount()));
}
