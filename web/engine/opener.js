import { importPart } from './assets.js';
import { readLink } from './link.js';
import { replaced } from './models.js';

/**
 * @import { Lab } from './lab.js'
 * @import { Figures } from './models.js'
 * @import { Values } from './viewer.js'
 */

/** @param {string} name */
const isFigure = name => /\.(png|svg)$/i.test(name);

/** Decides what opening something means: a model, or the settings in a link or an exported figure. */
export class Opener {
    /**
     * The side files that the last attempt lacked.
     * @type {string[]}
     */
    missing = [];

    #lab;
    /** @type {File[]} */
    #lastFiles = [];

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
    }

    /**
     * @param {string | URL | File | Iterable<File>} source
     * @param {AbortSignal} [signal]
     * @returns {Promise<Figures>}
     */
    async open(source, signal) {
        const lab = this.#lab;
        const isUrl = typeof source === 'string' || source instanceof URL;
        const files = isUrl ? [] : source instanceof File ? [source] : Array.from(source ?? []);
        if (!isUrl && (files.length === 0 || files.some(file => !(file instanceof File))))
            throw new TypeError('open() takes a URL, or a list of at least one File');
        if (!lab.viewer) await lab.lifecycle.boot();

        const url = isUrl ? `${source}` : '';
        if (isUrl ? isFigure(url.split(/[?#]/)[0]) : files.length === 1 && isFigure(files[0].name)) {
            await this.#openFigure(files[0] ?? url, signal);
        } else {
            // A link can't bring back a blob: or data: URL, so they count as local files.
            const model = isUrl && !/^(blob|data):/i.test(url) ? url : 'file';
            await this.load(isUrl ? url : files, { model }, signal);
        }
        await lab.needs.prepareToDraw({ allowsPreview: true });
        await lab.screen.drawQuickly();
        if (!lab.model) await this.loadFirst();
        const { triangles, vertices, size, area, warnings } = /** @type {Figures} */ (lab.model);
        return structuredClone({ triangles, vertices, size, area, warnings });
    }

    /**
     * @param {string | File[]} source
     * @param {Values} changes
     * @param {AbortSignal} [signal]
     */
    async load(source, changes, signal) {
        const files = typeof source === 'string' ? [] : source;
        /** @param {string[]} missing */
        const remember = (missing) => {
            this.#lastFiles = files;
            this.missing = files.length > 0 ? missing : [];
            this.#lab.emit('model', undefined);
        };
        try {
            remember(await this.#lab.models.load(source, changes, signal));
            this.#lab.dismiss('failure');
        } catch (error) {
            const { missing } = /** @type {{missing?: string[]}} */ (error);
            if (missing?.length) remember(missing);
            throw error;
        }
    }

    /** Loads the model that the element started with. The default stands in for a URL that fails. */
    async loadFirst() {
        const lab = this.#lab;
        const { model } = lab.values;
        const loading = this.load(`${model}`, { model });
        if (lab.models.findBuiltIn(model)) return loading;
        try {
            await loading;
        } catch (error) {
            if (error === replaced) return;
            lab.apply(lab.defaults(['model']));
            await this.loadFirst().finally(() => lab.attempt(loading, () => lab.change({ model })));
        }
    }

    /**
     * The last attempt's files with these added, or replaced where the names are the same.
     * @param {File[]} files
     */
    withMoreFiles(files) {
        return [...this.#lastFiles.filter(old => !files.some(file => file.name === old.name)), ...files];
    }

    /**
     * All the settings that a link stands for, on top of the page author's. A shader in it is held back.
     * @param {string} link
     * @param {Values} base
     * @returns {Values}
     */
    expandLink(link, base) {
        const lab = this.#lab;
        const values = { ...lab.defaults(), ...base };
        const { 'custom.source': shader, ...rest } = readLink(lab, link);
        if (lab.values.model === 'file' && !('model' in base)) delete values.model;
        lab.heldShader = null;
        lab.dismiss('shader');
        if (shader === undefined || shader === values['custom.source']) return { ...values, ...rest };

        // Whatever runs now stays until the click, and is trusted already.
        values['custom.source'] = lab.values['custom.source'] ?? values['custom.source'];
        if (shader !== values['custom.source']) {
            lab.heldShader = `${shader}`;
            lab.notify({
                id: 'shader',
                kind: 'info',
                text: 'These settings come with a shader. Run it only if you trust where they came from.',
                action: { label: 'Run shader', run: () => lab.change({ 'custom.source': shader }) },
            });
        }
        return { ...values, ...rest };
    }

    /**
     * Applies a link's settings. If its model can't be had, the rest still apply.
     * @param {Values} values
     */
    async restore({ model, ...rest }) {
        const lab = this.#lab;
        const { heldShader } = lab;
        const applied = lab.change(rest);
        lab.heldShader = heldShader;
        await Promise.all([applied, model && lab.change({ model })]);
    }

    /**
     * @param {File | string} figure
     * @param {AbortSignal} [signal]
     */
    async #openFigure(figure, signal) {
        const lab = this.#lab;
        const { readStamp } = await importPart('the figure reader', () => import('./stamp.js'));
        const name = typeof figure === 'string' ? figure : figure.name;
        const file = typeof figure === 'string' ? await download(figure, signal) : figure;
        const link = await readStamp(file, name);
        signal?.throwIfAborted();
        const values = this.expandLink(link, {});
        // A figure of a local file names no model, and is remade with whichever is open.
        if (!new URLSearchParams(link).has('model')) delete values.model;
        await this.restore(values);
        lab.notify({ id: 'restored', kind: 'info', text: `Restored the settings of ${name}.` });
    }
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
async function download(url, signal) {
    const response = await fetch(url, { signal }).catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok) return response.blob();
    const cause = response
        ? `the server answered ${response.status}`
        : 'the connection failed, or the server does not allow cross-origin requests';
    throw new Error(`Could not download ${url}: ${cause}.`);
}
