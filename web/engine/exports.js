import { importPart } from './assets.js';

/**
 * @import { ExportOptions } from '../interface.js'
 * @import { Job } from './jobs.js'
 * @import { Paintings } from './paintings.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {object} Request One export, as it was asked for.
 * @property {number} width
 * @property {number} height
 * @property {boolean} transparent
 * @property {boolean} crop
 * @property {(warnings: string[]) => void} warn
 * @property {Values} values The settings, with the options under their `export.` keys.
 *
 * @typedef {Pick<Services, 'viewer' | 'settings' | 'modes' | 'context' | 'screen' | 'jobs' | 'needs' | 'commands'
 *     | 'notices'> & {paintings: Paintings}} Parts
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
        return this.#run(options, (complete, job) => this.#parts.needs.withSnapshot(async (values) => {
            const request = complete(values);
            const { exportPng, sizeImage } = await this.#readyImage(values);
            const sized = sizeImage(this.#parts, request);
            request.warn(await this.#parts.paintings.paintImage(sized, job));
            await this.#parts.needs.acquireContext();
            return exportPng(this.#parts, sized, job);
        }, job));
    }

    /** @param {ExportOptions} [options] */
    async svg(options) {
        return new TextDecoder().decode(await this.#print('svg', options));
    }

    /** @param {ExportOptions} [options] */
    async pdf(options) {
        return new Blob([await this.#print('pdf', options)], { type: 'application/pdf' });
    }

    /**
     * @param {'svg' | 'pdf'} format
     * @param {ExportOptions} [options]
     */
    #print(format, options) {
        const { settings, modes, needs, paintings } = this.#parts;
        return this.#run(options, async (complete, job) => {
            const { usesModel, label } = modes.current;
            const advice = 'Export it as a PNG, or pick another mode.';
            if (!usesModel) throw new Error(`The ${label.toLowerCase()} has no line drawing. ${advice}`);
            const isDrawn = settings.values['export.fill'] === 'picture';
            return needs.withSnapshot(async (values) => {
                job.onProgress({ stage: 'Starting', fraction: 0 });
                const request = complete(values);
                const picture = isDrawn
                    ? await (await this.#readyImage(values)).exportUnderlay(this.#parts, request, job)
                    : undefined;
                const { width, height } = request;
                const payload = { settings: settings.spell(request.values), width, height, format, picture };
                const { file, warnings } = await paintings.ask('print', payload, job);
                request.warn(warnings);
                return file;
            }, job, { isDrawn });
        });
    }

    /** @param {Values} values */
    async #readyImage(values) {
        const writer = await importPart('the PNG writer', () => import('./png_export.js'));
        // The page author's shader is first compiled when the element starts, which it may not have.
        this.#parts.commands.checkShaders(values);
        return writer;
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
        const warn = (/** @type {string[]} */ warnings) => warnings.forEach(text => options.onWarning?.(text));
        const complete = (/** @type {Values} */ values) =>
            ({ width, height, transparent, crop, warn, values: { ...values, ...stored } });
        const file = await jobs.run(job => work(complete, job), { signal: options.signal });
        notices.clearFailure();
        return file;
    }
}
