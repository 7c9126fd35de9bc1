import createViewer from '#wasm/viewer.js';

import { shareModule, Wasm } from './wasm.js';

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
 */

const instantiate = shareModule('viewer.wasm', createViewer);

/** One instance of the viewer module: calls into src/main.cpp and src/exports. */
export class Viewer extends Wasm {
    static async create() {
        return new Viewer(await instantiate());
    }

    /** @param {any} module Emscripten's. */
    constructor(module) {
        super(module);
        /** @type {Row[]} */
        this.rows = this.json('describeSchema');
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
