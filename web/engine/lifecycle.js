import { importPart, once } from './assets.js';
import { Context } from './context.js';
import { followFishKeys } from './fish_steering.js';
import { followKeys } from './keys.js';
import { Fragment, readLink } from './link.js';
import { followPointer } from './pointer.js';
import { Screen } from './screen.js';
import { Viewer } from './viewer.js';

/** @import { Lab } from './lab.js' */

/** Within this much of the window an element starts; beyond it, it gives up its context. */
const nearMargin = '50%';

/** Starts an element when it comes near the window, and lets go of what it can when it leaves. */
export class Lifecycle {
    isStarted = false;
    /** Settles when the first picture is drawn or can't be. A retry replaces it. */
    ready = Promise.resolve();

    #lab;
    #isNear = false;
    #connection = new AbortController();
    #settleReady = { resolve() {}, reject(/** @type {unknown} */ _error) {} };
    /** @type {Promise<(() => void) | null>} */
    #controls = Promise.resolve(null);

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
        this.fragment = new Fragment(lab);
        this.#renewReady();
    }

    connect() {
        const lab = this.#lab;
        const { signal } = this.#connection = new AbortController();
        // Vertical swipes on an embedded picture scroll its page.
        lab.canvas.style.touchAction = lab.ownsPage ? 'none' : 'pan-y';
        this.#watch(signal, nearMargin, isNear => this.#setNear(isNear));
        this.#watch(signal, '0px', (isVisible) => {
            this.#isVisible = isVisible;
            this.#showOrHide();
        });
        addEventListener('hashchange', () => lab.ownsPage && this.#restore(), { signal });
        this.#whenBooted(() => followKeys(lab, signal));
        followFishKeys(lab, signal);
    }

    disconnect() {
        this.#connection.abort();
        this.#isVisible = false;
        this.#showOrHide();
        this.#setNear(false);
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
        lab.viewer = await Viewer.create();
        lab.schema = new Map(lab.viewer.rows.map(row => [row.key, row]));
        lab.context = new Context(lab.viewer, lab.canvas, state => this.#followContext(state));
        lab.screen = new Screen(lab);
        followPointer(lab);
        lab.apply(this.#readSettings());
        lab.on('change', () => this.fragment.write());
        this.#showOrHide();
        for (const task of this.#afterBoot.splice(0)) task();
    });

    /** Gets as far as the first picture. */
    start = once(async () => {
        const lab = this.#lab;
        try {
            await this.boot();
            this.isStarted = true;
            await Promise.all([this.acquireContext().then(() => lab.settle()), this.#updateControls()]);
            await this.#checkAuthorsShader();
            await this.acquireContext();
            await lab.screen.drawQuickly();
            lab.emit('fatal', null);
            this.#settleReady.resolve();
        } catch (error) {
            this.#fail(error);
            throw error;
        }
    });

    /** An element far from the window gets a context for its task, and gives it up again soon after. */
    async acquireContext() {
        await this.#lab.context.acquire();
        if (!this.#isNear) this.#releaseAfter(1000);
    }

    #isVisible = false;
    #releaseTimer = 0;
    /** @type {(() => void)[]} */
    #afterBoot = [];

    /** @param {() => void} task */
    #whenBooted(task) {
        if (this.#lab.viewer) return task();
        this.#afterBoot.push(task);
        this.boot().catch(error => this.#fail(error));
    }

    #renewReady() {
        this.ready = new Promise((resolve, reject) => this.#settleReady = { resolve, reject });
        this.ready.catch(() => {}); // The element shows the failure itself.
    }

    /** @param {any} error */
    #fail(error) {
        this.#settleReady.reject(error);
        const retry = () => {
            this.#lab.emit('fatal', null);
            this.#renewReady();
            this.start().catch(() => {});
        };
        this.#lab.emit('fatal', { text: error.message, retry: error.retryable ? retry : undefined });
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
        if (shader !== lab.authorValues['custom.source'] || !lab.viewer.text('checkShader', shader)) return;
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

    /**
     * @param {AbortSignal} signal
     * @param {string} rootMargin
     * @param {(isInside: boolean) => void} onChange
     */
    #watch(signal, rootMargin, onChange) {
        const observer = new IntersectionObserver((entries) => {
            if (!signal.aborted) onChange(entries[entries.length - 1].isIntersecting);
        }, { rootMargin });
        observer.observe(this.#lab.element);
        signal.addEventListener('abort', () => observer.disconnect());
    }

    #showOrHide() {
        const { screen } = this.#lab;
        if (!screen) return;
        screen.isVisible = this.#isVisible;
        screen.wake();
    }

    /** @param {boolean} isNear */
    #setNear(isNear) {
        this.#isNear = isNear;
        clearTimeout(this.#releaseTimer);
        if (!isNear) this.#releaseAfter(0);
        else if (!this.isStarted) this.start().catch(() => {});
        else if (this.#lab.context.gl) this.#lab.attempt(this.acquireContext());
    }

    /** @param {number} delay */
    #releaseAfter(delay) {
        clearTimeout(this.#releaseTimer);
        this.#releaseTimer = window.setTimeout(() => this.#lab.exclusively(async () => {
            if (!this.#isNear) this.#lab.context?.release();
        }), delay);
    }

    /** @param {'ready' | 'lost'} state */
    #followContext(state) {
        const lab = this.#lab;
        lab.screen.invalidate();
        if (state === 'ready') return lab.dismiss('context');
        lab.notify({
            id: 'context',
            kind: 'warning',
            text: 'The browser took away the graphics context. The picture returns when it gives it back.',
            action: { label: 'Retry', run: () => lab.context.restore() },
        });
    }
}
