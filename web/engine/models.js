import { fetchAssetBytes, importPart, once } from './assets.js';

/**
 * @import { Lab } from './lab.js'
 * @import { Loaded } from '../loader/client.js'
 * @import { ModelOptions, Values } from './viewer.js'
 *
 * @typedef {object} Figures In the file's own units and axes.
 * @property {number} triangles
 * @property {number} vertices
 * @property {[number, number, number]} size
 * @property {number} area
 * @property {string[]} warnings
 *
 * @typedef {Figures & {name: string}} ModelInfo
 *
 * @typedef {{source: string | File[], model: import('./viewer.js').Value}} Origin What it takes to load a model again.
 */

const fetchBunny = once(() => fetchAssetBytes('bunny.mesh.gz'));
export const importLoader = () => importPart('the model loader', () => import('../loader/client.js'));

export const replaced = new DOMException('A later model replaced this one.', 'AbortError');

/**
 * The one model that can always be had.
 * @type {Origin}
 */
const lastResort = { source: 'cube', model: 'cube' };

/** Copying more than this in one task would stall the page. */
const sliceBytes = 4 << 20;

/** Not a timer, which browsers delay by 4 ms in a chain and by a second in a background tab. */
const nextTask = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
});

/** Gets models into the viewer: built-in ones on the spot, and files through the worker. */
export class Models {
    /** @type {ModelInfo | null} */
    info = null;
    /** The value of the `model` setting that the viewer's model stands for. */
    setting = '';
    /** @type {Promise<void> | null} */
    loading = null;
    /**
     * Set while the viewer holds only a preview of the model. If the rest fails, the last whole model comes
     * back and this rejects.
     * @type {Promise<void> | null}
     */
    completing = null;

    /** Counts the meshes that the viewer has held. Each numbers its triangles in its own way. */
    generation = 0;

    #lab;
    #lastWhole = lastResort;
    #cancelLoad = new AbortController();
    #cancelPreparing = new AbortController();

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
    }

    /** @param {unknown} name */
    findBuiltIn(name) {
        return this.#lab.schema.get('model')?.choices.find(choice => choice.value === name);
    }

    cancel() {
        this.#cancelLoad.abort(replaced);
    }

    /**
     * Replaces the model, and any load that is still running.
     * @param {string | File[]} source A built-in name, a URL or files.
     * @param {Values} changes Settings to apply together with it, `model` among them.
     * @param {AbortSignal} [signal]
     * @returns {Promise<string[]>} The side files that are missing.
     */
    load(source, changes, signal) {
        this.cancel();
        const control = this.#cancelLoad = new AbortController();
        const { model } = changes;
        const builtIn = this.findBuiltIn(source);
        const result = this.#lab.jobs.run(control, signal, async (job) => {
            const options = this.#lab.viewer.chooseModelOptions(changes);
            const loaded = builtIn
                ? { name: builtIn.label, warnings: [], missing: [], fill: await this.#make(builtIn.value, options) }
                : await this.#read(source, options, job, control);
            await this.#install(loaded.fill, control.signal, () => {
                this.#cancelPreparing.abort(replaced);
                this.completing = null;
                if ('whole' in loaded && loaded.whole) this.#complete(loaded.whole, { source, model }, control);
                else this.#lastWhole = { source, model };
                this.setting = `${model}`;
                this.info = { name: loaded.name, ...this.#lab.viewer.describeModel(), warnings: loaded.warnings };
                this.#lab.screen.forgetCost();
                this.#lab.screen.invalidate();
                this.#lab.apply({ ...changes, model });
            });
            return loaded.missing;
        });
        // A worker may still be running, if its preview could not be installed.
        const loading = this.loading = result.catch(error => control.abort(error)).then(() => {
            if (this.loading === loading) this.loading = null;
        });
        return result;
    }

    /**
     * Replaces the preview that was just installed once the whole model has come.
     * @param {Promise<Loaded>} whole
     * @param {Origin} origin
     * @param {AbortController} control The worker's. From now on only an installed model overrules it.
     */
    #complete(whole, origin, control) {
        const lab = this.#lab;
        this.#cancelLoad = new AbortController();
        this.#cancelPreparing = control;
        const onInstalled = () => {
            [this.completing, this.#lastWhole] = [null, origin];
            lab.screen.forgetCost();
            // A preview has no lines. The draft brings them sooner, and has their code ready for the full mesh.
            if (lab.viewer.chooseModelOptions().withEdges) lab.screen.invalidate();
            else lab.screen.refine();
        };
        /** @type {Promise<void>} */
        const completing = this.completing = whole
            .then(({ arrays }) => this.#install(() => this.#receive(arrays), control.signal, onInstalled))
            .finally(() => {
                if (!this.loading) lab.emit('progress', null);
            })
            .catch(async (error) => {
                if (error === replaced) return;
                while (this.completing === completing) await (this.loading ?? this.#bringBack());
                throw error;
            });
        lab.attempt(completing);
    }

    #bringBack() {
        const { source, model } = this.#lastWhole;
        this.#lastWhole = lastResort;
        return this.#lab.attempt(this.#lab.opener.load(source, { model }));
    }

    /** Brings the model's normals and edges into line with the settings. */
    async prepare() {
        if (this.completing) return this.completing;
        const control = this.#cancelPreparing = new AbortController();
        const options = this.#lab.viewer.chooseModelOptions();
        try {
            await this.#lab.jobs.run(control, undefined, async (job) => {
                if (this.findBuiltIn(this.setting))
                    return this.#install(await this.#make(this.setting, options), job.signal);
                const { prepareAgain } = await importLoader();
                const arrays = await prepareAgain(await this.copyArrays(), this.#withLimits(options), job);
                return this.#install(() => this.#receive(arrays), job.signal);
            });
        } catch (error) {
            // A new model makes the work needless. Only the user's own Cancel is a failure.
            if (error !== replaced) throw error;
        }
    }

    /** The model's arrays, for the worker. */
    copyArrays() {
        const { viewer } = this.#lab;
        return this.#lab.jobs.exclusively(async () => {
            const arrays = [];
            for (let index = 0; index < viewer.countModelArrays(); index++) {
                const address = viewer.locateModelArray(index);
                const array = new Uint8Array(viewer.measureModelArray(index));
                await inSlices(array.length, (from, to) =>
                    array.set(viewer.heap.subarray(address + from, address + to), from));
                arrays.push(array.buffer);
            }
            return arrays;
        });
    }

    /** @param {ModelOptions} options */
    #withLimits(options) {
        return { ...options, maxTextureSize: this.#lab.context.largestSide };
    }

    /**
     * @param {string} name
     * @param {ModelOptions} options
     */
    async #make(name, { normals, crease, withEdges }) {
        const packed = name === 'bunny' ? await fetchBunny() : new Uint8Array();
        return () => this.#lab.viewer.makeModel(name, packed, normals, crease, withEdges);
    }

    /**
     * Resolves with the model, or with its preview and a promise of the `whole`.
     * @param {string | File[]} source
     * @param {ModelOptions} options
     * @param {import('./jobs.js').Job} job
     * @param {AbortController} control
     */
    async #read(source, options, job, control) {
        const lab = this.#lab;
        job.onProgress({ stage: 'Starting', fraction: 0 });
        const { loadModel } = await importLoader();
        const absolute = typeof source === 'string' ? new URL(source, document.baseURI).href : source;
        let isPreviewed = false;
        /** @param {import('./jobs.js').Progress} progress */
        const onProgress = (progress) => {
            if (!isPreviewed) return job.onProgress(progress);
            // For the page's scripts the model is open by now. The bar goes on, unless a later load needs it.
            if (!this.loading) lab.emit('progress', { ...progress, cancel: () => control.abort() });
        };
        /** @type {Loaded & {whole?: Promise<Loaded>}} */
        const { name, arrays, warnings, missing, whole } = await new Promise((resolve, reject) => {
            /** @param {Loaded} preview */
            const onPreview = (preview) => {
                // It would queue behind a running export, and a second export might then draw it.
                if (lab.jobs.isBusy) return;
                if (lab.values.mode === 'lines') return; // A preview has none.
                isPreviewed = true;
                resolve({ ...preview, whole });
            };
            const whole = loadModel(absolute, this.#withLimits(options), { ...job, onProgress, onPreview });
            whole.then(resolve, reject);
        });
        return { name, warnings, missing, whole, fill: () => this.#receive(arrays) };
    }

    /** @param {ArrayBuffer[]} arrays */
    async #receive(arrays) {
        const { viewer } = this.#lab;
        // A failed allocation would end the module, and the picture with it, so try for the room first.
        if (!viewer.hasRoom(arrays.reduce((sum, array) => sum + array.byteLength + 64, 0)))
            throw new Error('The browser ran out of memory for this model.');
        for (const [index, array] of arrays.entries()) {
            await inSlices(array.byteLength, (from, to) => {
                const address = viewer.reserveModelArray(index, array.byteLength, to);
                viewer.heap.set(new Uint8Array(array, from, to - from), address + from);
            });
        }
    }

    /**
     * @param {() => void | Promise<void>} fill Puts the new model beside the old one.
     * @param {AbortSignal} signal
     */
    #install(fill, signal, onInstalled = () => this.#lab.screen.invalidate()) {
        const { viewer } = this.#lab;
        return this.#lab.jobs.exclusively(async () => {
            try {
                signal.throwIfAborted();
                await fill();
                signal.throwIfAborted();
                viewer.commitModel();
                this.generation++;
                onInstalled();
            } finally {
                viewer.discardModel();
            }
        });
    }
}

let copiedSincePause = 0;

/**
 * @param {number} length
 * @param {(from: number, to: number) => void} copy
 */
async function inSlices(length, copy) {
    for (let from = 0; from < length; from += sliceBytes) {
        const to = Math.min(length, from + sliceBytes);
        copy(from, to);
        copiedSincePause += to - from;
        if (copiedSincePause < sliceBytes) continue;
        copiedSincePause = 0;
        await nextTask();
    }
}
