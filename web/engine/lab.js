import viewerModule from '#bridge/viewer.js';

import { followSettings, mountFrame } from '../ui/frame.js';
import { createHost } from '../ui/host.js';
import { importPart, once } from './assets.js';
import { Fragment } from './fragment.js';
import { Jobs } from './jobs.js';
import { followKeys } from './keys.js';
import { Notices } from './notices.js';
import { Startup } from './startup.js';
import { Visibility } from './visibility.js';
import { shareModule } from './wasm.js';
import { wire } from './wiring.js';

/** @import { Services } from './services.js' */

const createViewer = shareModule(viewerModule);

/**
 * Elements with loading="eager" start one after another, so that those in view come first.
 * @type {Promise<unknown>}
 */
let eagerStarts = Promise.resolve();

/** Ties an element to its engine: its attributes, its events and its place in the page. Only the element knows it. */
export class Lab {
    /**
     * There once the WebAssembly has arrived.
     * @type {Services | null}
     */
    services = null;

    #host;
    #notices = new Notices();
    #jobs = new Jobs();
    #visibility = new Visibility();
    #startup = new Startup(this.#notices, () => this.#drawFirst());
    #connection = new AbortController();
    /** @type {(() => void)[]} */
    #afterBoot = [];
    /** @type {Promise<(() => void) | null>} */
    #controls = Promise.resolve(null);
    #restore = () => {};

    /** @param {HTMLElement} element */
    constructor(element) {
        this.#host = createHost(element);
        mountFrame({ host: this.#host, notices: this.#notices, jobs: this.#jobs });
        this.#visibility.on('isNear', isNear => isNear && this.#startup.begin());
        this.#jobs.on('report', detail => element.dispatchEvent(new CustomEvent('progress', { detail })));
    }

    get ready() {
        return this.#startup.ready;
    }

    /**
     * Makes a call at once if the engine is there, and otherwise as it arrives, in the order asked.
     * @template T
     * @param {(services: Services) => T | Promise<T>} call
     * @returns {Promise<T>}
     */
    async use(call) {
        if (this.services) return call(this.services);
        return new Promise((resolve, reject) => {
            const task = () => resolve(this.use(call));
            this.#afterBoot.push(task);
            this.#boot().catch((error) => {
                this.#afterBoot = this.#afterBoot.filter(other => other !== task);
                reject(error);
            });
        });
    }

    connect() {
        const host = this.#host;
        const { signal } = this.#connection = new AbortController();
        // Vertical swipes on an embedded picture scroll its page.
        host.canvas.style.touchAction = host.ownsPage ? 'none' : 'pan-y';
        this.#visibility.follow(host.element, signal);
        addEventListener('online', () => this.#visibility.isNear && this.#startup.retry(), { signal });
        addEventListener('hashchange', () => host.ownsPage && this.#restore(), { signal });
        addEventListener('beforeprint', () => this.#startup.begin(), { signal });
        if (host.element.getAttribute('loading') === 'eager')
            eagerStarts = eagerStarts.then(() => (signal.aborted ? undefined : this.#startup.begin()));

        this.#reviewControls();
        if (this.services) return followKeys(this.services, signal);
        this.#afterBoot.push(() => this.services && followKeys(this.services, signal));
        this.#boot().catch(() => {}); // Starting tries again, and reports a failure.
    }

    disconnect() {
        this.#connection.abort();
        this.#reviewControls();
    }

    /** @param {string} name */
    followAttribute(name) {
        if (name === 'settings') this.#restore();
        else if (this.services) this.#notices.attempt(this.#updateControls(this.services));
    }

    /** The controls listen to the document, which would keep a removed element alive. A mere move leaves them. */
    #reviewControls() {
        if (this.services?.needs.isStarted) this.#notices.attempt(this.#updateControls(this.services));
    }

    /** Fetches the WebAssembly and reads the first settings. */
    #boot = once(async () => {
        const [host, visibility, startup] = [this.#host, this.#visibility, this.#startup];
        const viewer = await createViewer();
        const services = wire({ host, notices: this.#notices, jobs: this.#jobs, viewer, visibility, startup });
        const { settings, links } = services;
        const fragment = new Fragment(services);
        const readScene = () => links.read(fragment.read(), host.element.getAttribute('settings') ?? '');

        const first = readScene();
        settings.apply(first.values, { isUndoable: false });
        links.present(first);
        fragment.follow();
        settings.on('change', changed =>
            host.element.dispatchEvent(new CustomEvent('change', { detail: { ...changed } })));
        this.#restore = () => {
            const scene = readScene();
            // A link can't name a local file, so one that names no model leaves the file open.
            links.restore(scene, { keepsModel: settings.values.model === 'file' && !scene.namesModel })
                .then(() => fragment.write());
        };

        this.services = services;
        followSettings(services);
        for (const task of this.#afterBoot.splice(0)) task();
        return services;
    });

    async #drawFirst() {
        const services = await this.#boot();
        const { commands, needs, screen } = services;
        needs.isStarted = true;
        await Promise.all([needs.acquireContext().then(() => needs.settle()), this.#updateControls(services)]);
        await needs.acquireContext();
        commands.dropBadShaders();
        await screen.drawQuickly();
    }

    /** @param {Services} services */
    #updateControls(services) {
        return this.#controls = this.#controls.catch(() => null).then(async (unmount) => {
            const { element } = this.#host;
            if ((element.isConnected && element.hasAttribute('controls')) === !!unmount) return unmount;
            if (unmount) return unmount() ?? null;
            return (await importPart('the controls', () => import('../ui/controls.js'))).mountControls(services);
        });
    }
}
