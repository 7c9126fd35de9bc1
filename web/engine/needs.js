import { replaced } from './model_store.js';

/**
 * @import { Job, Jobs } from './jobs.js'
 * @import { ModelStore } from './model_store.js'
 * @import { SettingsStore, Values } from './settings_store.js'
 *
 * @typedef {(values: Values) => (() => Promise<unknown>) | null} Need
 * Gives the way to get something that these settings call for, or null if it is here.
 *
 * @typedef {object} Parts
 * @property {SettingsStore} settings
 * @property {ModelStore} models
 * @property {Jobs} jobs
 * @property {(values: Values) => boolean} usesModel
 * @property {() => 'Ready' | 'Stale' | 'Unusable'} checkModel Under the settings as they are.
 * @property {Need[]} forDrawing Besides the model. No picture can be drawn without them.
 * @property {Need[]} forScreen
 * @property {() => Promise<unknown>} loadFirst Loads the URL that the element started with.
 * @property {() => Promise<unknown>} start Gets as far as the first picture.
 * @property {() => Promise<unknown>} acquireContext
 * @property {() => void} onMet
 */

/** Gets what the settings call for before they can be drawn. */
export class Needs {
    /** Until then nothing is fetched but what a call asks for. */
    isStarted = false;

    #parts;
    /** @type {Promise<void> | null} */
    #settling = null;
    #preparing = new AbortController();

    /** @param {Parts} parts */
    constructor(parts) {
        this.#parts = parts;
        parts.settings.on('change', changed => 'model' in changed && this.abandonModel());
    }

    get isDrawable() {
        const { settings: { values }, models, usesModel, checkModel, forDrawing } = this.#parts;
        if (forDrawing.some(need => need(values))) return false;
        return !usesModel(values) || (models.holds(values) && checkModel() !== 'Unusable');
    }

    /** An element far from the window gets a context for its task, and gives it up again soon after. */
    acquireContext() {
        return this.#parts.acquireContext();
    }

    /** Another model is about to make the work on this one needless. */
    abandonModel() {
        this.#preparing.abort(replaced);
    }

    /**
     * Meets the needs one after another. Callers share whatever is under way.
     * @param {{needsModel?: boolean}} [options] Even for a mode that shows none.
     */
    async settle({ needsModel = false } = {}) {
        for (let meet; (meet = this.#find(needsModel));) {
            await (this.#settling ??= meet().then(this.#parts.onMet, (error) => {
                if (error !== replaced) throw error;
            }).finally(() => this.#settling = null));
        }
    }

    /** @param {Values} changes */
    async settleAfter(changes) {
        if (this.isStarted || 'model' in changes) await this.settle({ needsModel: 'model' in changes });
    }

    /** Resolves when the viewer can draw the whole model as it is set now, wherever on the page the element is. */
    async prepareToDraw({ allowsPreview = false } = {}) {
        const { settings, models, usesModel, start, acquireContext } = this.#parts;
        const lacksRest = () => !allowsPreview && models.isPreview && usesModel(settings.values);
        const findRest = () => lacksRest() && models.whenWhole();
        await Promise.all([start(), findRest()]);
        do {
            await findRest();
            await this.settle();
            await acquireContext();
        } while (this.#find(false) ?? lacksRest());
    }

    /**
     * Takes a snapshot of the settings now, and runs `work` when the viewer has all that it calls for.
     * @template T
     * @param {(values: Values, job: Job) => T | Promise<T>} work No model or image is replaced while it runs.
     * @param {Job} job
     * @param {{isDrawn?: boolean}} [options] False for work on the model alone.
     * @returns {Promise<T>}
     */
    async withSnapshot(work, job, { isDrawn = true } = {}) {
        const { settings, models, usesModel, forDrawing, loadFirst, acquireContext } = this.#parts;
        let { values } = settings;
        const needsModel = !isDrawn || usesModel(values);
        while (needsModel && this.#lacksFirst(values)) {
            await loadFirst();
            values = { ...values, model: settings.values.model };
        }
        return models.use(values, job, async (values) => {
            if (isDrawn) {
                for (const need of forDrawing) for (let meet; (meet = need(values));) await meet();
                await acquireContext();
                job.signal.throwIfAborted();
            }
            return work(values, job);
        }, { needsModel });
    }

    /** @param {Values} values */
    #lacksFirst(values) {
        const { models } = this.#parts;
        return !models.holds(values) && !models.findBuiltIn(values.model);
    }

    /**
     * @param {boolean} needsModel
     * @returns {(() => Promise<unknown>) | null}
     */
    #find(needsModel) {
        const { settings: { values }, models, usesModel, checkModel, forDrawing, forScreen, loadFirst } = this.#parts;
        for (const need of this.isStarted ? [...forScreen, ...forDrawing] : []) {
            const meet = need(values);
            if (meet) return meet;
        }
        if (!needsModel && !usesModel(values)) return null;
        if (this.#lacksFirst(values)) return loadFirst;
        return models.holds(values) && checkModel() === 'Ready' ? null : () => this.#prepareModel(values);
    }

    /** @param {Values} values */
    #prepareModel(values) {
        const { models, jobs } = this.#parts;
        const control = this.#preparing = new AbortController();
        return jobs.run(job => models.use(values, job, () => {}), { control });
    }
}
