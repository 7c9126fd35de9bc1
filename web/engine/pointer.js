/** @import { Lab } from './lab.js' */

/** A press that moves less than this, in CSS pixels, is a click. */
const clickSlop = 4;
const zoomPerWheelPixel = 0.0015;
/** A trackpad's pinch arrives as wheel events with Ctrl held and far smaller steps. */
const zoomPerPinchPixel = 0.01;

/**
 * Mouse, pen and touch on the canvas: turn, pan, zoom, and the 'tap' event.
 * @param {Lab} lab
 */
export function followPointer(lab) {
    const { canvas } = lab;
    /** @type {Map<number, {x: number, y: number}>} */
    const pointers = new Map();
    let isDragging = false;

    /**
     * In CSS pixels from the lower left corner, which is how the camera counts.
     * @param {MouseEvent} event
     */
    const locate = (event) => {
        const box = canvas.getBoundingClientRect();
        return { x: event.clientX - box.left, y: box.bottom - event.clientY };
    };

    canvas.addEventListener('pointerdown', (event) => {
        canvas.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, locate(event));
        isDragging = pointers.size > 1;
        lab.screen.isHeld = true;
    });

    canvas.addEventListener('pointermove', (event) => {
        const from = pointers.get(event.pointerId);
        if (!from) return;
        const to = locate(event);
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        // The browser sends a few moves before it takes a vertical swipe for scrolling.
        const isScrolling = event.pointerType === 'touch' && !lab.ownsPage && Math.abs(dy) > Math.abs(dx);
        isDragging ||= !isScrolling && Math.hypot(dx, dy) >= clickSlop;
        if (!isDragging) return;
        pointers.set(event.pointerId, to);

        const other = [...pointers.values()].find(point => point !== to);
        if (other) {
            const [before, after] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
            lab.moveCamera('panBy', dx / 2, dy / 2);
            lab.moveCamera('zoomAt', (to.x + other.x) / 2, (to.y + other.y) / 2, after / before);
        } else {
            const isPanning = event.buttons > 1 || event.shiftKey || event.ctrlKey || event.metaKey;
            lab.moveCamera(isPanning ? 'panBy' : 'turnBy', dx, dy);
        }
    });

    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
        canvas.addEventListener(type, (event) => {
            if (!pointers.delete(event.pointerId)) return;
            lab.screen.isHeld = pointers.size > 0;
            if (type === 'pointercancel' || isDragging || event.button !== 0) return;
            const { x, y } = locate(event);
            lab.emit('tap', { x: x / canvas.clientWidth, y: 1 - y / canvas.clientHeight });
        });
    }

    canvas.addEventListener('contextmenu', event => event.preventDefault());

    // In someone else's page the wheel scrolls, unless Ctrl is held or the pointer has stayed since a click.
    let isEngaged = false;
    canvas.addEventListener('pointerdown', () => isEngaged = true);
    canvas.addEventListener('pointerleave', () => isEngaged = false);

    canvas.addEventListener('wheel', (event) => {
        if (!lab.ownsPage && !event.ctrlKey && !event.metaKey && !isEngaged) return;
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        const isPinch = event.ctrlKey && Math.abs(pixels) < 30;
        const { x, y } = locate(event);
        lab.moveCamera('zoomAt', x, y, Math.exp(-pixels * (isPinch ? zoomPerPinchPixel : zoomPerWheelPixel)));
    }, { passive: false });
}
