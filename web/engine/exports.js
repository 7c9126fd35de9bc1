import { importPart } from './assets.js';

/**
 * @import { ExportOptions } from '../interface.js'
 * @import { Job } from './jobs.js'
 * @import { ModelSlot } from './model_slot.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {object} Request One export, as it was asked for.
 * @property {number} width
 * @property {number} height
 * @property {boolean} transparent
 * @property {boolean} crop
 * @property {Values} values The settings, with the options under their `export.` keys.
 *
 * @typedef {Pick<Services, 'viewer' | 'settings' | 'modes' | 'context' | 'screen' | 'jobs' | 'needs' | 'commands'
 *     | 'notices'> & {slot: ModelSlot}} Parts
 */

const largestSide = 16384;

/**
 * Fills in the defaults, and refuses a size that can't be drawn.
 * @param {{width?: number, height?: number}} size
 * @param {[number, number]} onScreen
 */
export function checkSize(size, onScreen) {
    const { width = onScreen[0], height = onScreen[1] } = size;
    for (const [name, side] of Object.entries({ width, height })) {
        if (!Number.isInteger(side) || side < 1 || side > largestSide)
            throw new RangeError(`${name} must be a whole number from 1 to ${largestSide}`);
    }
    return { width, height };
}

/** Pictures as files. Each is of the settings and the model as they were when it was asked for. */
export class Exports {
    #parts;

    /** @param {Parts} parts */
    constructor(parts) {
        this.#parts = parts;
    }

    /** @param {ExportOptions} [options] */
    image(options) {
        const { needs, commands } = this.#parts;
        return this.#run(options, (complete, job) => needs.withSnapshot(async (values) => {
            const { exportPng } = await importPart('the PNG writer', () => import('./png_export.js'));
            // The page author's shader is first compiled when the element starts, which it may not have.
            commands.checkShaders(values);
            return exportPng(this.#parts, complete(values), job);
        }, job));
    }

    /** @param {ExportOptions} [options] */
    svg(options) {
        const { modes, needs, slot } = this.#parts;
        return this.#run(options, async (complete, job) => {
            const { usesModel, label } = modes.current;
            const advice = 'Export it as a PNG, or pick another mode.';
            if (!usesModel) throw new Error(`The ${label.toLowerCase()} has no line drawing. ${advice}`);
            const take = async (/** @type {Values} */ values) =>
                /** @type {const} */ ([complete(values), await slot.copyArrays()]);
            const [{ exportSvg }, [request, arrays]] = await Promise.all([
                importPart('the SVG writer', () => import('./svg_export.js')),
                needs.withSnapshot(take, job, { isDrawn: false }),
            ]);
            return exportSvg(this.#parts, request, arrays, job);
        });
    }

    /**
     * @template T
     * @param {ExportOptions | undefined} options
     * @param {(complete: (values: Values) => Request, job: Job) => Promise<T>} work Called at once.
     */
    async #run(options = {}, work) {
        const { screen, jobs, notices } = this.#parts;
        const { width, height } = checkSize(options, screen.measure());
        const [transparent, crop] = [!!options.transparent, !!options.crop];
        const stored = {
            'export.width': options.width ?? 0,
            'export.height': options.height ?? 0,
            'export.transparent': transparent,
            'export.crop': crop,
        };
        const complete = (/** @type {Values} */ values) =>
            ({ width, height, transparent, crop, values: { ...values, ...stored } });
        const file = await jobs.run(job => work(complete, job), { signal: options.signal });
        notices.clearFailure();
        return file;
    }
}
