import { Emitter } from './emitter.js';

/**
 * @import { Services } from './services.js'
 * @typedef {{x: number, y: number}} Point In CSS pixels from the lower left corner, which is how the camera counts.
 */

/** A press that moves less than this, in CSS pixels, is a click. A finger rolls as it lifts; iOS allows it 10. */
const slop = { mouse: 4, other: 10 };
const zoomPerWheelPixel = 0.0015;
/** A trackpad's pinch arrives as wheel events with Ctrl held and far smaller steps. */
const zoomPerPinchPixel = 0.01;

/** @typedef {{pinch: undefined}} Events */

/**
 * Mouse, pen and touch on the picture: turn, pan, zoom, and the screen's 'tap' event.
 * @extends {Emitter<Events>}
 */
export class Pointer extends Emitter {
    #services;
    /** @type {Map<number, Point>} */
    #pressed = new Map();
    /** @type {'undecided' | 'dragging' | 'elsewhere'} Elsewhere: the press belongs to something on the picture. */
    #gesture = 'undecided';

    /** @param {Pick<Services, 'host' | 'viewer' | 'camera' | 'screen'>} services */
    constructor(services) {
        super();
        const { host: { canvas, stage } } = this.#services = services;
        canvas.addEventListener('pointerdown', (event) => {
            canvas.setPointerCapture(event.pointerId);
            this.#press(event, 'undecided');
        });
        stage.addEventListener('pointermove', event => this.#move(event));
        stage.addEventListener('pointerup', event => this.#lift(event));
        stage.addEventListener('pointercancel', event => this.#lift(event));
        canvas.addEventListener('contextmenu', event => event.preventDefault());
        this.#followWheel();
    }

    /**
     * Lets a finger that has pressed a handle on the picture be one of a pinch.
     * @param {PointerEvent} event Its 'pointerdown'.
     */
    adopt(event) {
        if (event.pointerType === 'touch') this.#press(event, 'elsewhere');
    }

    /**
     * @param {MouseEvent} event
     * @returns {Point}
     */
    #locate(event) {
        const box = this.#services.host.canvas.getBoundingClientRect();
        return { x: event.clientX - box.left, y: box.bottom - event.clientY };
    }

    /**
     * @param {PointerEvent} event
     * @param {'undecided' | 'elsewhere'} gesture
     */
    #press(event, gesture) {
        // A first finger means that all others are up, even one whose handle vanished under it.
        if (event.isPrimary) this.#pressed.clear();
        this.#pressed.set(event.pointerId, this.#locate(event));
        this.#gesture = this.#pressed.size > 1 ? 'dragging' : gesture;
        this.#services.screen.isHeld = true;
        if (this.#pressed.size > 1) this.emit('pinch', undefined);
    }

    /** @param {PointerEvent} event */
    #move(event) {
        const { host, viewer, camera } = this.#services;
        const from = this.#pressed.get(event.pointerId);
        if (!from) return;
        const to = this.#locate(event);
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        if (this.#gesture === 'undecided') {
            // The browser sends a few moves before it takes a vertical swipe for scrolling.
            const isScrolling = event.pointerType === 'touch' && !host.ownsPage && Math.abs(dy) > Math.abs(dx);
            if (isScrolling || Math.hypot(dx, dy) < (event.pointerType === 'mouse' ? slop.mouse : slop.other)) return;
            this.#gesture = 'dragging';
        }
        this.#pressed.set(event.pointerId, to);
        if (this.#gesture === 'elsewhere') return;
        if (!host.canvas.hasPointerCapture(event.pointerId)) host.canvas.setPointerCapture(event.pointerId);

        const other = [...this.#pressed.values()].find(point => point !== to);
        if (other) {
            const [before, after] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
            camera.move(viewer.panBy, dx / 2, dy / 2);
            camera.move(viewer.zoomAt, (to.x + other.x) / 2, (to.y + other.y) / 2, after / before);
        } else {
            const isPanning = event.buttons > 1 || event.shiftKey || event.ctrlKey || event.metaKey;
            camera.move(isPanning ? viewer.panBy : viewer.turnBy, dx, dy);
        }
    }

    /** @param {PointerEvent} event */
    #lift(event) {
        const { host: { canvas }, screen } = this.#services;
        const pressed = this.#pressed.get(event.pointerId);
        if (!pressed) return;
        this.#pressed.delete(event.pointerId);
        screen.isHeld = this.#pressed.size > 0;
        if (event.type === 'pointercancel' || this.#gesture !== 'undecided' || event.button !== 0) return;
        screen.emit('tap', { x: pressed.x / canvas.clientWidth, y: 1 - pressed.y / canvas.clientHeight });
    }

    #followWheel() {
        const { host, viewer, camera } = this.#services;
        // In someone else's page the wheel scrolls, unless Ctrl is held or the pointer has stayed since a click.
        let isEngaged = false;
        host.canvas.addEventListener('pointerdown', () => isEngaged = true);
        host.canvas.addEventListener('pointerleave', () => isEngaged = false);

        host.canvas.addEventListener('wheel', (event) => {
            if (!host.ownsPage && !event.ctrlKey && !event.metaKey && !isEngaged) return;
            event.preventDefault();
            const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
            const isPinch = event.ctrlKey && Math.abs(pixels) < 30;
            const { x, y } = this.#locate(event);
            camera.move(viewer.zoomAt, x, y, Math.exp(-pixels * (isPinch ? zoomPerPinchPixel : zoomPerWheelPixel)));
        }, { passive: false });
    }
}
