import { importPart, once } from './assets.js';
import { Context } from './context.js';
import { followFishKeys } from './fish_steering.js';
import { followKeys } from './keys.js';
import { Fragment, readLink } from './link.js';
import { followPointer } from './pointer.js';
import { Presence } from './presence.js';
import { Screen } from './screen.js';
import { createViewer } from './viewer.js';

/** @import { Lab } from './lab.js' */

/** Takes an element from its attributes to its first picture, and tries again if that fails. */
export class Lifecycle {
    isStarted = false;
    isStarting = false;
    /** Settles when the first picture is drawn or can't be. A retry replaces it. */
    ready = Promise.resolve();

    #lab;
    /** @type {{retryable?: boolean} | null} */
    #failure = null;
    /** @type {(() => void)[]} */
    #afterBoot = [];
    #connection = new AbortController();
    #settleReady = { resolve() {}, reject(/** @type {unknown} */ _error) {} };
    /** @type {Promise<(() => void) | null>} */
    #controls = Promise.resolve(null);

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
        this.fragment = new Fragment(lab);
        this.presence = new Presence(lab, () => this.start().catch(() => {}));
        this.#renewReady();
        // Another model or mode may not need the file that failed.
        lab.on('change', () => this.#retry());
    }

    connect() {
        const lab = this.#lab;
        const { signal } = this.#connection = new AbortController();
        // Vertical swipes on an embedded picture scroll its page.
        lab.canvas.style.touchAction = lab.ownsPage ? 'none' : 'pan-y';
        this.presence.follow(signal);
        addEventListener('online', () => this.presence.isNear && this.#retry(), { signal });
        addEventListener('hashchange', () => lab.ownsPage && this.#restore(), { signal });
        this.#whenBooted(() => followKeys(lab, signal));
        followFishKeys(lab, signal);
    }

    disconnect() {
        this.#connection.abort();
    }

    /** @param {string} name */
    followAttribute(name) {
        if (!this.#lab.viewer) return;
        if (name === 'settings') this.#restore();
        else this.#lab.attempt(this.#updateControls());
    }

    /** Fetches the WebAssembly and reads the first settings. */
    boot = once(async () => {
        const lab = this.#lab;
        lab.viewer = await createViewer();
        lab.schema = new Map(lab.viewer.rows.map(row => [row.key, row]));
        lab.context = new Context(lab.viewer, lab.canvas, state => this.#followContext(state));
        lab.screen = new Screen(lab);
        followPointer(lab);
        lab.apply(this.#readSettings());
        lab.on('change', () => this.fragment.write());
        for (const task of this.#afterBoot.splice(0)) task();
    });

    /** Gets as far as the first picture. */
    start = once(async () => {
        const lab = this.#lab;
        if (this.#failure) {
            this.#failure = null;
            this.#renewReady();
            lab.emit('fatal', null);
        }
        this.isStarting = true;
        try {
            await this.boot();
            this.isStarted = true;
            await Promise.all([this.acquireContext().then(() => lab.needs.settle()), this.#updateControls()]);
            await this.acquireContext();
            await this.#checkAuthorsShader();
            await lab.screen.drawQuickly();
            this.#settleReady.resolve();
        } catch (error) {
            this.#fail(error);
            throw error;
        } finally {
            this.isStarting = false;
        }
    });

    /** An element far from the window gets a context for its task, and gives it up again soon after. */
    acquireContext() {
        return this.presence.acquire();
    }

    /** @param {() => void} task */
    #whenBooted(task) {
        if (this.#lab.viewer) return task();
        this.#afterBoot.push(task);
        this.boot().catch(() => {}); // `start` tries again, and reports a failure.
    }

    #renewReady() {
        this.ready = new Promise((resolve, reject) => this.#settleReady = { resolve, reject });
        this.ready.catch(() => {}); // The element shows the failure itself.
    }

    /** @param {any} error */
    #fail(error) {
        this.#failure = error;
        this.#settleReady.reject(error);
        this.#lab.emit('fatal', { text: error.message, retry: error.retryable ? () => this.#retry() : undefined });
    }

    #retry() {
        if (this.#failure?.retryable) this.start().catch(() => {});
    }

    #readSettings() {
        const lab = this.#lab;
        lab.authorValues = readLink(lab, lab.element.getAttribute('settings') ?? '');
        return lab.opener.expandLink(this.fragment.read(), lab.authorValues);
    }

    #restore() {
        if (this.#lab.viewer) this.#lab.opener.restore(this.#readSettings()).then(() => this.fragment.write());
    }

    /** The first settings are applied before there is a context to compile with. */
    async #checkAuthorsShader() {
        const lab = this.#lab;
        const shader = lab.values['custom.source'];
        if (shader !== lab.authorValues['custom.source'] || !lab.viewer.checkShader(`${shader}`)) return;
        lab.apply(lab.defaults(['custom.source']));
        await lab.change({ 'custom.source': shader });
    }

    #updateControls() {
        const lab = this.#lab;
        return this.#controls = this.#controls.catch(() => null).then(async (unmount) => {
            if (lab.element.hasAttribute('controls') === !!unmount) return unmount;
            if (unmount) return unmount() ?? null;
            return (await importPart('the controls', () => import('../ui/controls.js'))).mountControls(lab);
        });
    }

    async #askForContext() {
        const { context } = this.#lab;
        await context.restore();
        if (!context.isReady && !context.isReleased) this.#followContext('lost');
    }

    /** @param {'ready' | 'lost'} state */
    #followContext(state) {
        const lab = this.#lab;
        lab.screen.invalidate();
        if (state === 'ready') {
            lab.dismiss('context');
            this.presence.review();
            return this.#retry();
        }
        lab.notify({
            id: 'context',
            kind: 'warning',
            text: 'The browser took away the graphics context. The picture returns when it gives it back.',
            action: { label: 'Retry', run: () => this.#askForContext() },
        });
    }
}
