// The probe's part of the panel: the equation in numbers, and the vectors seen from the side.

import { h } from '../ui/dom.js';
import { drawArrows } from './arrows.js';
import { formatNumber } from './equations.js';
import { svg } from './svg.js';
import { dot, spanPlane } from './vectors.js';

/**
 * @import { Direction, Line, Worked } from './equations.js'
 */

/** @param {number[]} color */
export function toBytes(color) {
    return color.map(value => Math.round(255 * Math.min(Math.max(value, 0), 1)));
}

/** @param {string} text */
function raisePowers(text) {
    return text.split(/\^([\w.]+)/).map((part, index) => (index % 2 ? h('sup', {}, part) : part));
}

/** @param {number[]} values */
function showTriple(values) {
    return values.map(value => h('span', { class: 'figure' }, ` ${formatNumber(value)}`));
}

/** @param {number[]} color */
function showColor(color) {
    const swatch = h('i', { class: 'swatch' });
    swatch.style.background = `rgb(${toBytes(color)})`;
    return [swatch, ...showTriple(color)];
}

/** @param {Line} line */
function showLine({ name, formula, working, value }, kind = '') {
    return h(
        'div',
        { class: `line ${kind}${working ? ' worked' : ''}` },
        h('dt', {}, h('b', {}, name), ' ', ...raisePowers(formula ?? '')),
        working && h('dd', { class: 'working' }, ...raisePowers(working)),
        h('dd', { class: 'value' }, ...typeof value === 'string' ? [value] : showColor(value)),
    );
}

/**
 * @param {number[] | null} color Null where it isn't known: the user's function runs only on a point that is drawn.
 * @param {string} name
 * @param {string} formula
 */
export function showTotal(color, name, formula) {
    if (!color) return showLine({ name, formula, working: 'out of sight', value: '–' }, 'total');
    return showLine({ name, formula, working: `${toBytes(color).join(', ')} of 255`, value: color }, 'total');
}

/**
 * @param {Worked} worked
 * @param {Element} total
 * @param {Element | null} otherTotal That of a compared mode.
 */
export function showEquation({ lines, aside }, total, otherTotal) {
    const steps = lines.map(line => showLine(line));
    return h('dl', { class: 'equation' }, ...steps, total, aside && showLine(aside), otherTotal);
}

/**
 * The textbook's diagram, with the normal up and the light on the left. On the picture v is always end-on.
 * @param {Direction[]} directions
 */
function drawSideView(directions) {
    const [size, length, tilt] = [[112, 104], 39, 0.32];
    const [{ vector: up }, { vector: second }] = directions;
    const [left, near] = spanPlane(up, second);
    /** @param {number[]} vector */
    const project = vector => [
        -length * dot(vector, left),
        length * (Math.sin(tilt) * dot(vector, near) - Math.cos(tilt) * dot(vector, up)),
    ];
    const shown = directions.filter(({ symbol }) => symbol === symbol.toLowerCase());
    return svg(
        'svg',
        { 'class': 'arrows side', 'viewBox': `0 0 ${size.join(' ')}`, 'aria-hidden': 'true' },
        svg('path', { class: 'ground', d: 'M12 62a44 14 0 1 0 88 0a44 14 0 1 0-88 0' }),
        drawArrows(shown, { origin: [56, 62], project, size, badge: 7.5 }),
    );
}

/** @param {Direction[]} directions */
export function showDirections(directions) {
    const rows = directions.map(({ symbol, name, vector }) => h(
        'div',
        { title: `${name}, in view space` },
        h('dt', { class: `symbol vector-${symbol}` }, symbol, h('span', { class: 'unseen' }, `, ${name}`)),
        h('dd', { class: 'value' }, ...showTriple(vector)),
    ));
    return h('div', { class: 'directions' }, drawSideView(directions), h('dl', {}, ...rows));
}
