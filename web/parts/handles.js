// What the parts' arrows and the section's handle share. They serve a pointer; the panel has the same for keys.

import { svg } from '../teach/svg.js';
import { adoptStyles } from '../ui/dom.js';
import handlesCss from './handles.css';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 *
 * @typedef {{center: number[], corners: number[][], axes: number[][]}} Located A `Handle`, in CSS pixels.
 */

/** An axis that is drawn shorter than this share of the longest points too nearly at the eye to be dragged along. */
const leastForeshortening = 0.2;

/**
 * A layer over the picture that is drawn again with it.
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen'>} services
 * @param {{isWanted: () => boolean, draw: () => void}} layer
 * @param {...SVGElement} children
 */
export function mountLayer(panel, { host, screen }, { isWanted, draw }, ...children) {
    adoptStyles(panel.root, handlesCss);
    const element = svg('svg', { 'class': 'handles', 'aria-hidden': 'true' }, ...children);
    host.stage.append(element);
    // Sheets and quadrants are several views, and a handle belongs to one.
    const isShown = () => isWanted() && panel.values.sheet === 'off'
        && panel.shown.every(mode => mode.usesModel && mode.quadrants.length === 0);
    const update = () => {
        element.toggleAttribute('hidden', !isShown());
        if (isShown()) draw();
    };
    panel.follow(isShown, update);
    panel.onUnmount(screen.on('frame', update), () => element.remove());
    return update;
}

/**
 * @param {Pick<Services, 'host' | 'screen' | 'viewer'>} services
 * @param {number} part -1 for the section's plane.
 * @returns {Located}
 */
export function locate({ host: { canvas }, screen, viewer }, part) {
    const { center, corners, axes } = viewer.locateHandle(...screen.measure(), part);
    const toPixels = (/** @type {number[]} */ [x, y]) => [x * canvas.clientWidth, y * canvas.clientHeight];
    return { center: toPixels(center), corners: corners.map(toPixels), axes: axes.map(toPixels) };
}

/**
 * @param {number[][]} axes
 * @param {number} axis
 */
export function isEndOn(axes, axis) {
    const lengths = axes.map(step => Math.hypot(...step));
    return !(lengths[axis] > leastForeshortening * Math.max(...lengths));
}

/**
 * A number to the power of ten at or below `precision`, so that a drag gives 12.5 and not 12.4837.
 * @param {number} number
 * @param {number} precision
 */
export function roundTo(number, precision) {
    const step = 10 ** Math.floor(Math.log10(precision));
    return Number((Math.round(number / step) * step).toPrecision(12));
}

/**
 * Lets an element be dragged along a line. The whole drag is one step to undo.
 * @param {SVGElement} element
 * @param {Services['screen']} screen
 * @param {() => {step: number[], move: (distance: number) => unknown}} grab `step` is a distance of 1, in CSS pixels.
 */
export function followDrag(element, screen, grab) {
    /** @type {ReturnType<typeof grab> & {x: number, y: number} | null} */
    let drag = null;
    element.addEventListener('pointerdown', (event) => {
        if (event.button !== 0) return;
        drag = { ...grab(), x: event.clientX, y: event.clientY };
        element.setPointerCapture(event.pointerId);
        screen.isHeld = true;
    });
    element.addEventListener('pointermove', ({ clientX, clientY }) => {
        if (!drag) return;
        const { step: [right, down], x, y } = drag;
        const length = Math.hypot(right, down);
        drag.move(roundTo(((clientX - x) * right + (clientY - y) * down) / length ** 2, 1 / length));
    });
    element.addEventListener('lostpointercapture', () => {
        drag = null;
        screen.isHeld = false;
    });
}
