// Opens a model: takes the module through the steps of src/io/importer.h, and finds the files it asks for.

import { Refusal } from '../bridge/bridge.js';
import { about, LoadError } from './errors.js';
import { readImage } from './images.js';
import { openLocal } from './local.js';
import { baseName, decodeUri, withExtension } from './paths.js';
import { openRemote } from './remote.js';

/**
 * @typedef {import('./module.js').Loader} Loader
 * @typedef {{path: string, blob: Blob}} Found
 */

/**
 * @typedef {object} Source A model's file, and the way to those around it.
 * @property {string} name
 * @property {string} label Its name in messages.
 * @property {string} path
 * @property {Blob} blob
 * @property {string[]} warnings
 * @property {boolean} isLocal
 * @property {(reference: string, referrer: string, isUri: boolean) => Promise<Found | undefined>} find
 */

const MOST_WARNINGS = 20;

class Opening {
    /**
     * @param {Loader} loader
     * @param {Source} source
     */
    constructor(loader, source) {
        this.loader = loader;
        this.source = source;
        this.warnings = source.warnings;
        /** @type {Set<string>} */
        this.missing = new Set();
        this.absence = source.isLocal ? 'is missing' : 'is missing from the server (404)';
    }

    /** glTF names files by URI. */
    get isGltf() {
        return this.loader.wasm.isGltf();
    }

    /** @param {string} reference */
    nameOf(reference) {
        return baseName(this.isGltf ? decodeUri(reference) : reference);
    }

    /**
     * @param {string} reference
     * @param {string} [referrer]
     */
    find(reference, referrer) {
        return this.source.find(reference, referrer || this.source.path, this.isGltf);
    }

    /**
     * Runs a step that the model can do without, and turns its failure into a warning.
     * @param {string} outcome
     * @param {() => Promise<void>} step
     */
    async attempt(outcome, step) {
        try {
            await step();
            return true;
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            this.warnings.push(`${outcome}: ${error.message}`);
            return false;
        }
    }

    async readModel() {
        const { loader, source: { blob, name } } = this;
        loader.report('Reading', 0);
        await loader.setInputBytes(blob.slice(0, 1024));
        if (loader.wasm.isTextFile(blob.size)) loader.setInputText(blob);
        else await loader.setInputBytes(blob);
        await this.addBuffers(loader.wasm.openModel(name));
        return /** @type {string[]} */ (loader.wasm.readGeometry());
    }

    /** @param {string[]} references */
    async addBuffers(references) {
        for (const [index, reference] of references.entries()) {
            await about(this.nameOf(reference), async () => {
                const file = await this.find(reference);
                if (!file) return void this.missing.add(this.nameOf(reference));
                await this.loader.setInputBytes(file.blob);
                this.loader.wasm.addBuffer(index);
            });
        }
        const missing = [...this.missing];
        if (missing.length === 0) return;
        throw new LoadError(`its geometry is in ${missing.join(' and ')}, which ${this.absence}. `
            + 'Open the files together.', { missing });
    }

    /**
     * @param {string[]} references
     * @returns {Promise<boolean>} Whether all were read.
     */
    async addLibraries(references) {
        const { loader, source } = this;
        const add = async (/** @type {Found} */ file) => {
            loader.setInputText(file.blob);
            loader.wasm.addLibrary(file.path);
        };
        // People rename an OBJ and its MTL together, and the OBJ goes on naming the old one.
        const twinName = withExtension(source.name, '.mtl');
        const findTwin = () => (source.isLocal && loader.wasm.isObj() ? this.find(twinName) : undefined);
        const unnamed = references.length === 0 && await findTwin();
        if (unnamed) references = [twinName];

        let hasAll = true;
        for (const reference of references) {
            const name = baseName(reference);
            const isRead = await this.attempt(`the material library ${name} is not used`, async () => {
                const file = await this.find(reference);
                if (file) return add(file);
                const twin = references.length === 1 && await findTwin();
                if (twin) {
                    this.warnings.push(`the material library ${name} is missing, so ${twinName} is used instead.`);
                    return add(twin);
                }
                hasAll = false;
                this.missing.add(name);
                this.warnings.push(`the material library ${name} ${this.absence}, so its colours are not shown.`);
            });
            hasAll &&= isRead;
        }
        return hasAll;
    }

    /**
     * Model sites convert images, and leave the model naming the old ones.
     * @param {string} reference
     * @param {string} referrer
     */
    async findTexture(reference, referrer) {
        const file = await this.find(reference, referrer);
        if (file || !this.source.isLocal) return file;
        for (const extension of ['.png', '.jpg', '.jpeg']) {
            const twin = await this.find(withExtension(reference, extension), referrer);
            if (!twin) continue;
            const name = this.nameOf(reference);
            this.warnings.push(`the texture ${name} is missing, so ${baseName(twin.path)} is used instead.`);
            return twin;
        }
        return undefined;
    }

    /** @param {{reference: string, referrer: string, isEmbedded: boolean}[]} textures */
    async addTextures(textures) {
        const { loader } = this;
        for (const [index, { reference, referrer, isEmbedded }] of textures.entries()) {
            const name = isEmbedded ? reference : this.nameOf(reference);
            await this.attempt(`the texture ${name} is not shown`, async () => {
                const file = isEmbedded ? undefined : await this.findTexture(reference, referrer);
                if (!isEmbedded && !file) {
                    this.missing.add(name);
                    this.warnings.push(`the texture ${name} ${this.absence}, so its material's colour is shown.`);
                    return;
                }
                loader.report('Decoding textures', index / textures.length);
                if (file) await loader.setInputBytes(file.blob);
                else loader.wasm.takeEmbeddedTexture(index);
                await readImage(loader, () => file?.blob ?? new Blob(loader.takeArrays()));
                loader.wasm.addTexture(index);
            });
        }
    }

    /** @param {import('./client.js').Options} options */
    async run({ normals, crease, withEdges, maxTextureSize }) {
        const { loader, source } = this;
        const hasAllLibraries = await this.addLibraries(await this.readModel());
        await this.addTextures(loader.wasm.listTextures(hasAllLibraries, maxTextureSize));
        const all = [...new Set([...loader.wasm.previewModel(normals, crease, withEdges), ...this.warnings])];
        const shown = all.slice(0, MOST_WARNINGS);
        if (all.length > shown.length) shown.push(`and ${all.length - shown.length} more warnings.`);
        const takeModel = () => ({
            name: source.name,
            arrays: loader.takeArrays(),
            warnings: shown.map(warning => `${source.name}: ${warning}`),
            missing: [...this.missing],
            peakBytes: loader.heap.length,
        });
        const preview = takeModel();
        if (preview.arrays.length > 0) self.postMessage({ preview }, { transfer: preview.arrays });
        loader.wasm.finishModel(normals, crease, withEdges);
        return takeModel();
    }
}

/**
 * @param {Loader} loader
 * @param {{source: string | Found[], name: string, options: import('./client.js').Options}} payload
 */
export async function loadModel(loader, { source, name, options }) {
    const isUrl = typeof source === 'string';
    const found = await (isUrl ? openRemote(loader, source, name) : openLocal(loader, source, name));
    const value = await about(found.label, () => new Opening(loader, found).run(options));
    return { value, transfer: value.arrays };
}
