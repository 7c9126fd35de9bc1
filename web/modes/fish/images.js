import { fetchAssetBytes, importLoader, once } from '../../engine/assets.js';

/** @import { Services } from '../../engine/services.js' */

/** Those with a name can be replaced. */
const slots = /** @type {const} */ ([
    { image: 'Color', name: 'fish.color', file: 'fish/color.jpg' },
    { image: 'Height', name: 'fish.height', file: 'fish/height.jpg' },
    { image: 'Dunes', name: 'floor.normal', file: 'fish/dunes.jpg' },
    { image: 'Environment', name: '', file: 'fish/environment.jpg' },
]);
/** Larger images are scaled down: the page would stall while it made their normal map. */
const largestSide = 4096;

/** All the elements of a page share one download. */
const downloads = slots.map(({ file }) => once(() => fetchAssetBytes(file)));

/** The images of the fish and its sea: our own, or the user's. */
export class FishImages {
    #services;
    /** For each slot, the number of the call that filled it: 0 for the first load, and −1 while it is empty. */
    #held = slots.map(() => -1);
    #calls = 0;

    /** @param {Pick<Services, 'viewer' | 'context' | 'jobs' | 'screen'>} services */
    constructor(services) {
        this.#services = services;
    }

    get isComplete() {
        return !this.#held.includes(-1);
    }

    /** Fills the empty slots with our own images. */
    load = once(async () => {
        const empty = [...slots.keys()].filter(slot => this.#held[slot] < 0);
        const [files] = await Promise.all([
            Promise.all(empty.map(slot => downloads[slot]())),
            importLoader().then(loader => loader.warmUp()),
        ]);
        // One at a time, so that they share a worker.
        for (const [i, slot] of empty.entries()) await this.#decode(slot, new Blob([files[i]]), slots[slot].file, 0);
    });

    /**
     * @param {string} name
     * @param {Blob} file
     */
    replace(name, file) {
        const slot = slots.findIndex(candidate => candidate.name === name);
        return this.#decode(slot, file, file instanceof File ? file.name : name, ++this.#calls);
    }

    /** Puts our own images back in place of the user's. */
    async restore() {
        const call = ++this.#calls;
        for (const [slot, { file }] of slots.entries())
            if (this.#held[slot] > 0) await this.#decode(slot, new Blob([await downloads[slot]()]), file, call);
    }

    /**
     * @param {number} slot
     * @param {Blob} file
     * @param {string} name For messages.
     * @param {number} call An image never replaces one that was asked for later.
     */
    async #decode(slot, file, name, call) {
        const { viewer, context, jobs, screen } = this.#services;
        const { decodeImage } = await importLoader();
        const maxTextureSize = Math.min(largestSide, context.largestSide);
        const { width, height, pixels } = await decodeImage(file, name, { maxTextureSize });
        const replace = () => {
            if (call < this.#held[slot]) return;
            const address = viewer.replaceFishImage(slots[slot].image, width, height);
            viewer.heap.set(pixels, address);
            this.#held[slot] = call;
            screen.invalidate();
        };
        // A user's image waits for the exports that were asked for before it.
        await (call ? jobs.exclusively(replace) : replace());
    }
}
