import { importPart, once } from '../engine/assets.js';
import { adoptStyles, fill, h, icon } from './dom.js';
import overlaysCss from './overlays.css';

/** @import { Services } from '../engine/services.js' */

/**
 * Calls `update` now, and after each change.
 * @param {Services['settings']} settings
 * @param {() => unknown} update
 */
function follow(settings, update) {
    update();
    settings.on('change', update);
}

/**
 * Names the four pictures of a mode that shows its textures.
 * @param {Pick<Services, 'host' | 'settings' | 'modes'>} services
 */
function mountQuadrantLabels({ host: { stage }, settings, modes }) {
    const grid = h('div', { class: 'quadrants' });
    stage.append(grid);
    follow(settings, () => {
        const [left, right = left] = modes.described.map(mode => mode.quadrants);
        const labels = left.length > 0 ? left : right;
        grid.hidden = labels.length === 0;
        if (grid.hidden) return;
        fill(grid, ...labels.map(text => h('span', { class: 'tag' }, text)));
        const split = Number(settings.values['compare.split']) * 100;
        grid.style.clipPath = `inset(0 ${right.length > 0 ? 0 : 100 - split}% 0 ${left.length > 0 ? 0 : split}%)`;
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
 * @param {Pick<Services, 'host' | 'settings' | 'modes' | 'commands'>} services
 */
function mountDivider({ host: { stage, canvas }, settings, modes, commands }) {
    const labels = [h('span', { class: 'tag' }), h('span', { class: 'tag' })];
    const handle = h(
        'div',
        { 'class': 'handle', 'role': 'slider', 'tabindex': 0, 'aria-label': 'Divider between the compared modes' },
        icon('M9 8l-4 4 4 4M15 8l4 4-4 4'),
    );
    const divider = h('div', { class: 'divider', hidden: true }, ...labels, handle);
    stage.append(divider);

    /** @param {number} split */
    const place = split => commands.change({ 'compare.split': Number(Math.min(Math.max(split, 0), 1).toFixed(3)) });

    let grabOffset = 0;
    divider.addEventListener('pointerdown', (event) => {
        const box = divider.getBoundingClientRect();
        grabOffset = event.clientX - (box.left + box.width / 2);
        divider.setPointerCapture(event.pointerId);
    });
    divider.addEventListener('pointermove', (event) => {
        if (!divider.hasPointerCapture(event.pointerId)) return;
        const box = canvas.getBoundingClientRect();
        place((event.clientX - grabOffset - box.left) / box.width);
    });
    handle.addEventListener('keydown', (event) => {
        if (!(event.key in dividerSteps)) return;
        event.preventDefault();
        event.stopPropagation();
        place(Number(settings.values['compare.split']) + dividerSteps[event.key]);
    });

    follow(settings, () => {
        const names = modes.described.map(mode => mode.label);
        divider.hidden = names.length < 2 || settings.values['compare.difference'] === true;
        if (divider.hidden) return;
        const percent = Number(settings.values['compare.split']) * 100;
        divider.style.left = `${percent}%`;
        labels.forEach((label, side) => (label.textContent = names[side]));
        handle.setAttribute('aria-valuenow', percent.toFixed());
        handle.setAttribute('aria-valuetext', `${percent.toFixed()}% ${names[0]}, the rest ${names[1]}`);
    });
}

/**
 * The key to a map of differences, fetched when one is first shown.
 * @param {Pick<Services, 'host' | 'settings' | 'modes' | 'notices'>} services
 */
function mountLegendWhenNeeded({ host, settings, modes, notices }) {
    const load = () => importPart('the legend', () => import('../teach/legend.js'));
    const mount = once(async () => (await load()).mountLegend({ host, settings, modes }));
    follow(settings, () => settings.values['compare.difference'] && notices.attempt(mount()));
}

/**
 * What tells apart the views of a picture that has several.
 * @param {Pick<Services, 'host' | 'settings' | 'modes' | 'commands' | 'notices'>} services
 */
export function mountViewLabels(services) {
    adoptStyles(services.host.root, overlaysCss);
    for (const mount of [mountQuadrantLabels, mountDivider, mountLegendWhenNeeded]) mount(services);
}
