// Opens models and draws their lines, with Node alone.

import { existsSync, statSync } from 'node:fs';

import { makeDiskHost } from './disk.js';
import { importCore, readAsset, startLoader } from './site.js';
import { UsageError } from './usage.js';

/**
 * @import { Loader, Report } from '../web/loader/module.js'
 * @import { Scene } from './scene.js'
 * @typedef {typeof formats[number]} Format
 * @typedef {{files: Uint8Array[], warnings: string[]}} Drawn One file for each format asked for.
 */

export const formats = /** @type {const} */ (['svg', 'pdf', 'png']);

/** The page's limit on most machines, which decides when a texture is scaled down. */
const maxTextureSize = 8192;

/**
 * A file or a folder of that name comes first.
 * @param {Loader} loader
 * @param {string[]} models
 */
export function findBuiltIn(loader, models) {
    const choices = loader.wasm.describeSchema().find(row => row.key === 'model')?.choices ?? [];
    const name = models.find(model => choices.some(choice => choice.value === model) && !existsSync(model));
    if (name && models.length > 1) throw new UsageError(`the built-in ${name} can't open together with other models.`);
    return name;
}

/**
 * @param {string[]} models
 * @param {boolean | undefined} asked
 */
export function opensTogether(models, asked) {
    return asked ?? (models.length > 1 || !!statSync(models[0], { throwIfNoEntry: false })?.isDirectory());
}

/** One instance of the module, for one job after another. Its memory stays level. */
export class Workshop {
    #report;
    /** @type {Promise<Loader> | undefined} */
    #starting;

    /** @param {Report} [report] */
    constructor(report) {
        this.#report = report;
    }

    /**
     * @template T
     * @param {string} subject Named if the module fails.
     * @param {(loader: Loader) => T | Promise<T>} job
     */
    async use(subject, job) {
        const { explain, Refusal } = await importCore();
        const loader = await (this.#starting ??= startLoader(this.#report));
        try {
            const result = await job(loader);
            loader.wasm.endJob();
            return result;
        } catch (error) {
            // It may have been left half way through a call.
            this.#starting = undefined;
            const isFatal = error instanceof RangeError || error instanceof WebAssembly.RuntimeError;
            throw isFatal && !(error instanceof Refusal) ? new Error(`${subject}: ${explain(error).message}`) : error;
        }
    }

    /** @param {string} model */
    describe(model) {
        return this.use(model, async (loader) => {
            const warnings = await openModel(loader, [model], { link: 'mode=phong', isTogether: undefined });
            return { ...loader.wasm.describeModel(), warnings, parts: loader.wasm.describeParts() };
        });
    }

    /**
     * @param {string[]} models
     * @param {Scene} scene
     * @param {Format[]} wanted Vector ones.
     * @returns {Promise<Drawn>}
     */
    draw(models, scene, wanted) {
        return this.use(models[0], async (loader) => {
            const { drawFigure } = await importCore();
            const warnings = await openModel(loader, models, scene);
            const [width, height] = ['width', 'height'].map(side => Number(scene.values[`export.${side}`]));
            if (scene.fit) loader.wasm.fitModel(width, height);
            const drawn = await drawFigure(loader, { width, height }, wanted, readAsset);
            return { files: drawn.files, warnings: [...warnings, ...drawn.warnings] };
        });
    }
}

/**
 * @param {Loader} loader
 * @param {string[]} models
 * @param {Pick<Scene, 'link' | 'isTogether'>} scene
 * @returns {Promise<string[]>} The warnings.
 */
async function openModel(loader, models, { link, isTogether }) {
    const { importModel } = await importCore();
    const { wasm } = loader;
    const builtIn = findBuiltIn(loader, models);
    loader.useSettings({ link, model: builtIn ?? 'file' });
    if (builtIn) {
        const { gunzipSync } = await import('node:zlib');
        wasm.makeBuiltIn(builtIn === 'bunny' ? gunzipSync(await readAsset('bunny.mesh.gz')) : new Uint8Array());
        wasm.beginPreparing();
        wasm.finishModel();
        return [];
    }
    wasm.setSetting('model.together', `${opensTogether(models, isTogether)}`);
    const { warnings } = await importModel(loader, await makeDiskHost(models), maxTextureSize);
    wasm.finishModel();
    return warnings;
}
