import { importPart } from './assets.js';
import { untilAborted } from './tasks.js';

/**
 * @import { Job } from './jobs.js'
 * @import { ModelSlot } from './model_slot.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {Pick<Services, 'viewer' | 'settings' | 'models' | 'notices' | 'jobs'> & {slot: ModelSlot}} Parts
 * @typedef {{measure: () => [number, number], isHeld: boolean, canDraw: boolean, refine: () => void}} Canvas
 */

/** Stillness before exact lines are asked for. Longer under a held pointer, which will likely move again. */
const restMs = { released: 40, held: 200 };
/** Work that takes longer gets a progress bar, and is given up once the view has changed. */
const longMs = 1000;

let elementCount = 0;

/** Gets the exact lines and the notes of a picture from the resident worker, and hands them to the viewer. */
export class Paintings {
    #parts;
    #canvas;
    #element = ++elementCount;
    #timer = 0;
    /** @type {{done: Promise<void>, control: AbortController, start: number} | null} */
    #running = null;
    /** After a failure or a Cancel the GPU's lines stay, until something changes. */
    #isResting = false;
    #warning = '';

    /**
     * @param {Parts} parts
     * @param {Canvas} canvas
     */
    constructor(parts, canvas) {
        this.#parts = parts;
        this.#canvas = canvas;
        const startOver = () => {
            this.#isResting = false;
            clearTimeout(this.#timer);
            this.#timer = 0;
            const running = this.#running;
            if (running && performance.now() > running.start + longMs) running.control.abort(this);
        };
        parts.settings.on('change', startOver);
        parts.models.on('change', startOver);
    }

    get isLacking() {
        const { viewer, models } = this.#parts;
        return this.#canvas.canDraw && !models.isPreview && viewer.lacksPainting(...this.#canvas.measure(), false);
    }

    /** Call after each frame. */
    followScreen() {
        const { values } = this.#parts.settings;
        const isSpinning = values['camera.spin'] && !values.paused;
        if (this.#timer || this.#running || this.#isResting || isSpinning || !this.isLacking) return;
        this.#timer = window.setTimeout(() => {
            this.#timer = 0;
            if (this.isLacking) this.paintScreen();
        }, this.#canvas.isHeld ? restMs.held : restMs.released);
    }

    /** Has the screen's painting made if it is lacking, and tells whether one is on its way. */
    expect() {
        this.followScreen();
        return !!(this.#timer || this.#running);
    }

    /** Resolves once the screen has its painting, or can't get it. */
    async whenReady() {
        const { viewer } = this.#parts;
        while (this.isLacking && !this.#isResting) {
            await this.paintScreen();
            if (viewer.isAnimated()) return;
        }
    }

    paintScreen() {
        if (this.#running) return this.#running.done;
        const { viewer, settings, models, notices, jobs } = this.#parts;
        const [control, start, { generation }] = [new AbortController(), performance.now(), models];
        const [width, height] = this.#canvas.measure();
        const request = { settings: settings.spell(settings.values), width, height };
        const done = jobs.run(async ({ signal, onProgress }) => {
            const { painting, warnings } = await this.ask('paint', request, {
                signal,
                onProgress: progress => performance.now() > start + longMs && onProgress(progress),
                giveWay: () => control.abort(this),
            });
            if (generation !== models.generation) return;
            viewer.setPainting(painting, false);
            this.#warn(warnings.join(' '));
        }, { control, isReported: false }).catch((error) => {
            if (error === this) return;
            this.#isResting = true;
            notices.showFailure(error, undefined, 'drawing');
        }).finally(() => {
            this.#running = null;
            this.#canvas.refine();
        });
        this.#running = { done, control, start };
        return done;
    }

    /**
     * Gives the viewer the painting of an image. The caller must have the turn.
     * @param {{width: number, height: number, values: Values}} request
     * @param {Job} job
     * @returns {Promise<string[]>} Its warnings.
     */
    async paintImage({ width, height, values }, job) {
        const { viewer, settings } = this.#parts;
        if (!settings.under(values, () => viewer.lacksPainting(width, height, true))) return [];
        const request = { settings: settings.spell(values), width, height };
        const { painting, warnings } = await this.ask('paint', request, job);
        viewer.setPainting(painting, true);
        return warnings;
    }

    /**
     * A job of the resident worker's, on the model that the viewer has now.
     * @template {'paint' | 'print'} Name
     * @param {Name} name
     * @param {Parameters<import('../loader/client.js').Jobs[Name]>[1]} payload
     * @param {Job & {giveWay?: () => void}} job
     */
    async ask(name, payload, job) {
        const { models, slot } = this.#parts;
        const { generation } = models;
        const copyArrays = async () => {
            const arrays = await slot.copyArrays();
            // Work for the screen has no turn, so the model may have been replaced under it.
            if (generation !== models.generation) throw this;
            return arrays;
        };
        const { askResident } = await importPart('the line finder', () => import('../loader/resident.js'));
        const model = { key: `${this.#element} ${generation}`, copyArrays };
        return untilAborted(askResident(model, name, payload, { ...job, subject: 'Drawing the lines' }), job.signal);
    }

    /** @param {string} text */
    #warn(text) {
        const { notices } = this.#parts;
        if (!text) notices.dismiss('drawing');
        else if (text !== this.#warning) notices.show({ id: 'drawing', kind: 'warning', text });
        this.#warning = text;
    }
}
