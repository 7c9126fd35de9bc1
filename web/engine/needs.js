import { importPart } from './assets.js';
import { replaced } from './models.js';

/** @import { Lab } from './lab.js' */

/** Gets what the settings call for before they can be drawn: a model and its edges, images, the inspector. */
export class Needs {
    #lab;
    /** @type {Promise<void> | null} */
    #settling = null;
    #hasInspector = false;

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
    }

    get isDrawable() {
        const { fish, models, values, viewer } = this.#lab;
        if (!viewer.usesModel()) return !fish.isMissingImages;
        return models.setting === values.model && viewer.checkModel() !== 'Unusable';
    }

    /** @returns {(() => Promise<unknown>) | null} */
    #findNeed() {
        const { fish, models, opener, values, viewer } = this.#lab;
        if (values.inspector && !this.#hasInspector) return () => this.#loadInspector();
        if (fish.isMissingImages) return () => fish.load();
        if (!viewer.usesModel()) return null;
        if (models.setting !== values.model) return () => models.loading ?? opener.loadFirst();
        return viewer.checkModel() === 'Ready' ? null : () => models.prepare();
    }

    async #loadInspector() {
        const { mountInspector } = await importPart('the inspector', () => import('../inspector/inspector.js'));
        await mountInspector(this.#lab);
        this.#hasInspector = true;
    }

    /** Meets the needs one after another. Callers share whatever is under way. */
    async settle() {
        while (this.#findNeed()) {
            this.#settling ??= Promise.resolve(this.#findNeed()?.()).then(() => this.#lab.screen.wake(), (error) => {
                if (error !== replaced) throw error;
            }).finally(() => this.#settling = null);
            await this.#settling;
        }
    }

    async settleIfStarted() {
        if (this.#lab.lifecycle.isStarted) await this.settle();
    }

    /** Resolves when the viewer can draw the whole model, wherever on the page the element is. */
    async prepareToDraw({ allowsPreview = false } = {}) {
        const lab = this.#lab;
        await lab.lifecycle.start();
        const findRest = () => !allowsPreview && lab.viewer.usesModel() ? lab.models.completing : null;
        do {
            await findRest();
            await this.settle();
            await lab.lifecycle.acquireContext();
        } while (this.#findNeed() ?? findRest());
    }
}
