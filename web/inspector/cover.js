import { arrows } from '../engine/keys.js';
import { adoptStyles, h } from '../ui/dom.js';
import coverCss from './cover.css';

/**
 * @import { Services } from '../engine/services.js'
 *
 * @typedef {[x: number, y: number, width: number, height: number]} Box In the canvas's pixels.
 * @typedef {{role: string, name: string, text: string, isOn?: boolean, box: Box}} Part
 * @typedef {{box: Box, cursor: number, canScroll: boolean, parts: Part[]}} Layout
 * @typedef {(input: (wasm: import('#bridge/inspector.js').Instance) => void) => void} Send
 */

/** By ImGuiMouseCursor. */
const cursors = ['default', 'text', 'move', 'ns-resize', 'ew-resize', 'nesw-resize', 'nwse-resize', 'pointer'];
/** How far a key moves the pointer, or scrolls, in CSS pixels. */
const keySteps = { arrow: 3, page: 120 };

/**
 * A transparent element over Dear ImGui's window. It takes the input there, which so never reaches the camera, and
 * has a child for each of the window's parts, for keyboards and screen readers.
 */
export class Cover {
    #host;
    #settings;
    #commands;
    #send;
    #element = h('div', { 'class': 'inspector', 'role': 'group', 'aria-label': 'Inspector window' });
    /** @type {Map<string, HTMLElement>} */
    #parts = new Map();
    /** Where the arrow keys have moved the pointer, from the middle of the part that has the focus. */
    #keyOffset = [0, 0];
    #canScroll = false;

    /**
     * @param {Pick<Services, 'host' | 'settings' | 'commands'>} services
     * @param {Send} send
     */
    constructor({ host, settings, commands }, send) {
        this.#host = host;
        this.#settings = settings;
        this.#commands = commands;
        this.#send = send;
        adoptStyles(host.root, coverCss);
        this.#followPointer();
        this.#followKeys();
    }

    /**
     * @param {Layout} layout
     * @param {HTMLElement | null} dock Where the window is shown, if not on the picture.
     */
    show({ box, cursor, canScroll, parts }, dock) {
        this.#canScroll = canScroll;
        const element = this.#element;
        const holder = dock ?? this.#host.stage;
        if (element.parentNode !== holder) {
            this.#remove(element);
            holder.append(element);
        }
        this.#place(element, box, [0, 0]);
        element.style.cursor = cursors[cursor] ?? '';
        this.#host.stage.classList.toggle('inspected', !dock);
        if (!dock) this.#cutHole();

        // A part keeps its element, and so the focus.
        const before = this.#parts;
        this.#parts = new Map(parts.map((part) => {
            const key = `${part.role} ${part.name}`;
            return [key, this.#showPart(before.get(key) ?? makePart(part), part, box)];
        }));
        for (const [key, child] of before) if (!this.#parts.has(key)) this.#remove(child);
        for (const [index, child] of [...this.#parts.values()].entries())
            if (!child.parentNode) element.insertBefore(child, element.children[index]);
    }

    hide() {
        this.#remove(this.#element);
        this.#host.stage.classList.remove('inspected');
    }

    /** Tells cover.css where the window is. */
    #cutHole() {
        const [{ stage }, { values }] = [this.#host, this.#settings];
        for (const name of ['left', 'top', 'width', 'height'])
            stage.style.setProperty(`--hole-${name}`, this.#element.style.getPropertyValue(name));
        stage.style.setProperty('--divider-x', `${Number(values['compare.split']) * stage.clientWidth}px`);
    }

    /** @param {HTMLElement} element */
    #remove(element) {
        if (element.matches(':focus-within')) this.#host.canvas.focus({ preventScroll: true });
        element.remove();
    }

    /**
     * @param {HTMLElement} element
     * @param {Part} part
     * @param {Box} origin
     */
    #showPart(element, { role, text, isOn, box }, origin) {
        if (role === 'group') {
            if (element.textContent !== text) element.textContent = text;
            return element;
        }
        this.#place(element, box, origin);
        element.hidden = box[3] === 0; // Scrolled out of sight.
        if (isOn !== undefined) element.setAttribute('aria-pressed', `${isOn}`);
        return element;
    }

    /**
     * @param {HTMLElement} element
     * @param {Box} box
     * @param {number[]} origin
     */
    #place(element, [x, y, ...size], origin) {
        const { canvas } = this.#host;
        const scale = canvas.clientWidth / canvas.width;
        const [left, top, width, height] = [x - origin[0], y - origin[1], ...size].map(length => `${length * scale}px`);
        Object.assign(element.style, { left, top, width, height });
    }

    /**
     * @param {number} x As a mouse event's clientX.
     * @param {number} y
     * @param {boolean} isDown
     */
    #move(x, y, isDown, isTouch = false) {
        const { canvas } = this.#host;
        const holder = this.#element.parentElement ?? canvas;
        const box = holder.getBoundingClientRect();
        const scale = canvas.width / canvas.clientWidth * holder.offsetWidth / box.width;
        this.#send(wasm => wasm.movePointer((x - box.left) * scale, (y - box.top) * scale, isDown, isTouch));
    }

    #followPointer() {
        const element = this.#element;
        /** @type {number | null} */
        let heldId = null;
        /** @param {PointerEvent} event */
        const move = event => this.#move(event.clientX, event.clientY, heldId !== null, event.pointerType === 'touch');

        element.addEventListener('pointerdown', (event) => {
            if (event.button !== 0 || !event.isPrimary) return;
            heldId = null;
            move(event); // A finger arrives with no move before it.
            element.setPointerCapture(heldId = event.pointerId);
            move(event);
        });
        element.addEventListener('pointermove', (event) => {
            if (!element.hasPointerCapture(heldId ?? event.pointerId)) heldId = null;
            if (heldId === null ? event.pointerType !== 'touch' : event.pointerId === heldId) move(event);
        });
        for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
            element.addEventListener(type, (event) => {
                if (event.pointerId !== heldId) return;
                heldId = null;
                if (type === 'pointerup') move(event);
                else this.#send(wasm => wasm.removePointer());
            });
        }
        // What a finger last touched stays on show.
        element.addEventListener('pointerleave', (event) => {
            if (event.pointerType !== 'touch') this.#send(wasm => wasm.removePointer());
        });
        // The focus stays where it is, so that the arrow keys still steer.
        for (const type of ['mousedown', 'contextmenu'])
            element.addEventListener(type, event => event.preventDefault());
        element.addEventListener('wheel', (event) => {
            if (!this.#canScroll) return; // The page around it may.
            event.preventDefault();
            this.#move(event.clientX, event.clientY, heldId !== null);
            this.#scroll(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30));
        }, { passive: false });
    }

    /** @param {number} distance In CSS pixels. */
    #scroll(distance) {
        this.#send(wasm => wasm.scrollBy(distance * devicePixelRatio));
    }

    /** The keys work a pointer, since that is all that the window knows. */
    #followKeys() {
        const element = this.#element;
        /** @type {(target: EventTarget | null, isDown: boolean) => void} */
        const pointAt = (target, isDown) => {
            const box = /** @type {HTMLElement} */ (target).getBoundingClientRect();
            const [x, y] = this.#keyOffset = this.#keyOffset.map((offset, axis) => {
                const reach = [box.width, box.height][axis] / 2 - 1;
                return Math.min(Math.max(offset, -reach), reach);
            });
            this.#move(box.left + box.width / 2 + x, box.top + box.height / 2 + y, isDown);
        };
        /** @param {EventTarget | null} target */
        const click = (target) => {
            for (const isDown of [false, true, false]) pointAt(target, isDown);
        };

        element.addEventListener('focusin', (event) => {
            this.#keyOffset = [0, 0];
            pointAt(event.target, false);
        });
        // The parts let the pointer through, so only a keyboard or a screen reader can click one.
        element.addEventListener('click', event => event.target !== element && click(event.target));
        element.addEventListener('keydown', (event) => {
            const { key, shiftKey, target } = event;
            if (event.ctrlKey || event.metaKey || event.altKey) return;
            if (key in arrows) {
                if (shiftKey) pointAt(target, true);
                this.#keyOffset[0] += keySteps.arrow * arrows[key][0];
                this.#keyOffset[1] -= keySteps.arrow * arrows[key][1];
                pointAt(target, shiftKey);
                pointAt(target, false);
            } else if (key === 'Enter' || key === ' ') {
                click(target);
            } else if (key === 'PageUp' || key === 'PageDown') {
                const box = element.getBoundingClientRect();
                this.#move(box.left + 4, box.top + box.height / 2, false);
                this.#scroll(key === 'PageUp' ? -keySteps.page : keySteps.page);
            } else if (key === 'Escape') {
                this.#commands.change({ inspector: false });
            } else {
                return;
            }
            event.preventDefault();
            event.stopPropagation();
        });
    }
}

/** @param {Part} part */
function makePart({ role, name }) {
    const isText = role === 'group';
    return h('div', { role, 'aria-label': name, 'class': isText ? 'unseen' : 'part', 'tabindex': !isText && 0 });
}
