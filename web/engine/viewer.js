import createViewer from '#wasm/viewer.js';

import { failedDownload, fetchAssetBytes, once } from './assets.js';

/**
 * @typedef {boolean | number | string} Value
 * @typedef {Record<string, Value>} Values
 *
 * @typedef {object} Row One row of the settings table.
 * @property {string} key
 * @property {'boolean' | 'number' | 'whole' | 'choice' | 'color' | 'model' | 'profile' | 'shader'} type
 * @property {Value} default
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 * @property {boolean} [bounded] False when min and max are only the span of its slider.
 * @property {{value: string, label: string}[]} choices
 * @property {string[]} modes Empty for all.
 * @property {string} allowed
 * @property {string} unit
 * @property {string} label
 * @property {string} help
 * @property {string} group
 * @property {string} when
 * @property {boolean} advanced
 *
 * @typedef {{normals: 0 | 1 | 2, crease: number, withEdges: boolean}} ModelOptions
 * @typedef {Value | Uint8Array} Argument
 */

/** All the elements of a page share one download and one compilation. */
const compile = once(async () => {
    const bytes = await fetchAssetBytes('viewer.wasm');
    return WebAssembly.compile(bytes).catch((error) => {
        throw failedDownload('viewer.wasm', `the browser could not run it (${error.message})`);
    });
});

/** One instance of the viewer module: calls into src/main.cpp and src/exports. */
export class Viewer {
    static async create() {
        const compiled = await compile();
        return new Viewer(await new Promise((resolve, reject) => {
            /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => object} */
            const instantiateWasm = (imports, use) => {
                WebAssembly.instantiate(compiled, imports).then(use, reject);
                return {};
            };
            createViewer({ instantiateWasm }).then(resolve, reject);
        }));
    }

    /** @param {any} module Emscripten's. */
    constructor(module) {
        this.module = module;
        /** @type {Row[]} */
        this.rows = this.json('describeSchema');
    }

    /** Any call may grow the memory, which empties earlier views of it. */
    get heap() {
        return /** @type {Uint8Array<ArrayBuffer>} */ (this.module.HEAPU8);
    }

    /**
     * Calls an exported function. Text and bytes are copied in for the length of the call.
     * @param {string} name
     * @param {Argument[]} args
     * @returns {number}
     */
    call(name, ...args) {
        /** @type {number[]} */
        const copies = [];
        const numbers = args.map((argument) => {
            if (typeof argument !== 'string' && typeof argument !== 'object') return Number(argument);
            const bytes = typeof argument === 'string' ? new TextEncoder().encode(`${argument}\0`) : argument;
            const address = this.module._malloc(bytes.length);
            if (!address) throw new Error('The browser ran out of memory.');
            this.heap.set(bytes, address);
            copies.push(address);
            return address;
        });
        try {
            return this.module[`_${name}`](...numbers);
        } finally {
            for (const address of copies) this.module._free(address);
        }
    }

    /**
     * @param {string} name
     * @param {Argument[]} args
     * @returns {string}
     */
    text(name, ...args) {
        return this.module.UTF8ToString(this.call(name, ...args));
    }

    /**
     * @param {string} name
     * @param {Argument[]} args
     */
    json(name, ...args) {
        return JSON.parse(this.text(name, ...args));
    }

    /**
     * For functions that reply with an error message, or nothing.
     * @param {string} name
     * @param {Argument[]} args
     */
    demand(name, ...args) {
        const error = this.text(name, ...args);
        if (error) throw new Error(error);
    }

    /** @returns {Values} */
    readSettings(isStaged = false) {
        return Object.fromEntries(this.rows.map((row, index) => {
            if (typeof row.default === 'string') return [row.key, this.text('readText', index, isStaged)];
            const number = this.call('readNumber', index, isStaged);
            return [row.key, row.type === 'boolean' ? number !== 0 : number];
        }));
    }

    /**
     * Tries `changes` on a copy of the settings, and throws if any is refused.
     * @param {Record<string, unknown>} changes
     */
    stage(changes) {
        this.call('beginStaging');
        for (const [key, value] of Object.entries(changes)) {
            if (typeof value === 'boolean') this.demand('stageBoolean', key, value);
            else if (typeof value === 'number') this.demand('stageNumber', key, value);
            else if (typeof value === 'string') this.demand('stageText', key, value);
            else this.demand('stageOther', key);
        }
    }

    /** @param {Values} changes */
    commit(changes) {
        this.stage(changes);
        this.call('commitStaged');
    }

    /**
     * Reads values as a link spells them, and changes nothing.
     * @param {[string, string][]} pairs
     * @returns {{values: Values, problems: string[]}} The good pairs, and what is wrong with the rest.
     */
    parse(pairs) {
        this.call('beginStaging');
        const errors = pairs.map(([key, text]) => this.text('stageLinkText', key, text));
        const all = this.readSettings(true);
        const good = pairs.filter((_, index) => !errors[index]).map(([key]) => [key, all[key]]);
        return { values: Object.fromEntries(good), problems: errors.filter(Boolean) };
    }

    /**
     * What a model must be prepared with once `changes` are made.
     * @param {Values} changes
     * @returns {ModelOptions}
     */
    chooseModelOptions(changes = {}) {
        this.stage(changes);
        return this.json('describeModelOptions');
    }
}
