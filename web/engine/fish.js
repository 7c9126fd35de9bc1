import { fetchAssetBytes, importPart, once } from './assets.js';
import { FishSteering } from './fish_steering.js';

/** @import { Lab } from './lab.js' */

/**
 * Those with a name can be replaced.
 * @type {{image: import('#bridge/viewer.js').FishImage, name?: string, file: string}[]}
 */
const slots = [
    { image: 'Color', name: 'fish.color', file: 'fish/color.jpg' },
    { image: 'Height', name: 'fish.height', file: 'fish/height.jpg' },
    { image: 'Dunes', name: 'floor.normal', file: 'fish/dunes.jpg' },
    { image: 'Environment', file: 'fish/environment.jpg' },
];
/** Larger images are scaled down: the page would stall while it made their normal map. */
const largestSide = 4096;

/** The fish in the middle of the picture, with room to swim. */
export const fishFraming = { 'camera.zoom': 0.7, 'camera.panX': 0, 'camera.panY': 0, 'fish.x': 0, 'fish.z': 0 };

const importLoader = () => importPart('the image decoder', () => import('../loader/client.js'));

/** All the elements of a page share one download. */
const downloads = slots.map(({ file }) => once(() => fetchAssetBytes(file)));

/** The fish mode's images, and the means of moving the fish. */
export class Fish {
    #lab;
    /** For each slot, the number of the call that filled it: 0 for the first load, and −1 while it is empty. */
    #held = slots.map(() => -1);
    #calls = 0;

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
        this.steering = new FishSteering(lab);
        lab.on('change', (changed) => {
            if ('paused' in changed || 'mode' in changed) lab.viewer.settleFish();
        });
    }

    get isMissingImages() {
        return this.#lab.values.mode === 'fish' && this.#held.includes(-1);
    }

    /** Fills the empty slots with our own images. */
    async load() {
        const empty = [...slots.keys()].filter(slot => this.#held[slot] < 0);
        const [files] = await Promise.all([
            Promise.all(empty.map(slot => downloads[slot]())),
            importLoader().then(loader => loader.warmUp()),
        ]);
        // One at a time, so that they share a worker.
        for (const [i, slot] of empty.entries()) await this.#decode(slot, new Blob([files[i]]), slots[slot].file, 0);
    }

    /**
     * @param {string} name
     * @param {Blob} file
     */
    async setTexture(name, file) {
        const slot = slots.findIndex(candidate => name && candidate.name === name);
        if (slot < 0) throw new Error(`${name} is not a texture: use fish.color, fish.height or floor.normal.`);
        if (!(file instanceof Blob)) throw new TypeError(`${name} must be given a File or a Blob.`);
        const call = ++this.#calls;
        await this.#lab.lifecycle.boot();
        await this.#decode(slot, file, file instanceof File ? file.name : name, call);
    }

    /** Puts our own images back in place of the user's. */
    async restoreTextures() {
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
        const { decodeImage } = await importLoader();
        const lab = this.#lab;
        const maxTextureSize = Math.min(largestSide, lab.context.largestSide);
        const { width, height, pixels } = await decodeImage(file, name, { maxTextureSize });
        const replace = async () => {
            if (call < this.#held[slot]) return;
            const address = lab.viewer.replaceFishImage(slots[slot].image, width, height);
            lab.viewer.heap.set(pixels, address);
            this.#held[slot] = call;
            lab.screen.invalidate();
        };
        // A user's image waits for an export in progress, whose tiles must all match.
        await (call ? lab.jobs.exclusively(replace) : replace());
    }
}
