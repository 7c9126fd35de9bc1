import { fetchAssetBytes, importLoader, once } from './assets.js';
import { inSlices } from './tasks.js';

/**
 * @import { Job } from './jobs.js'
 * @import { Loaded, Slot, Source } from './model_store.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 */

/** All the elements of a page share one download. */
const fetchBunny = once(async () => void (bunny = await fetchAssetBytes('bunny.mesh.gz')));
let bunny = new Uint8Array();

/**
 * The model inside the viewer module, and the ways to fill it: on the spot, or through the worker.
 * @implements {Slot}
 */
export class ModelSlot {
    #viewer;
    #settings;
    #context;

    /** @param {Pick<Services, 'viewer' | 'settings' | 'context'>} services */
    constructor({ viewer, settings, context }) {
        this.#viewer = viewer;
        this.#settings = settings;
        this.#context = context;
    }

    /** @param {Values} values */
    suits(values) {
        return this.#settings.under(values, this.#viewer.checkModel) === 'Ready';
    }

    /** @param {Values} values */
    async fetchBuiltIn({ model }) {
        if (model === 'bunny') await fetchBunny();
    }

    /** @param {Values} values */
    makeBuiltIn(values) {
        this.#settings.under(values, () => this.#viewer.makeModel(values.model === 'bunny' ? bunny : new Uint8Array()));
    }

    /**
     * @param {Source} source
     * @param {Values} values
     * @param {Job & {onPreview: (preview: Loaded) => void}} job
     * @returns {Promise<Loaded>}
     */
    async read(source, values, job) {
        const options = { settings: this.#settings.spell(values), maxTextureSize: this.#context.largestSide };
        const { loadModel } = await importLoader();
        const { url = '', files = [] } = Array.isArray(source)
            ? { files: source }
            : typeof source === 'string' ? { url: source } : source;
        const found = { url: url && new URL(url, document.baseURI).href, files };
        // A preview has no edges.
        const mode = this.#viewer.describeModes().find(({ name }) => name === values.mode);
        return loadModel(found, options, {
            ...job,
            onPreview: preview => mode?.isLinesOnly || job.onPreview(preview),
        });
    }

    /**
     * @param {Values} values
     * @param {Job} job
     */
    async prepareAgain(values, job) {
        const { prepareAgain } = await importLoader();
        return prepareAgain(await this.copyArrays(), this.#settings.spell(values), job);
    }

    /** The model's arrays, for a worker. The caller must have the turn. */
    async copyArrays() {
        const viewer = this.#viewer;
        const arrays = [];
        for (let index = 0; index < viewer.countModelArrays(); index++) {
            const address = viewer.locateModelArray(index);
            const array = new Uint8Array(viewer.measureModelArray(index));
            await inSlices(array.length, (from, to) =>
                array.set(viewer.heap.subarray(address + from, address + to), from));
            arrays.push(array.buffer);
        }
        return arrays;
    }

    /** @param {ArrayBuffer[]} arrays */
    async receive(arrays) {
        const viewer = this.#viewer;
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

    /** @param {boolean} isPreview */
    commit(isPreview) {
        this.#viewer.commitModel(isPreview);
    }

    discard() {
        this.#viewer.discardModel();
    }

    restore() {
        this.#viewer.restoreModel();
    }

    measure() {
        return this.#viewer.describeModel();
    }
}
