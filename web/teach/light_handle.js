// The light as a sun on a sphere about the middle of the picture. Dragged past the rim, it goes behind.

import { arrows } from '../engine/keys.js';
import { adoptStyles, h, icon } from '../ui/dom.js';
import lightCss from './light_handle.css';
import { polyline, svg } from './svg.js';

const keyDegrees = 5;
const sunIcon = 'M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8M12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22'
    + 'M5 5l1.7 1.7M17.3 17.3L19 19M5 19l1.7-1.7M17.3 6.7L19 5';

/**
 * The direction for a pointer at (x, y), in radii from the sphere's centre. Up to the rim the sun lies
 * under the pointer; each radius beyond carries it a further half turn, as far as the opposite pole.
 * @param {number} x
 * @param {number} y
 * @param {number} side 1 if the drag began in front of the model, and −1 if behind.
 */
function findDirection(x, y, side) {
    const distance = Math.hypot(x, y);
    const angle = distance <= 1 ? Math.asin(distance) : Math.PI * Math.min(distance - 0.5, 1);
    const share = Math.sin(angle) / (distance || 1);
    return [x * share, y * share, side * Math.cos(angle)];
}

/**
 * @param {import('../ui/panel.js').Panel} panel
 * @param {Pick<import('../engine/services.js').Services, 'host' | 'settings' | 'screen' | 'viewer'>} services
 */
export function mountLightHandle(panel, { host, settings, screen, viewer }) {
    adoptStyles(panel.root, lightCss);
    const label = h('span', { 'class': 'tag', 'aria-hidden': 'true' });
    const sun = h('div', {
        'class': 'sun',
        'role': 'slider',
        'tabindex': 0,
        'aria-label': 'Light direction',
        'aria-valuemin': -180,
        'aria-valuemax': 180,
        'title': 'Drag the light. Past the ring it goes behind the model.',
    }, icon(sunIcon), label);
    const ray = svg('path');
    const ring = svg('circle', { r: 100 });
    const frame = { 'viewBox': '-100 -100 200 200', 'preserveAspectRatio': 'none', 'aria-hidden': 'true' };
    const guides = svg('svg', frame, ring, ray);
    const orbit = h('div', { class: 'orbit' }, guides, sun);
    const overlay = h('div', { class: 'light', hidden: true }, orbit);
    host.stage.append(overlay);

    let isWanted = false;
    let direction = [0, 0, 1];

    function place() {
        overlay.hidden = !isWanted || !panel.isRelevant('light.azimuth');
        if (overlay.hidden) return;
        const [x, y, z] = direction = viewer.describeLight();
        Object.assign(sun.style, { left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%` });
        ray.setAttribute('d', polyline([[0, 0], [100 * x, -100 * y]]));
        const isBehind = z < -1e-3;
        sun.classList.toggle('behind', isBehind);
        label.classList.toggle('above', y < -0.6);
        const [around, above] = ['azimuth', 'elevation'].map(angle =>
            Math.round(Number(panel.values[`light.${angle}`])));
        label.textContent = `${around}°, ${above}°${isBehind ? ', behind' : ''}`.replaceAll('-', '−');
        sun.setAttribute('aria-valuenow', `${around}`);
        sun.setAttribute('aria-valuetext', `azimuth ${around}°, elevation ${above}°`);
    }

    /** @param {PointerEvent} event */
    function locate({ clientX, clientY }) {
        const { left, top, width, height } = orbit.getBoundingClientRect();
        return [2 * (clientX - left) / width - 1, 1 - 2 * (clientY - top) / height];
    }

    let grab = { offset: [0, 0], side: 1 };
    sun.addEventListener('pointerdown', (event) => {
        const offset = locate(event).map((value, axis) => value - direction[axis]);
        grab = { offset, side: sun.classList.contains('behind') ? -1 : 1 };
        sun.setPointerCapture(event.pointerId);
        overlay.classList.toggle('held', screen.isHeld = true);
    });
    sun.addEventListener('pointermove', (event) => {
        if (!sun.hasPointerCapture(event.pointerId)) return;
        const [x, y] = locate(event).map((value, axis) => value - grab.offset[axis]);
        const [right, up, near] = findDirection(x, y, grab.side);
        settings.edit(() => viewer.aimLightAlong(right, up, near));
    });
    sun.addEventListener('lostpointercapture', () => overlay.classList.toggle('held', screen.isHeld = false));
    sun.addEventListener('keydown', (event) => {
        if (!(event.key in arrows)) return;
        event.preventDefault();
        event.stopPropagation();
        const [right, up] = arrows[event.key].map(sign => sign * (event.shiftKey ? 1 : keyDegrees));
        const azimuth = Number(panel.values['light.azimuth']) + right;
        panel.apply({
            'light.azimuth': Math.abs(azimuth) > 180 ? azimuth - 360 * Math.sign(azimuth) : azimuth,
            'light.elevation': Math.min(Math.max(Number(panel.values['light.elevation']) + up, -90), 90),
        });
    });

    // The fish's light is fixed to the scene, so there the sun also moves as the camera spins.
    panel.onUnmount(settings.on('change', place), screen.on('frame', place), () => overlay.remove());
    return {
        /** @param {boolean} isShown */
        show(isShown) {
            isWanted = isShown;
            place();
        },
    };
}
