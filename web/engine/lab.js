import { mountFrame } from '../ui/frame.js';
import { importPart } from './assets.js';
import { Emitter } from './emitter.js';
import { Fish, fishFraming } from './fish.js';
import { Jobs } from './jobs.js';
import { Lifecycle } from './lifecycle.js';
import { writeLink } from './link.js';
import { Models } from './models.js';
import { Needs } from './needs.js';
import { Opener } from './opener.js';

/**
 * @import { Context } from './context.js'
 * @import { ExportOptions } from './export.js'
 * @import { Progress } from './jobs.js'
 * @import { Screen } from './screen.js'
 * @import { Row, Values, Viewer } from './viewer.js'
 *
 * @typedef {object} Notice
 * @property {string} text
 * @property {'info' | 'warning' | 'error'} kind
 * @property {{label: string, run: () => void}} [action]
 * @property {string} [id] A later notice with the same id replaces it.
 *
 * @typedef {object} Events
 * @property {Values} change The settings that changed; the first time, all of them.
 * @property {undefined} frame
 * @property {undefined} model `model` or `missing` changed.
 * @property {{x: number, y: number}} tap A click on the picture, in fractions from its top left.
 * @property {(Progress & {cancel: () => void}) | null} progress
 * @property {Notice} notice
 * @property {string} dismiss
 * @property {{text: string, retry?: () => void} | null} fatal
 */

const cameraPose = ['yaw', 'pitch', 'roll', 'zoom', 'panX', 'panY'].map(name => `camera.${name}`);

/**
 * One element's settings, and the hub through which its engine and its controls reach each other.
 * @extends {Emitter<Events>}
 */
export class Lab extends Emitter {
    /** @type {Map<string, Row>} */
    schema = new Map();
    /** @type {Values} */
    values = {};
    /**
     * Those of the `settings` attribute.
     * @type {Values}
     */
    authorValues = {};
    /**
     * A shader from a link or a file, which waits for the user's click.
     * @type {string | null}
     */
    heldShader = null;

    // These three exist once the WebAssembly has arrived, as it has by the first 'change' event.
    viewer = /** @type {Viewer} */ (/** @type {unknown} */ (null));
    context = /** @type {Context} */ (/** @type {unknown} */ (null));
    screen = /** @type {Screen} */ (/** @type {unknown} */ (null));

    jobs = new Jobs(this);
    needs = new Needs(this);
    models = new Models(this);
    opener = new Opener(this);
    fish = new Fish(this);

    /**
     * Changes that wait for a model.
     * @type {Set<Values>}
     */
    #waiting = new Set();

    /** @param {HTMLElement} element */
    constructor(element) {
        super();
        /** @type {(name: string, child: Node) => HTMLElement} */
        const wrap = (className, child) => {
            const box = Object.assign(document.createElement('div'), { className });
            box.append(child);
            return box;
        };
        this.element = element;
        this.root = element.attachShadow({ mode: 'open' });
        this.canvas = Object.assign(document.createElement('canvas'), { tabIndex: 0 });
        this.stage = wrap('stage', this.canvas);
        this.root.append(wrap('shell', wrap('view', this.stage)));
        this.lifecycle = new Lifecycle(this);
        mountFrame(this);
    }

    /** Whether the element is the page, and so may use its URL, its keys and the wheel. */
    get ownsPage() {
        return this.element.hasAttribute('fragment');
    }

    get model() {
        return this.models.info;
    }

    get missing() {
        return this.opener.missing;
    }

    // Settings

    /**
     * Applies all of `changes` or none.
     * @param {Values} changes
     */
    async set(changes) {
        if (typeof changes !== 'object' || !changes) throw new TypeError('set() takes an object of settings');
        const wanted = { ...changes };
        if (wanted.model === 'file') delete wanted.model;
        if (!this.viewer) await this.lifecycle.boot();
        this.viewer.stage(wanted);
        const shader = wanted['custom.source'];
        if (typeof shader === 'string' && shader !== this.values['custom.source']) {
            if (!this.context.isReady) await this.lifecycle.acquireContext();
            const log = this.viewer.checkShader(shader);
            const rule = 'custom.source must compile, as GLSL ES 3.00 that defines vec3 shade(Surface s)';
            if (log) throw Object.assign(new Error(`${rule}:\n${log}`), { log });
        }

        // A later call overrules one that is still waiting for its model.
        for (const earlier of this.#waiting) for (const key in wanted) delete earlier[key];
        if ('model' in wanted && wanted.model !== this.models.setting) {
            this.#waiting.add(wanted);
            await this.opener.load(`${wanted.model}`, wanted).finally(() => this.#waiting.delete(wanted));
            return this.needs.settleIfStarted();
        }
        if ('model' in wanted) this.models.cancel();
        const before = this.values;
        this.apply(wanted);
        try {
            await this.needs.settleIfStarted();
        } catch (error) {
            const untouched = Object.keys(wanted).filter(key => this.values[key] === wanted[key]);
            this.apply(Object.fromEntries(untouched.map(key => [key, before[key]])));
            throw error;
        }
    }

    /**
     * `set` for the page's own controls: a failure becomes a notice.
     * @param {Values} changes
     * @param {{moving?: boolean}} [options] `moving` while a slider is held.
     * @returns {Promise<void>}
     */
    change(changes, { moving = false } = {}) {
        if (this.screen) this.screen.isHeld = moving;
        return this.attempt(this.set(changes), () => this.change(changes));
    }

    /**
     * Applies changes that are known to be good and to need nothing loaded first.
     * @param {Values} changes
     */
    apply(changes) {
        this.viewer.commit(changes);
        this.announce();
    }

    /** Tells everyone what has changed in the viewer's settings. */
    announce() {
        const before = this.values;
        this.values = this.viewer.readSettings();
        const changed = Object.fromEntries(Object.entries(this.values).filter(([key, value]) => value !== before[key]));
        if (Object.keys(changed).length === 0) return;
        const isFirst = !('mode' in before);
        if (!isFirst && 'custom.source' in changed) {
            this.heldShader = null;
            this.dismiss('shader');
        }
        this.screen.invalidate();
        this.emit('change', changed);
        if (!isFirst) this.element.dispatchEvent(new CustomEvent('change', { detail: { ...changed } }));
    }

    /**
     * One step of the animations, which is no 'change'.
     * @param {number} seconds
     */
    animate(seconds) {
        this.viewer.advance(seconds);
        this.values = this.viewer.readSettings();
    }

    /**
     * @param {'turnBy' | 'panBy' | 'zoomAt' | 'fitModel' | 'moveFish'} move
     * @param {number[]} amounts In CSS pixels from the lower left.
     */
    moveCamera(move, ...amounts) {
        const [x, y, factor] = amounts;
        this.viewer[move](this.canvas.clientWidth || 1, this.canvas.clientHeight || 1, x, y, factor);
        this.announce();
    }

    resetCamera() {
        this.apply({ ...this.defaults(cameraPose), ...this.values.mode === 'fish' && fishFraming });
    }

    fit() {
        if (this.viewer.usesModel()) this.moveCamera('fitModel');
        else this.apply(fishFraming);
    }

    /** @returns {Values} */
    defaults(keys = [...this.schema.keys()]) {
        return Object.fromEntries(keys.map(key => [key, this.schema.get(key)?.default ?? '']));
    }

    /** The settings as they are now, animation included, as a fragment without its #. */
    link() {
        this.lifecycle.fragment.write();
        return writeLink(this);
    }

    // Pictures

    async frame() {
        await this.needs.prepareToDraw();
        await this.screen.drawFull();
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    async probe(x, y) {
        return (await importPart('the probe', () => import('../teach/probe.js'))).probe(this, x, y);
    }

    /** @param {ExportOptions} options */
    exportImage(options = {}) {
        return this.jobs.run(new AbortController(), options.signal, async (job) => {
            const { exportPng } = await importPart('the PNG writer', () => import('./png_export.js'));
            await this.needs.prepareToDraw();
            return this.jobs.exclusively(async () => {
                this.screen.isSuspended = true;
                this.screen.wake();
                try {
                    return await exportPng(this, options, job);
                } finally {
                    this.screen.isSuspended = false;
                    // The export's tiles have been through the textures that the inspector shows.
                    if (this.values.inspector) this.screen.invalidate();
                    this.screen.wake();
                }
            });
        });
    }

    /** @param {ExportOptions} options */
    exportSvg(options = {}) {
        return this.jobs.run(new AbortController(), options.signal, async (job) => {
            const { exportSvg } = await importPart('the SVG writer', () => import('./svg_export.js'));
            await this.needs.prepareToDraw();
            return exportSvg(this, options, job);
        });
    }

    // Files

    /**
     * @param {string | URL | File | Iterable<File>} source
     * @param {{signal?: AbortSignal}} [options]
     */
    open(source, options) {
        return this.opener.open(source, options?.signal);
    }

    /**
     * @param {string | File[]} source
     * @returns {Promise<unknown>}
     */
    tryOpen(source) {
        return this.attempt(this.open(source), () => this.tryOpen(source));
    }

    /** @param {Iterable<File>} files */
    addFiles(files) {
        return this.tryOpen(this.opener.withMoreFiles([...files]));
    }

    /**
     * @param {string} name
     * @param {Blob} file
     */
    setTexture(name, file) {
        return this.fish.setTexture(name, file);
    }

    // Notices

    /** @param {Notice} notice */
    notify(notice) {
        this.emit('notice', notice);
    }

    /** @param {string} id */
    dismiss(id) {
        this.emit('dismiss', id);
    }

    /**
     * Turns a failure, other than a cancellation, into a notice.
     * @template T
     * @param {Promise<T>} promise
     * @param {() => unknown} [retry] Offered when trying again may help.
     * @returns {Promise<T | undefined>}
     */
    attempt(promise, retry) {
        return promise.catch((error) => {
            const action = retry && error.retryable ? { label: 'Retry', run: retry } : undefined;
            if (error.name !== 'AbortError') this.notify({ id: 'failure', kind: 'error', text: error.message, action });
            return undefined;
        });
    }
}
