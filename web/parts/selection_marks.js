// Shows the selection on the picture: the corners of a box round each part, and an arrow to drag along each axis.

import { polyline, svg } from '../teach/svg.js';
import { followDrag, isEndOn, locate, mountLayer } from './handles.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Selection } from './selection.js'
 */

/** More boxes would be a thicket, and slow to draw while the view turns. */
const mostBoxes = 100;
/** The share of a box's edge that is drawn from each corner. */
const bracketShare = 0.22;
/** In CSS pixels. */
const arrowLength = 62;

/** @param {number[][]} corners */
function drawBrackets(corners) {
    /** @type {(from: number[], to: number[]) => string} */
    const draw = (from, to) => polyline([from, from.map((start, axis) => start + bracketShare * (to[axis] - start))]);
    return corners.flatMap((from, corner) => [1, 2, 4].map(bit => draw(from, corners[corner ^ bit]))).join('');
}

/** @param {string} name */
function createArrow(name) {
    const [rim, shaft] = ['rim', 'shaft'].map(kind => svg('path', { class: kind }));
    // The first circle is a larger target for fingers.
    const circles = [svg('circle', { r: 16 }), svg('circle', { class: 'knob', r: 9 })];
    const tip = svg('g', {}, ...circles, svg('text', { y: 3.5 }, name));
    const element = svg('g', { class: `grip ${name}` }, rim, shaft, tip);
    /** @type {(from: number[], step: number[]) => void} */
    const place = (from, step) => {
        const to = from.map((start, axis) => start + arrowLength * step[axis] / Math.hypot(...step));
        for (const line of [rim, shaft]) line.setAttribute('d', polyline([from, to]));
        tip.setAttribute('transform', `translate(${to})`);
    };
    return { element, tip, place };
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen' | 'viewer'>} services
 * @param {Selection} selection
 * @param {() => boolean} isInUse
 */
export function mountSelectionMarks(panel, services, selection, isInUse) {
    const boxes = ['rim', 'boxes'].map(kind => svg('path', { class: kind }));
    const arrows = [...'xyz'].map(createArrow);
    /** @type {number[][]} */
    let axes = [];

    function draw() {
        const hidden = selection.read('parts.hide');
        const count = services.viewer.countParts();
        const shown = [...selection.parts].filter(part => part < count && !hidden.has(part));
        const stride = Math.ceil(shown.length / mostBoxes);
        const located = shown.filter((_, index) => index % stride === 0).map(part => locate(services, part));
        for (const path of boxes) path.setAttribute('d', located.map(({ corners }) => drawBrackets(corners)).join(''));

        /** @type {(points: number[][]) => number[]} */
        const average = points =>
            [0, 1].map(axis => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
        axes = [0, 1, 2].map(axis => average(located.map(handle => handle.axes[axis])));
        const center = average(located.map(handle => handle.center));
        for (const [axis, { element, place }] of arrows.entries())
            if (!element.toggleAttribute('hidden', isEndOn(axes, axis))) place(center, axes[axis]);
    }

    for (const [axis, { element }] of arrows.entries()) {
        followDrag(element, services.screen, () => {
            const starts = new Map([...selection.parts].map(part => [part, selection.readMove(part)]));
            /** @type {(part: number, distance: number) => number[]} */
            const shift = (part, distance) =>
                (starts.get(part) ?? []).map((length, i) => length + (i === axis ? distance : 0));
            return {
                step: axes[axis],
                move: distance => selection.move(part => shift(part, distance), { moving: true }),
            };
        });
    }
    const isWanted = () => isInUse() && selection.parts.size > 0;
    const update = mountLayer(panel, services, { isWanted, draw }, ...boxes, ...arrows.map(arrow => arrow.element));
    selection.on('change', update);
}
