// The section's plane on the picture, with a knob that slides it.

import { polyline, svg } from '../teach/svg.js';
import { followDrag, isEndOn, locate, mountLayer } from './handles.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 */

/** The plane is drawn this much larger than the model's box, to stand clear of its lines. */
const overhang = 1.08;
/** In CSS pixels: the knob stays this far inside the picture. */
const margin = 22;

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen' | 'viewer' | 'models'>} services
 * @param {() => boolean} isInUse
 */
export function mountSectionHandle(panel, services, isInUse) {
    const { host: { canvas }, screen, models } = services;
    const plane = svg('path', { class: 'plane' });
    const knob = svg(
        'g',
        { class: 'grip slide' },
        svg('circle', { r: 20 }),
        svg('circle', { class: 'knob', r: 13 }),
        svg('path', { class: 'sign', d: 'M-7 0H7M-4-3.5L-7.5 0-4 3.5M4-3.5L7.5 0 4 3.5' }),
    );
    /** Across the whole model, in CSS pixels. */
    let step = [0, 0];

    function draw() {
        const axis = 'xyz'.indexOf(`${panel.values.section}`);
        const { center, corners, axes } = locate(services, -1);
        const [across, up] = [1, 2].map(turn => 1 << (axis + turn) % 3);
        const rim = [0, across, across | up, up].map(corner =>
            corners[corner].map((place, i) => center[i] + overhang * (place - center[i])));
        plane.setAttribute('d', `${polyline(rim)}Z`);

        // A plane that faces the eye is pushed away by dragging up.
        const along = isEndOn(axes, axis) ? [0, -Math.max(...axes.map(other => Math.hypot(...other)))] : axes[axis];
        step = along.map(pixels => pixels * (models.info?.size[axis] ?? 0));
        knob.toggleAttribute('hidden', !step.some(Boolean));
        const [highest] = rim.map((from, i) => from.map((place, j) => (place + rim[(i + 1) % 4][j]) / 2))
            .sort((a, b) => a[1] - b[1]);
        const place = [canvas.clientWidth, canvas.clientHeight].map((side, i) =>
            Math.min(Math.max(highest[i], margin), side - margin));
        knob.setAttribute('transform', `translate(${place}) rotate(${Math.atan2(step[1], step[0]) * 180 / Math.PI})`);
    }

    followDrag(knob, screen, () => {
        const start = Number(panel.values['section.at']);
        const clamp = (/** @type {number} */ at) => Number(Math.min(Math.max(at, 0), 1).toPrecision(12));
        return { step, move: distance => panel.apply({ 'section.at': clamp(start + distance) }, { moving: true }) };
    });
    const isWanted = () => isInUse() && panel.values.section !== 'off' && !panel.values['parts.row'] && !!models.info;
    mountLayer(panel, services, { isWanted, draw }, plane, knob);
}
