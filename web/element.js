import { importPart } from './engine/assets.js';
import { Lab } from './engine/lab.js';
import { probeAt } from './engine/probing.js';
import { readLook } from './looks.js';

/**
 * @import { Values } from './engine/settings_store.js'
 * @import { ExportOptions } from './interface.js'
 */

/** The `<shade-lab>` element: the public interface, and nothing else. See docs/embedding.md. */
export class ShadeLab extends HTMLElement {
    static observedAttributes = ['settings', 'controls'];

    #lab = new Lab(this);

    connectedCallback() {
        this.#lab.connect();
    }

    disconnectedCallback() {
        this.#lab.disconnect();
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
        this.#lab.followAttribute(name);
    }

    /** Resolves once the first picture is drawn. */
    get ready() {
        return this.#lab.ready;
    }

    /** @returns {Values} */
    get() {
        return { ...this.#lab.services?.settings.values };
    }

    /** @param {Values} changes */
    set(changes) {
        const wanted = copy(changes);
        return this.#lab.use(({ commands }) => commands.set(wanted));
    }

    /**
     * @param {string | URL | File | Iterable<File>} source
     * @param {{signal?: AbortSignal}} [options]
     */
    open(source, options) {
        return this.#lab.use(({ opener }) => opener.open(source, options?.signal));
    }

    parts() {
        return this.#lab.use(({ jobs, needs, viewer }) =>
            jobs.run(job => needs.withSnapshot(() => viewer.describeParts(), job, { isDrawn: false })));
    }

    /** @param {{width?: number, height?: number}} [shape] */
    fit(shape) {
        return this.#lab.use(({ camera }) => camera.fit(shape));
    }

    /**
     * @param {number} x In fractions of the picture, from its top left.
     * @param {number} y
     */
    probe(x, y) {
        return this.#lab.use(services => probeAt(services, x, y));
    }

    /**
     * @param {string} name
     * @param {Blob} file
     */
    setTexture(name, file) {
        return this.#lab.use(({ textures }) => textures.set(name, file));
    }

    /** @param {Blob} [file] A screenshot. Without one, the user's shader is judged. */
    diagnose(file) {
        return this.#lab.use(async (services) => {
            const asked = { values: services.settings.values, drafts: new Map(services.settings.drafts) };
            const { diagnose } = await importPart('the diagnosis', () => import('./course/diagnose.js'));
            return diagnose(services, asked, file);
        });
    }

    frame() {
        return this.#lab.use(({ screen }) => screen.drawFull());
    }

    /** @param {ExportOptions} [options] */
    exportImage(options) {
        const request = copy(options);
        return this.#lab.use(({ exports }) => exports.image(request));
    }

    /** @param {ExportOptions} [options] */
    exportSvg(options) {
        const request = copy(options);
        return this.#lab.use(({ exports }) => exports.svg(request));
    }

    /** @param {ExportOptions} [options] */
    exportPdf(options) {
        const request = copy(options);
        return this.#lab.use(({ exports }) => exports.pdf(request));
    }

    /** @param {string} name */
    look(name) {
        return this.#lab.use(({ commands }) => commands.set(readLook(name)));
    }
}

/**
 * A call may have to wait for the engine, while its caller goes on to change the argument.
 * @template T
 * @param {T} argument
 * @returns {T}
 */
function copy(argument) {
    return argument && typeof argument === 'object' ? { ...argument } : argument;
}
