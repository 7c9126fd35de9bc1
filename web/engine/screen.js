import { Emitter } from './emitter.js';

/**
 * @import { Services } from './services.js'
 * @import { Visibility } from './visibility.js'
 *
 * @typedef {Pick<Services, 'host' | 'viewer' | 'settings' | 'models' | 'context' | 'needs' | 'notices'>
 *     & {visibility: Visibility, whenPainted: () => Promise<void>, expectsPainting: () => boolean}} Parts
 *
 * @typedef {object} Events
 * @property {undefined} due A new picture is wanted.
 * @property {undefined} frame A picture is on the canvas.
 * @property {boolean} hold
 * @property {{x: number, y: number}} tap A click on the picture, in fractions from its top left.
 */

/** A model whose full frame takes longer than this is drawn simplified while anything changes. */
const slowFrameMs = 30;
/** Stillness before the full model follows. Longer under a held pointer, which will likely move again. */
const restMs = { released: 150, held: 600 };
/** While a script waits for the picture at rest, no other is drawn for this long. */
const patienceMs = 250;
const uploadSliceBytes = 4 << 20;
/** As src/app/viewer.h numbers them. */
const steps = { whole: 0, surfaces: 1, ink: 2 };

/**
 * Draws on the canvas when something has changed, and never otherwise.
 * @extends {Emitter<Events>}
 */
export class Screen extends Emitter {
    /** How long the GPU took over the last picture. */
    frameMs = 0;
    /** Whether that picture was of the simplified model. */
    isDraft = false;

    #parts;
    #isHeld = false;
    #isSuspended = false;
    /** @type {'nothing' | 'overlay' | 'full' | 'picture'} */
    #due = 'nothing';
    #isBusy = false;
    #request = 0;
    #restTimer = 0;
    #fullFrameMs = Infinity;
    /** @type {number | null} */
    #lastStep = null;
    /** @type {[number, number] | null} */
    #exactSize = null;
    /** @type {{size: [number, number], generation: number, isDraft: boolean} | null} */
    #drawn = null;
    /** The size at which the viewer holds the surfaces of the next picture at rest, if it does. */
    #aheadSize = '';
    /** The share of the size asked for that the browser was willing to give the canvas. */
    #granted = 1;
    /** Whether a picture at rest is due to follow the last one. */
    #isRefining = false;
    /** How many calls of `drawFull` are waiting, and until when they hold other pictures back. */
    #awaited = { count: 0, until: 0 };

    /** @param {Parts} parts */
    constructor(parts) {
        super();
        const { host, settings, models, context, visibility } = this.#parts = parts;
        settings.on('change', () => this.invalidate());
        models.on('change', change => this.#followModel(change));
        context.on('ready', () => this.invalidate());
        visibility.on('isVisible', () => this.wake());
        const observer = new ResizeObserver(([entry]) => {
            const [box] = entry.devicePixelContentBoxSize ?? [];
            this.#exactSize = box ? [box.inlineSize, box.blockSize] : null;
            if (`${this.measure()}` !== `${this.#drawn?.size}`) this.invalidate();
        });
        try {
            observer.observe(host.canvas, { box: 'device-pixel-content-box' });
        } catch {
            observer.observe(host.canvas); // Safari
        }
    }

    /**
     * The picture's size in device pixels.
     * @returns {[number, number]}
     */
    measure() {
        const { host: { canvas }, context } = this.#parts;
        const rounded = [canvas.clientWidth, canvas.clientHeight].map(side => side * devicePixelRatio);
        // The observer's figure is exact, but lags behind a resize and ignores an emulated density.
        const isCurrent = this.#exactSize?.every((side, axis) => Math.abs(side - rounded[axis]) <= devicePixelRatio);
        const sides = (isCurrent && this.#exactSize) || rounded;
        const scale = Math.min(1, context.largestSide / Math.max(...sides)) * this.#granted;
        return [Math.max(1, Math.round(sides[0] * scale)), Math.max(1, Math.round(sides[1] * scale))];
    }

    /** Whether a pointer or a slider is held, and so will likely change the picture again. */
    get isHeld() {
        return this.#isHeld;
    }

    set isHeld(isHeld) {
        if (isHeld !== this.#isHeld) this.emit('hold', this.#isHeld = isHeld);
    }

    get isAnimated() {
        return this.#parts.viewer.isAnimated();
    }

    /** Whether the viewer has all that the settings call for, and no export has the GPU. */
    get canDraw() {
        return !this.#isSuspended && this.#parts.context.isReady && this.#parts.needs.isDrawable;
    }

    /** Whether a picture at rest is about to replace the one on the canvas. */
    get isBehind() {
        if (!this.#parts.visibility.isVisible || !this.canDraw || this.isAnimated) return false;
        return this.#isBusy || this.#due !== 'nothing' || this.#isRefining || !!this.#drawn?.isDraft;
    }

    /** Has the picture drawn again, soon. */
    invalidate() {
        this.#awaited.until = 0;
        this.#aheadSize = '';
        this.#due = 'picture';
        this.emit('due', undefined);
        this.wake();
    }

    /** Has the picture at rest drawn again, as the viewer has got something that makes it better. */
    refine() {
        if (this.#due !== 'picture' && !this.#isRefining) this.#due = 'full';
        this.wake();
    }

    /** Has what lies over the picture drawn again, soon. */
    invalidateOverlay() {
        if (this.#due === 'nothing') this.#due = 'overlay';
        this.wake();
    }

    /**
     * Leaves the GPU to an export.
     * @returns {() => void} Takes it back.
     */
    suspend() {
        this.#isSuspended = true;
        this.wake();
        return () => {
            this.#isSuspended = false;
            // The export's tiles have been through the textures that the inspector shows.
            if (this.#parts.settings.values.inspector) this.invalidate();
            else this.wake();
        };
    }

    /** Carries on, if something had held the drawing up. */
    wake() {
        const canDraw = this.#parts.visibility.isVisible && this.canDraw;
        if (!canDraw || !this.isAnimated) this.#lastStep = null;
        else this.#due = 'picture';
        if (!canDraw || this.#due === 'nothing') {
            cancelAnimationFrame(this.#request);
            this.#request = 0;
        } else if (!this.#isBusy) {
            this.#request ||= requestAnimationFrame(time => this.#tick(time));
        }
    }

    /** Resolves once the picture is on the canvas at full quality, wherever on the page the element is. */
    async drawFull() {
        const { settings, needs, notices } = this.#parts;
        const awaited = this.#awaited;
        // Calls that overlap are an animation, which needs every picture.
        if (awaited.count++ === 0 && !this.isAnimated) awaited.until = performance.now() + patienceMs;
        try {
            await needs.prepareToDraw();
            const painted = this.#parts.whenPainted();
            if (awaited.count === 1) notices.attempt(this.#drawAhead());
            await painted;
            await needs.prepareToDraw();
        } finally {
            awaited.count--;
            awaited.until = 0;
        }
        const drawing = notices.attempt(this.#draw(false, true, false));
        if (settings.values.inspector) await drawing;
    }

    /** Shows a picture as soon as can be, simplified if the model is large. */
    async drawQuickly() {
        const isDraft = this.#isHeavy();
        const waitsForGpu = isDraft || this.#parts.models.isPreview;
        const drawing = this.#draw(isDraft, !waitsForGpu, true);
        if (waitsForGpu) await drawing;
        else this.#parts.notices.attempt(drawing);
    }

    /** @param {'new' | 'completed' | 'prepared'} change */
    #followModel(change) {
        if (change === 'prepared') return this.invalidate();
        // What a frame costs is not known for this model, and one still on its way says nothing of it.
        this.#fullFrameMs = Infinity;
        this.#aheadSize = '';
        if (this.#drawn) this.#drawn.isDraft = true;
        // A preview serves as the whole model's draft, but has no lines.
        const hasDraft = change === 'completed' && !this.#parts.viewer.needsEdges();
        if (!hasDraft || !this.#drawn || this.#isBusy || this.#due !== 'nothing') return this.invalidate();
        this.#refineAfter(this.isHeld ? restMs.held : 0);
    }

    #isHeavy() {
        const { viewer } = this.#parts;
        return viewer.usesModel() && viewer.hasDraft() && this.#fullFrameMs > slowFrameMs;
    }

    /** @param {number} time */
    #tick(time) {
        this.#request = 0;
        const { context, viewer } = this.#parts;
        if (!context.isReady) return;
        if (performance.now() < this.#awaited.until) return this.wake();
        if (viewer.isAnimated()) {
            // After a long gap, as in a background tab, it carries on from where it was.
            const seconds = Math.min((time - (this.#lastStep ?? time)) / 1000, 2);
            this.#parts.settings.animate(() => viewer.advance(seconds));
            this.#lastStep = time;
        }
        if (this.#due === 'overlay' && this.#drawn?.generation === context.generation) {
            this.#due = 'nothing';
            this.#present();
        } else {
            const isRefining = this.#due === 'full';
            this.#parts.notices.attempt(this.#draw(!isRefining && this.#isHeavy(), !isRefining, !isRefining));
        }
    }

    /**
     * @param {boolean} isDraft
     * @param {boolean} showsAtOnce Otherwise the canvas is left alone until the GPU is done, because a browser
     * may stall the page until a changed canvas is complete.
     * @param {boolean} isMoving
     */
    async #draw(isDraft, showsAtOnce, isMoving) {
        const { context, viewer } = this.#parts;
        // The inspector shows a picture's time along with it, and reads textures that must be complete.
        const awaitsTime = showsAtOnce && !!this.#parts.settings.values.inspector;
        showsAtOnce &&= !awaitsTime;
        clearTimeout(this.#restTimer);
        this.#due = 'nothing';
        this.#isBusy = true;
        cancelAnimationFrame(this.#request);
        this.#request = 0;
        const drawn = this.#drawn = { size: this.measure(), generation: context.generation, isDraft };
        this.#isRefining = isDraft || (isMoving && viewer.gainsFromRest());
        const isBegun = !isMoving && this.#aheadSize === `${drawn.size}`;
        if (!isMoving) this.#aheadSize = '';
        const start = performance.now();
        try {
            viewer.drawPicture(...drawn.size, isDraft, isMoving, isBegun ? steps.ink : steps.whole);
            if (showsAtOnce) this.#present();
            await context.finish();
        } catch (error) {
            if (context.isReady) throw error;
        } finally {
            if (drawn === this.#drawn) this.#isBusy = false;
        }
        if (drawn !== this.#drawn) return awaitsTime ? this.#present() : undefined;

        if (!isBegun) this.frameMs = performance.now() - start;
        this.isDraft = isDraft;
        if (!isBegun && !drawn.isDraft && viewer.usesModel()) this.#fullFrameMs = this.frameMs;
        if (!showsAtOnce) this.#present();
        if (this.#isRefining) this.#refineAfter(this.isHeld ? restMs.held : restMs.released);
        this.wake();
    }

    /** A slow GPU starts on the surfaces while the worker finds the lines. The canvas keeps the last picture. */
    async #drawAhead() {
        const { context, viewer, settings: { values } } = this.#parts;
        const size = this.measure();
        const isIdle = this.canDraw && !this.#isBusy && !this.isAnimated;
        const isWorthwhile = isIdle && this.frameMs > slowFrameMs && this.#parts.expectsPainting();
        // A sheet's painting says where its views are, and the inspector times whole pictures.
        if (!isWorthwhile || this.#aheadSize === `${size}` || values.sheet !== 'off' || values.inspector) return;
        const drawn = this.#drawn;
        viewer.drawPicture(...size, false, false, steps.surfaces);
        this.#aheadSize = `${size}`;
        this.#isBusy = true;
        await context.finish();
        if (drawn === this.#drawn) this.#isBusy = false;
        this.wake();
    }

    /** @param {number} delay */
    #refineAfter(delay) {
        const drawn = this.#drawn;
        clearTimeout(this.#restTimer);
        this.#restTimer = window.setTimeout(async () => {
            const { context, viewer } = this.#parts;
            await context.finish(); // Uploads that pile up behind a busy GPU block the page.
            if (drawn !== this.#drawn || this.#due === 'picture' || !context.isReady) return;
            // A slow GPU would take longer over the whole model's own lines than the exact ones take to come.
            const isSlow = this.isDraft && this.frameMs > slowFrameMs;
            const waits = isSlow && this.#parts.expectsPainting();
            const needsEdges = !isSlow || (!waits && viewer.lacksPainting(...this.measure(), false));
            if (!viewer.uploadMesh(uploadSliceBytes, needsEdges)) return this.#refineAfter(0);
            if (waits) {
                this.#parts.notices.attempt(this.#drawAhead());
                return this.#refineAfter(slowFrameMs);
            }
            this.#due = 'full';
            this.wake();
        }, delay);
    }

    #present() {
        const { host: { canvas }, context, viewer } = this.#parts;
        if (!context.gl || !context.isReady || this.#drawn?.generation !== context.generation) return;
        // Resizing wipes the canvas, so it waits until there is a picture to put there.
        const [width, height] = this.#drawn.size;
        if (canvas.width !== width) canvas.width = width;
        if (canvas.height !== height) canvas.height = height;
        const share = Math.min(context.gl.drawingBufferWidth / width, context.gl.drawingBufferHeight / height);
        if (share > 0 && share < 1) {
            this.#granted *= share;
            this.invalidate();
        }
        viewer.present();
        this.emit('frame', undefined);
    }
}
