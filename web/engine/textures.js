import { Emitter } from './emitter.js';

/** @import { Services } from './services.js' */

/** @typedef {{change: undefined}} Events */

/**
 * The images that a user may put in place of a mode's own.
 * @extends {Emitter<Events>}
 */
export class Textures extends Emitter {
    /**
     * The name of the user's file, for each image that has one.
     * @type {Map<string, string>}
     */
    replaced = new Map();

    #modes;
    #notices;

    /** @param {Pick<Services, 'modes' | 'notices'>} services */
    constructor({ modes, notices }) {
        super();
        this.#modes = modes;
        this.#notices = notices;
    }

    /**
     * @param {string} name
     * @param {Blob} file
     */
    async set(name, file) {
        const owner = this.#findOwner(name);
        if (!owner) {
            const names = this.#modes.all.flatMap(mode => mode.textures.map(texture => texture.name));
            throw new Error(`${name} is not a texture: use ${names.slice(0, -1).join(', ')} or ${names.at(-1)}.`);
        }
        if (!(file instanceof Blob)) throw new TypeError(`${name} must be given a File or a Blob.`);
        await (await this.#modes.script(owner)).setTexture(name, file);
        this.replaced.set(name, file instanceof File ? file.name : name);
        this.#announce();
    }

    async restore() {
        await Promise.all([...this.#modes.scripts.values()].map(script => script.restoreTextures()));
        this.replaced.clear();
        this.#announce();
    }

    /** @param {string} name */
    #findOwner(name) {
        return this.#modes.all.find(mode => mode.textures.some(texture => texture.name === name))?.name;
    }

    #announce() {
        this.#notices.clearFailure();
        this.emit('change', undefined);
    }
}
