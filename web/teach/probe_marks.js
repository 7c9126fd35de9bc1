// What the probe draws on the picture.

import { drawArrows } from './arrows.js';
import { toBytes } from './probe_card.js';
import { polyline, svg } from './svg.js';
import { add } from './vectors.js';

/**
 * @import { Panel } from '../ui/panel.js'
 * @import { Direction } from './equations.js'
 * @import { Probed } from './probe.js'
 */

/**
 * Where a point appears, in fractions of the picture: once, or in each of its mode's quadrants.
 * @param {Probed} probed
 * @param {Panel} panel
 */
export function listPlaces({ mode, place: [x, y] }, { shown }) {
    if (!shown.find(({ name }) => name === mode)?.quadrants.length) return [[x, y]];
    return [[0, 1], [0, 0], [1, 0], [1, 1]].map(([column, row]) => [(column + x) / 2, (row + y) / 2]);
}

/**
 * The triangle whose corners' colours are blended, when shading is per vertex.
 * @param {Probed} probed
 * @param {(place: number[]) => number[]} toPixels
 */
function drawTriangle({ details }, toPixels) {
    const corners = [1, 2, 3].map(corner => toPixels(details[`corner${corner}`]));
    const shortest = Math.min(...corners.map((corner, i) => Math.hypot(...add(corner, corners[(i + 1) % 3], -1))));
    const dots = corners.map(([x, y], index) => svg(
        'g',
        { class: 'corner' },
        svg('circle', { cx: x, cy: y, r: 7, fill: `rgb(${toBytes(details[`color${index + 1}`])})` }),
        svg('text', { x, y: y - 16 }, `${index + 1}`),
    ));
    const outline = ['halo', 'ink'].map(layer => svg('path', { class: layer, d: `${polyline(corners)}Z` }));
    // On a fine mesh the dots would bury the triangle.
    return svg('g', { class: 'triangle' }, ...outline, ...shortest > 28 ? dots : []);
}

/**
 * @param {Probed} probed
 * @param {Direction[]} directions
 * @param {Panel} panel
 * @param {number[]} size Of the picture, in CSS pixels.
 */
export function drawMarks(probed, directions, panel, size) {
    /** @param {number[]} place */
    const toPixels = place => place.map((fraction, axis) => fraction * size[axis]);
    const [origin, ...copies] = listPlaces(probed, panel).map(toPixels);
    const side = Math.min(...size);
    const length = Math.max(side * (copies.length ? 0.14 : 0.22), 48);

    // The slope of the projection at the point: arrows keep their size whatever the zoom.
    const [x, y, z] = probed.position;
    const lean = panel.values['camera.projection'] === 'perspective' ? -1 / z : 0;
    /** @param {number[]} vector */
    const project = ([dx, dy, dz]) => [length * (dx + x * dz * lean), -length * (dy + y * dz * lean)];
    return [
        ...'weights' in probed.details ? [drawTriangle(probed, toPixels)] : [],
        ...copies.flatMap(([cx, cy]) =>
            ['halo', 'ink'].map(layer => svg('circle', { class: `copy ${layer}`, cx, cy, r: 6 }))),
        drawArrows(directions, { origin, project, size, badge: side < 420 ? 9 : 11 }),
    ];
}
