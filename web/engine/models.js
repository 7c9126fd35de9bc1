import { fetchAssetBytes, importPart, once } from './assets.js';

/**
 * @import { Lab } from './lab.js'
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
 */

const fetchBunny = once(() => fetchAssetBytes('bunny.mesh.gz'));
export const importLoader = () => importPart('the model loader', () => import('../loader/client.js'));

export const replaced = new DOMException('A later model replaced this one.', 'AbortError');

/** Copying more than this in one task would stall the page. */
const sliceBytes = 16 << 20;
const nextTask = () => new Promise(resolve => setTimeout(resolve));

/** Gets models into the viewer: built-in ones on the spot, and files through the worker. */
export class Models {
    /** @type {ModelInfo | null} */
    info = null;
    /** The value of the `model` setting that the viewer's model stands for. */
    setting = '';
    /** @type {Promise<void> | null} */
    loading = null;

    #lab;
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
        const result = this.#lab.runJob(control, signal, async (job) => {
            const options = this.#lab.viewer.chooseModelOptions(changes);
            const loaded = builtIn
                ? { name: builtIn.label, warnings: [], missing: [], fill: await this.#make(builtIn.value, options) }
                : await this.#read(source, options, job);
            await this.#install(loaded.fill, control.signal, () => {
                this.#cancelPreparing.abort(replaced);
                this.setting = `${model}`;
                this.info = { name: loaded.name, ...this.#lab.viewer.json('describeModel'), warnings: loaded.warnings };
                this.#lab.screen.forgetCost();
                this.#lab.apply({ ...changes, model });
            });
            return loaded.missing;
        });
        const loading = this.loading = result.catch(() => {}).then(() => {
            if (this.loading === loading) this.loading = null;
        });
        return result;
    }

    /** Brings the model's normals and edges into line with the settings. */
    async prepare() {
        const control = this.#cancelPreparing = new AbortController();
        const options = this.#lab.viewer.chooseModelOptions();
        try {
            await this.#lab.runJob(control, undefined, async (job) => {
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
        return this.#lab.exclusively(async () => {
            const arrays = [];
            for (let index = 0; index < viewer.call('countModelArrays'); index++) {
                const address = viewer.call('locateModelArray', index);
                const array = new Uint8Array(viewer.call('measureModelArray', index));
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
        return () => this.#lab.viewer.demand('makeModel', name, packed, packed.length, normals, crease, withEdges);
    }

    /**
     * @param {string | File[]} source
     * @param {ModelOptions} options
     * @param {import('./lab.js').Job} job
     */
    async #read(source, options, job) {
        job.onProgress({ stage: 'Starting', fraction: 0 });
        const { loadModel } = await importLoader();
        const absolute = typeof source === 'string' ? new URL(source, document.baseURI).href : source;
        const { name, arrays, warnings, missing } = await loadModel(absolute, this.#withLimits(options), job);
        return { name, warnings, missing, fill: () => this.#receive(arrays) };
    }

    /** @param {ArrayBuffer[]} arrays */
    async #receive(arrays) {
        const { viewer } = this.#lab;
        // A failed allocation would end the module, and the picture with it, so try for the room first.
        const trial = viewer.call('malloc', arrays.reduce((sum, array) => sum + array.byteLength + 64, 0));
        if (!trial) throw new Error('The browser ran out of memory for this model.');
        viewer.call('free', trial);
        for (const [index, array] of arrays.entries()) {
            const address = viewer.call('reserveModelArray', index, array.byteLength);
            await inSlices(array.byteLength, (from, to) =>
                viewer.heap.set(new Uint8Array(array, from, to - from), address + from));
        }
    }

    /**
     * @param {() => void | Promise<void>} fill Puts the new model beside the old one.
     * @param {AbortSignal} signal
     */
    #install(fill, signal, onInstalled = () => {}) {
        const { viewer } = this.#lab;
        return this.#lab.exclusively(async () => {
            try {
                signal.throwIfAborted();
                await fill();
                signal.throwIfAborted();
                viewer.call('commitModel');
                onInstalled();
                this.#lab.screen.invalidate();
            } finally {
                viewer.call('discardModel');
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
