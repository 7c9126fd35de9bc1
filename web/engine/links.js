/**
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {object} Scene All that a link stands for.
 * @property {Values} values Every setting, but for the shaders that are held.
 * @property {Values} held Shaders from outside, which run only after a click.
 * @property {boolean} namesModel Otherwise its model is only the default.
 * @property {string} notice Of the pairs that were skipped.
 */

/** Puts into effect the settings that a link, the `settings` attribute or a figure holds. */
export class Links {
    #services;

    /** @param {Pick<Services, 'settings' | 'commands' | 'notices'>} services */
    constructor(services) {
        const { settings, notices } = this.#services = services;
        settings.on('draft', () => {
            if (this.#listHeld().length === 0) notices.dismiss('shader');
            if (!settings.drafts.has('model')) notices.dismiss('model');
        });
    }

    /**
     * Changes nothing.
     * @param {string} link
     * @param {string} base The page author's link, on top of which it is read, and whose shaders are trusted.
     * @returns {Scene}
     */
    read(link, base = '') {
        const { settings } = this.#services;
        const [author, own] = [settings.parse(base), settings.parse(link)];
        const trusted = { ...settings.defaults(), ...author.values };
        const values = { ...trusted, ...own.values };
        /** @type {Values} */
        const held = {};
        for (const [key, value] of Object.entries(own.values)) {
            const isKnown = value === trusted[key] || value === settings.values[key];
            if (settings.row(key).type !== 'shader' || isKnown) continue;
            // Whatever runs now stays until the click, and is trusted already.
            held[key] = value;
            delete values[key];
        }
        const namesModel = 'model' in own.values || 'model' in author.values;
        return { values, held, namesModel, notice: own.notice || author.notice };
    }

    /**
     * Keeps a scene's shaders for the user's click, and tells of its bad pairs.
     * @param {Scene} scene
     */
    present({ held, notice }) {
        const { settings, notices } = this.#services;
        if (notice) notices.show({ id: 'link', kind: 'warning', text: notice });
        else notices.dismiss('link');
        for (const [key, text] of Object.entries(held)) settings.setDraft(key, { text: `${text}`, isHeld: true });
        if (Object.keys(held).length === 0) return;
        notices.show({
            id: 'shader',
            kind: 'info',
            text: 'These settings come with a shader. Run it only if you trust where they came from.',
            action: { label: 'Run shader', run: () => this.#runHeld() },
        });
    }

    /**
     * If its model can't be had, the rest still apply, and the model stays in the link for another try.
     * @param {Scene} scene
     * @param {{keepsModel: boolean}} options
     */
    async restore(scene, { keepsModel }) {
        const { model, ...rest } = scene.values;
        const applied = this.#services.commands.change(rest);
        this.present(scene);
        await Promise.all([applied, !keepsModel && this.restoreModel(`${model}`)]);
    }

    /** @param {string} model */
    async restoreModel(model) {
        const { settings, commands } = this.#services;
        const draft = { text: model, isHeld: false };
        settings.setDraft('model', draft);
        try {
            await commands.set({ model });
        } catch (error) {
            if (settings.drafts.get('model') === draft) this.keepFailedModel(model, error);
        }
    }

    /**
     * @param {string} model
     * @param {any} error
     */
    keepFailedModel(model, error) {
        const { settings, notices } = this.#services;
        settings.setDraft('model', error.name === 'AbortError' ? null : { text: model, isHeld: false, error });
        notices.showFailure(error, () => this.restoreModel(model), 'model');
    }

    #listHeld() {
        return [...this.#services.settings.drafts].filter(([, draft]) => draft.isHeld).map(([key]) => key);
    }

    async #runHeld() {
        const { settings, commands, notices } = this.#services;
        for (const key of this.#listHeld()) {
            await commands.runDraft(key);
            const error = settings.drafts.get(key)?.error;
            if (error) notices.showFailure(error);
        }
    }
}
