import { Emitter } from './emitter.js';
import { nextTask } from './tasks.js';

/** @import { Services } from './services.js' */

/** The viewer draws into its own buffers, so the canvas needs no depth or multisampling. */
const attributes = { alpha: true, antialias: false, depth: false, preserveDrawingBuffer: true };
/** A browser that won't give a context back says nothing. */
const patienceMs = 15000;

/** @typedef {{ready: undefined}} Events */

/**
 * One canvas's WebGL context, through being made, given up, lost and restored.
 * @extends {Emitter<Events>}
 */
export class Context extends Emitter {
    /** @type {WebGL2RenderingContext | null} */
    gl = null;
    /** The longest side of a texture, a renderbuffer and the viewport. */
    largestSide = 4096;
    /** Counts losses, so that work which spans several tasks can tell that its objects are gone. */
    generation = 0;
    /** Given up by us, rather than taken by the browser. */
    isReleased = false;

    #viewer;
    #canvas;
    #notices;
    #isAttached = false;
    /** @type {WEBGL_lose_context | null} */
    #switch = null;
    /** @type {Promise<unknown>} */
    #whenLost = Promise.resolve();
    /** @type {Promise<unknown> | null} */
    #restoring = null;

    /** @param {Pick<Services, 'viewer' | 'notices'> & {canvas: HTMLCanvasElement}} parts */
    constructor({ viewer, notices, canvas }) {
        super();
        this.#viewer = viewer;
        this.#canvas = canvas;
        this.#notices = notices;
        canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault(); // Or it could never come back.
            this.#detach();
            if (!this.isReleased) this.#reportLoss();
        });
        canvas.addEventListener('webglcontextrestored', () => this.#attach());
    }

    get isReady() {
        return this.#isAttached && !this.gl?.isContextLost();
    }

    /** Makes the context, or takes it back after `release`. Rejects while the browser withholds it. */
    async acquire() {
        if (!this.gl) this.#create();
        else if (this.isReleased) await this.restore();
        this.check();
    }

    /** Browsers allow a page only a few contexts. */
    release() {
        if (!this.isReady || !this.#switch) return;
        this.isReleased = true;
        this.#detach();
        this.#whenLost = this.#nextEvent('webglcontextlost');
        this.#switch.loseContext();
    }

    /** Asks for a lost context back. */
    restore() {
        return this.#restoring ??= this.#whenLost.then(async () => {
            // The browser allows it only once the loss event has been through all its listeners.
            await new Promise(resolve => setTimeout(resolve));
            const restored = this.#nextEvent('webglcontextrestored');
            this.#switch?.restoreContext();
            await restored;
            this.#restoring = null;
        });
    }

    /** Throws unless the context is there, and is the one of that `generation`. */
    check(generation = this.generation) {
        if (this.isReady && generation === this.generation) return;
        throw Object.assign(new Error('The browser took away the graphics context.'), { retryable: true });
    }

    /** Resolves when the GPU has done all that was asked of it so far, without stalling a page in view. */
    async finish() {
        const { gl, generation } = this;
        const fence = this.isReady && gl?.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
        if (!gl || !fence) return;
        gl.flush();
        const isCurrent = () => this.isReady && generation === this.generation;
        // A hidden page has slow timers and no frames, and nobody to notice if its next call blocks.
        if (document.hidden) await nextTask();
        while (!document.hidden && isCurrent() && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
            await new Promise(resolve => setTimeout(resolve));
        if (isCurrent()) gl.deleteSync(fence);
    }

    #reportLoss() {
        const retry = async () => {
            await this.restore();
            if (!this.isReady && !this.isReleased) this.#reportLoss();
        };
        this.#notices.show({
            id: 'context',
            kind: 'warning',
            text: 'The browser took away the graphics context. The picture returns when it gives it back.',
            action: { label: 'Retry', run: retry },
        });
    }

    /** @param {string} type */
    #nextEvent(type) {
        return new Promise((resolve) => {
            const done = () => {
                clearTimeout(timer);
                this.#canvas.removeEventListener(type, done);
                resolve(undefined);
            };
            const timer = setTimeout(done, patienceMs);
            this.#canvas.addEventListener(type, done);
        });
    }

    #create() {
        const gl = /** @type {WebGL2RenderingContext | null} */ (this.#canvas.getContext('webgl2', attributes));
        if (!gl) {
            throw new Error('Shadelab needs WebGL2, which this browser lacks or has turned off. '
                + 'Turn on its hardware acceleration, or use a recent Chrome, Edge, Firefox or Safari.');
        }
        this.gl = gl;
        this.#switch = gl.getExtension('WEBGL_lose_context');
        const { GL } = this.#viewer;
        GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2 }));
        this.#attach();
    }

    #attach() {
        const { gl } = this;
        if (!gl || gl.isContextLost()) return;
        const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map(name => gl.getParameter(name));
        this.largestSide = Math.min(...limits, ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
        // Extensions don't survive a loss.
        const filter = gl.getExtension('EXT_texture_filter_anisotropic');
        const anisotropy = filter ? Math.min(8, gl.getParameter(filter.MAX_TEXTURE_MAX_ANISOTROPY_EXT)) : 1;
        this.#viewer.attachContext(Math.min(4, gl.getParameter(gl.MAX_SAMPLES)), anisotropy);
        this.#isAttached = true;
        this.isReleased = false;
        this.#notices.dismiss('context');
        this.emit('ready', undefined);
    }

    #detach() {
        this.#isAttached = false;
        this.generation++;
        this.#viewer.detachContext();
    }
}
