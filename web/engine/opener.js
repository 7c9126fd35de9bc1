import { importLoader, importPart, once } from './assets.js';
import { Emitter } from './emitter.js';
import { replaced } from './model_store.js';

/**
 * @import { Measurements } from '../interface.js'
 * @import { Source } from './model_store.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {Pick<Services, 'settings' | 'models' | 'commands' | 'needs' | 'links' | 'notices' | 'context'
 *     | 'screen'>} Parts
 */

export const figureName = /\.(png|svg|pdf)$/i;

export const importFigures = () => importPart('the figure reader', () => import('./figure_reader.js'));

/** @typedef {{missing: undefined}} Events */

/**
 * Opens models and figures, and remembers what the last attempt lacked.
 * @extends {Emitter<Events>}
 */
export class Opener extends Emitter {
    /**
     * The side files that `lastAttempt` lacked.
     * @type {string[]}
     */
    missing = [];
    /** @type {{source: Source, model: string} | null} */
    lastAttempt = null;
    /**
     * What `model=file` stands for, or last did.
     * @type {Source | null}
     */
    localSource = null;

    #parts;
    /** @type {Promise<unknown>} */
    #loading = Promise.resolve();
    #fetchDrops = once(async () => {
        const { Drops } = await importPart('the model loader', () => import('./drops.js'));
        const { readFigure } = await importFigures();
        return new Drops({ ...this.#parts, opener: this, readFigure });
    });

    /** @param {Parts} parts */
    constructor(parts) {
        super();
        const { settings, models, links, notices } = this.#parts = parts;
        settings.on('change', ({ model }) => models.findBuiltIn(model) && this.#remember(null, []));
        models.on('failure', ({ error, model, isFirst }) => {
            this.#remember(null, []);
            if (isFirst && model !== 'file') links.keepFailedModel(model, error);
            else notices.showFailure(error);
        });
    }

    /**
     * The element's `open`.
     * @param {string | URL | File | Iterable<File>} source
     * @param {AbortSignal} [signal]
     * @returns {Promise<Measurements>}
     */
    async open(source, signal) {
        const { models, commands, needs } = this.#parts;
        const isUrl = typeof source === 'string' || source instanceof URL;
        const files = isUrl ? [] : source instanceof File ? [source] : Array.from(source ?? []);
        if (!isUrl && (files.length === 0 || files.some(file => !(file instanceof File))))
            throw new TypeError('open() takes a URL, or a list of at least one File');
        signal?.throwIfAborted();

        const url = isUrl ? `${source}` : '';
        if (isUrl ? figureName.test(url.split(/[?#]/)[0]) : files.length === 1 && figureName.test(files[0].name)) {
            const figure = await (await importFigures()).readFigure(files[0] ?? url, signal);
            await this.restoreFigure(figure, { keepsModel: false });
            await needs.settle({ needsModel: true });
        } else if (models.findBuiltIn(url)) {
            await commands.set({ model: url });
        } else {
            await this.load(isUrl ? url : files, { model: nameSetting(url) }, { signal });
        }
        const measurements = structuredClone(/** @type {Measurements & {name?: string}} */ (models.info));
        delete measurements.name;
        await this.show();
        return measurements;
    }

    /**
     * Takes whatever the user drops, picks or types. A failure becomes a notice.
     * @param {string | File[]} source
     * @returns {Promise<boolean>} Whether a new model opened.
     */
    async accept(source) {
        const { notices } = this.#parts;
        const opening = this.#fetchDrops().then(drops => drops.accept(source));
        return await notices.attempt(opening, () => this.accept(source)) ?? false;
    }

    /** Fetches the loader while the user is still choosing a file. If that fails, opening the file says so. */
    warmUp() {
        Promise.all([importLoader().then(loader => loader.warmUp()), this.#fetchDrops()]).catch(() => {});
    }

    /**
     * @param {Source} source
     * @param {Values} changes `model` among them.
     * @param {{signal?: AbortSignal, isUndoable?: boolean}} [options]
     */
    async load(source, changes, options) {
        const { models, needs, notices } = this.#parts;
        const attempt = { source, model: `${changes.model}` };
        const loading = models.load(source, changes, {
            ...options,
            onArrival: () => {
                needs.abandonModel();
                if (attempt.model === 'file') this.localSource = source;
            },
        });
        this.#loading = loading.then((missing) => {
            this.#remember(attempt, missing);
            notices.clearFailure();
        }, ({ missing }) => missing?.length && this.#remember(attempt, missing));
        await loading;
    }

    /** Resolves when the latest load has succeeded or failed. */
    async whenLoaded() {
        await this.#loading;
    }

    /** Loads the URL that the element started with, unless another model is on its way. The default stands in. */
    async loadFirst() {
        const { settings, models, links } = this.#parts;
        const model = `${settings.values.model}`;
        if (models.state.kind === 'loading') return this.whenLoaded();
        try {
            await this.load(model, { model }, { isUndoable: false });
        } catch (error) {
            if (error === replaced) return;
            settings.apply(settings.defaults(['model']), { isUndoable: false });
            links.keepFailedModel(model, error);
        }
    }

    /**
     * @param {{name: string, link: string}} figure
     * @param {{keepsModel: boolean}} options
     */
    async restoreFigure({ name, link }, { keepsModel }) {
        const { links, notices } = this.#parts;
        const scene = links.read(link);
        // A figure of a local file names no model, and is remade with whichever is open.
        await links.restore(scene, { keepsModel: keepsModel || !scene.namesModel });
        notices.show({ id: 'restored', kind: 'info', text: `Restored the settings of ${name}.` });
    }

    /** Draws what was just opened. It is open even if that fails, and the element says why it shows nothing. */
    async show() {
        const { needs, context, screen, notices } = this.#parts;
        try {
            await needs.prepareToDraw({ allowsPreview: true });
            await screen.drawQuickly();
        } catch (error) {
            if (context.isReady) notices.showFailure(error);
        }
    }

    /**
     * @param {Opener['lastAttempt']} attempt
     * @param {string[]} missing
     */
    #remember(attempt, missing) {
        this.lastAttempt = attempt;
        this.missing = missing;
        this.emit('missing', undefined);
    }
}

/**
 * The value of `model` for a source. A link can't bring back a blob: or data: URL, so they count as local files.
 * @param {string} url Empty for files.
 */
export function nameSetting(url) {
    return url && !/^(blob|data):/i.test(url) ? url : 'file';
}
