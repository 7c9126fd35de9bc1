import { h } from '../ui/dom.js';

/** The most of the element's height that it takes. What is left to the canvas is then enough to draw it on. */
const mostShare = 0.42;

/**
 * A place for the window that is off the picture. Dear ImGui can draw only on the picture's canvas, which has the
 * textures, so the window is copied from there, and the picture shown again without it.
 */
export class Dock {
    #host;
    #copy = h('canvas', { 'aria-hidden': 'true', 'width': 0, 'height': 0 });
    holder = h('div', {}, this.#copy);
    #element = h('div', { class: 'dock' }, this.holder);

    /** @param {import('../engine/services.js').Services['host']} host */
    constructor(host) {
        this.#host = host;
    }

    /** @returns {[number, number]} Its room, in the canvas's pixels. */
    open() {
        const { root, shell, mat, canvas } = this.#host;
        const parent = root.querySelector('.panel') ?? mat.parentElement;
        if (this.#element.parentNode !== parent) parent?.append(this.#element);
        const scale = canvas.width / canvas.clientWidth;
        const height = Math.min(mostShare * shell.clientHeight, 0.75 * (parent?.clientHeight ?? 0));
        return [Math.floor(this.#element.clientWidth * scale), Math.floor(height * scale)];
    }

    /** @param {import('./cover.js').Box} box Where the window has just been drawn. */
    takeWindow([x, y, width, height]) {
        const { canvas } = this.#host;
        const copy = this.#copy;
        if (copy.width !== width || copy.height !== height) Object.assign(copy, { width, height });
        const scale = canvas.clientWidth / canvas.width;
        Object.assign(copy.style, { width: `${width * scale}px`, height: `${height * scale}px` });
        // The window has a least width, which a narrow panel lacks.
        this.holder.style.scale = `${Math.min(1, this.#element.clientWidth / (width * scale))}`;
        copy.getContext('2d')?.drawImage(canvas, -x, -y);
    }

    hide() {
        this.#element.remove();
    }
}
