import { adviseOnDesktopShader } from '../teach/desktop_glsl.js';

/**
 * @import { ModelStore, Source } from './model_store.js'
 * @import { Needs } from './needs.js'
 * @import { Notices } from './notices.js'
 * @import { SettingsStore, Values } from './settings_store.js'
 *
 * @typedef {object} Compiler
 * @property {() => boolean} isReady
 * @property {() => Promise<unknown>} acquire
 * @property {(source: string) => string} check The log of a shader that doesn't compile, or nothing.
 *
 * @typedef {object} Options
 * @property {boolean} [isUndoable]
 * @property {Source | null} [source] The files to open for `model=file`, which otherwise changes nothing.
 *
 * @typedef {object} Parts
 * @property {SettingsStore} settings
 * @property {ModelStore} models
 * @property {Pick<Needs, 'settleAfter'>} needs
 * @property {Notices} notices
 * @property {Compiler} compiler
 * @property {(source: Source, changes: Values, options: {isUndoable: boolean}) => Promise<unknown>} load
 * @property {(isHeld: boolean) => void} hold
 */

/** Changes to the settings that may have to wait: for a shader to compile, a model to load, or a mode's images. */
export class Commands {
    #parts;
    /**
     * Changes that wait for a context or a model, oldest first.
     * @type {Set<Values>}
     */
    #waiting = new Set();

    /** @param {Parts} parts */
    constructor(parts) {
        this.#parts = parts;
    }

    /**
     * Applies all of `changes` or none, and before it returns unless they have to wait.
     * @param {Values} changes
     * @param {Options} [options]
     */
    async set(changes, { isUndoable = true, source } = {}) {
        const { settings, models, needs, compiler, load } = this.#parts;
        if (typeof changes !== 'object' || !changes) throw new TypeError('set() takes an object of settings');
        const wanted = { ...changes };
        const files = wanted.model === 'file' ? source : null;
        if (wanted.model === 'file' && !files) delete wanted.model;
        settings.check(wanted);
        this.#waiting.add(wanted);
        try {
            if (this.#listNewShaders(wanted).length > 0 && !compiler.isReady()) await compiler.acquire();
            this.checkShaders(wanted, this.#listNewShaders(wanted));
            this.#overruleEarlier(wanted);
            const isHere = models.findBuiltIn(wanted.model) || (models.holds(wanted) && models.holds(settings.values));
            if ('model' in wanted && (files || !isHere)) {
                await load(files ?? `${wanted.model}`, wanted, { isUndoable });
                return await needs.settleAfter(wanted);
            }
        } finally {
            this.#waiting.delete(wanted);
        }

        if ('model' in wanted) models.cancel();
        const before = settings.values;
        settings.apply(wanted, { isUndoable });
        try {
            await needs.settleAfter(wanted);
        } catch (error) {
            // A file can't come back once another model has taken its place.
            if (!models.holds(before) && !models.findBuiltIn(before.model)) delete wanted.model;
            settings.revert(wanted, before);
            throw error;
        }
    }

    /**
     * `set` for the page's own controls: a failure becomes a notice.
     * @param {Values} changes
     * @param {Options & {moving?: boolean}} [options] `moving` while a slider is held.
     * @returns {Promise<boolean>} Whether they were applied.
     */
    async change(changes, { moving = false, ...options } = {}) {
        const { notices, hold } = this.#parts;
        notices.clearFailure();
        if (moving) hold(true);
        const applied = this.set(changes, options)
            .then(() => true, error => Promise.reject(this.#useLabels(error, changes)));
        if (!moving) hold(false);
        return await notices.attempt(applied, () => this.change(changes, options)) ?? false;
    }

    /**
     * Text that doesn't compile stays as a draft, and the setting keeps the last that did.
     * @param {string} key
     * @param {string} text
     */
    async editShader(key, text) {
        try {
            await this.set({ [key]: text });
        } catch (error) {
            this.#parts.settings.setDraft(key, { text, isHeld: false, error: /** @type {Error} */ (error) });
        }
    }

    /** @param {string} key */
    async runDraft(key) {
        const draft = this.#parts.settings.drafts.get(key);
        if (draft) await this.editShader(key, draft.text);
    }

    /** @param {string} key */
    discardDraft(key) {
        this.#parts.settings.setDraft(key, null);
    }

    /** The first settings are applied before there is a context to compile with. */
    dropBadShaders() {
        const { settings, notices } = this.#parts;
        for (const key of this.#listNewShaders(settings.values, settings.defaults())) {
            try {
                this.checkShaders(settings.values, [key]);
            } catch (error) {
                settings.apply(settings.defaults([key]), { isUndoable: false });
                notices.showFailure(error);
            }
        }
    }

    /**
     * Throws unless they compile. There must be a context.
     * @param {Values} values
     * @param {string[]} keys By default, of all the shaders that aren't our own.
     */
    checkShaders(values, keys = this.#listNewShaders(values, this.#parts.settings.defaults())) {
        for (const key of keys) {
            const log = this.#parts.compiler.check(`${values[key]}`);
            const rule = `${key} must compile, as GLSL ES 3.00 that defines vec3 shade(Surface s)`;
            if (!log) continue;
            const lines = [`${rule}:`, adviseOnDesktopShader(`${values[key]}`), log];
            throw Object.assign(new Error(lines.filter(Boolean).join('\n')), { log });
        }
    }

    /**
     * @param {Values} changes
     * @param {Values} known
     */
    #listNewShaders(changes, known = this.#parts.settings.values) {
        const { settings } = this.#parts;
        // A default is sound, or stands for no shader at all.
        const isNew = (/** @type {string} */ key) => ![known[key], settings.row(key).default].includes(changes[key]);
        return Object.keys(changes).filter(key => settings.row(key).type === 'shader' && isNew(key));
    }

    /**
     * A refusal starts with the key, where the user of a control knows only its label.
     * @param {Error} error
     * @param {Values} changes
     */
    #useLabels(error, changes) {
        const key = Object.keys(changes).find(key => error.message.startsWith(`${key} must `));
        if (key) error.message = this.#parts.settings.row(key).label + error.message.slice(key.length);
        return error;
    }

    /**
     * Calls take effect in the order that they were made, whichever has to wait.
     * @param {Values} wanted
     */
    #overruleEarlier(wanted) {
        for (const earlier of this.#waiting) {
            if (earlier === wanted) return;
            for (const key in wanted) delete earlier[key];
        }
    }
}
