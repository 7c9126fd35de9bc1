// What it means when the user drops, picks or types something: people bring a model's files in any order.

import { isModelName, isSideFileName, mayHoldSeveral } from '../loader/formats.js';
import { figureName, nameSetting } from './opener.js';

/**
 * @import { Source } from './model_store.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {{name: string, link: string}} Figure
 * @typedef {Pick<Services, 'settings' | 'models' | 'links' | 'notices' | 'opener'>
 *     & {readFigure: (file: File | string) => Promise<Figure>}} Parts
 */

/**
 * Adds the scheme that people leave out, as a browser's address bar does.
 * @param {string} text
 */
export function completeUrl(text) {
    const url = text.trim();
    if (/^(localhost|\d+(\.\d+){3})(:\d+)?\//i.test(url)) return `http://${url}`;
    return /^([\p{L}\p{N}-]+\.)+\p{L}{2,}(:\d+)?\//u.test(url) ? `https://${url}` : url;
}

/**
 * @param {Source} source
 * @param {File[]} added They replace files of the same name.
 * @returns {Source}
 */
function addFiles(source, added) {
    if (added.length === 0) return source;
    if (Array.isArray(source)) return mergeFiles(source, added);
    if (typeof source === 'string') return { url: source, files: added };
    return { ...source, files: mergeFiles(source.files, added) };
}

/**
 * @param {File[]} earlier
 * @param {File[]} later
 */
function mergeFiles(earlier, later) {
    const names = new Set(later.map(file => file.name.toLowerCase()));
    return [...earlier.filter(file => !names.has(file.name.toLowerCase())), ...later];
}

export class Drops {
    #parts;
    /**
     * Side files that no model has asked for yet.
     * @type {File[]}
     */
    #kept = [];

    /** @param {Parts} parts */
    constructor(parts) {
        this.#parts = parts;
    }

    /**
     * @param {string | File[]} source
     * @returns {Promise<boolean>} Whether a new model opened.
     */
    async accept(source) {
        if (typeof source === 'string') return this.#acceptUrl(completeUrl(source));
        const figure = await this.#findFigure(source);
        const files = source.filter(file => file !== figure?.file);
        let isOpened = false;
        if (files.length > 0 && files.every(file => this.#isSideFile(file))) isOpened = await this.#addSideFiles(files);
        // The figure goes along, as it may be one of the model's textures as well.
        else if (files.length > 0) return this.#openFiles(source, figure);
        if (figure) await this.#restore(figure);
        return isOpened;
    }

    /** @param {string} url */
    async #acceptUrl(url) {
        const { models, opener, readFigure } = this.#parts;
        if (figureName.test(url.split(/[?#]/)[0])) {
            await this.#restore(await readFigure(url));
            return false;
        }
        if (models.findBuiltIn(url)) await opener.open(url);
        else await this.#open(addFiles(url, this.#kept), { model: nameSetting(url) });
        return true;
    }

    /**
     * @param {File[]} files
     * @param {Figure | null} figure
     */
    async #openFiles(files, figure) {
        const { links, notices } = this.#parts;
        const scene = figure && links.read(figure.link);
        const names = files.map(file => file.name).filter(isModelName);
        const changes = { ...scene?.values, ...mayHoldSeveral(names) && { 'model.together': true }, model: 'file' };
        // With no model among them they would be mistaken for the cause of the failure.
        await this.#open(names.length > 0 ? mergeFiles(this.#kept, files) : files, changes);
        if (!scene) return true;
        links.present(scene);
        notices.show({ id: 'restored', kind: 'info', text: `Restored the settings of ${figure.name}.` });
        return true;
    }

    /**
     * @param {Source} source
     * @param {Values} changes
     */
    async #open(source, changes) {
        const { opener, notices } = this.#parts;
        try {
            await opener.load(source, changes);
        } finally {
            // An attempt that may yet be completed has them too.
            if (opener.lastAttempt?.source === source) {
                this.#kept = [];
                notices.dismiss('kept');
            }
        }
        await opener.show();
    }

    /** @param {File[]} files */
    async #addSideFiles(files) {
        const { models, opener, notices } = this.#parts;
        this.#kept = mergeFiles(this.#kept, files);
        await opener.whenLoaded();
        const { lastAttempt } = opener;
        if (lastAttempt && this.#kept.some(file => this.#isMissing(file))) {
            const { info } = models;
            await this.#open(addFiles(lastAttempt.source, this.#kept), { model: lastAttempt.model });
            return models.info !== info;
        }
        if (this.#kept.length === 0) return false;
        const names = files.length > 2 ? `${files.length} files` : files.map(file => file.name).join(' and ');
        const [hold, are, them] = files.length > 1 ? ['hold', 'They are', 'them'] : ['holds', 'It is', 'it'];
        const text = `${names} ${hold} no model and no Shadelab settings. `
            + `${are} kept for a model that asks for ${them}.`;
        notices.show({ id: 'kept', kind: 'warning', text });
        return false;
    }

    /** @param {Figure} figure */
    async #restore(figure) {
        const { settings, models, opener } = this.#parts;
        const isUsersModel = models.state.kind === 'loading' || !models.findBuiltIn(settings.values.model);
        await opener.restoreFigure(figure, { keepsModel: isUsersModel });
    }

    /**
     * The first loose file that carries settings. A folder's old figures are not meant.
     * @param {File[]} files
     */
    async #findFigure(files) {
        const candidates = files.filter(file => figureName.test(file.name) && !file.webkitRelativePath?.includes('/'));
        for (const file of candidates.filter(file => !this.#isMissing(file))) {
            try {
                return { ...await this.#parts.readFigure(file), file };
            } catch (error) {
                const isTexture = `${error}`.includes('no Shadelab settings') && isSideFileName(file.name);
                if (files.length === 1 && !isTexture) throw error;
            }
        }
        return null;
    }

    /** @param {File} file */
    #isSideFile(file) {
        // The importer tells a model by its content, so only these are known not to be one without trying.
        return isSideFileName(file.name) || this.#isMissing(file);
    }

    /**
     * Model sites convert images and leave the model naming the old ones, so the extension doesn't count.
     * @param {File} file
     */
    #isMissing(file) {
        const stem = (/** @type {string} */ path) => path.replace(/.*[\\/]/, '').replace(/\.\w+$/, '').toLowerCase();
        return !isModelName(file.name) && this.#parts.opener.missing.some(name => stem(name) === stem(file.name));
    }
}
