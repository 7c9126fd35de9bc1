import { Lab } from './engine/lab.js';

/** @import { Values } from './engine/viewer.js' */

/** The `<shade-lab>` element: the public interface, and nothing else. See docs/embedding.md. */
export class ShadeLab extends HTMLElement {
    static observedAttributes = ['settings', 'controls'];

    #lab = new Lab(this);

    connectedCallback() {
        this.#lab.lifecycle.connect();
    }

    disconnectedCallback() {
        this.#lab.lifecycle.disconnect();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
        this.#lab.lifecycle.followAttribute(name);
    }

    /** Resolves once the first picture is drawn. */
    get ready() {
        return this.#lab.lifecycle.ready;
    }

    /** @returns {Values} */
    get() {
        return { ...this.#lab.values };
    }

    /** @param {Values} changes */
    set(changes) {
        return this.#lab.set(changes);
    }

    /**
     * @param {string | URL | File | Iterable<File>} source
     * @param {{signal?: AbortSignal}} [options]
     */
    open(source, options) {
        return this.#lab.open(source, options);
    }

    /**
     * @param {number} x In fractions of the picture, from its top left.
     * @param {number} y
     */
    probe(x, y) {
        return this.#lab.probe(x, y);
    }

    /**
     * @param {'fish.color' | 'fish.height' | 'floor.normal'} name
     * @param {Blob} file
     */
    setTexture(name, file) {
        return this.#lab.setTexture(name, file);
    }

    frame() {
        return this.#lab.frame();
    }

    /** @param {import('./engine/export.js').ExportOptions} [options] */
    exportImage(options) {
        return this.#lab.exportImage(options);
    }

    /** @param {import('./engine/export.js').ExportOptions} [options] */
    exportSvg(options) {
        return this.#lab.exportSvg(options);
    }
}
