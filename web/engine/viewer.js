import description from '#bridge/viewer.js';

import { Refusal } from '../bridge/bridge.js';
import { shareModule } from './wasm.js';

/**
 * @typedef {import('../bridge/shapes/settings.js').Value} Value
 * @typedef {import('../bridge/shapes/settings.js').Values} Values
 * @typedef {import('../bridge/shapes/settings.js').Row} Row
 * @typedef {import('../bridge/shapes/model.js').ModelOptions} ModelOptions
 * @typedef {Awaited<ReturnType<typeof createViewer>>} Viewer
 */

const instantiate = shareModule(description);

/** One instance of the viewer module: src/entries/viewer. */
export async function createViewer() {
    const wasm = await instantiate();
    const rows = wasm.describeSchema();

    /** @returns {Values} */
    function readSettings(isStaged = false) {
        return Object.fromEntries(rows.map((row, index) => {
            if (typeof row.default === 'string') return [row.key, wasm.readText(index, isStaged)];
            const number = wasm.readNumber(index, isStaged);
            return [row.key, row.type === 'boolean' ? number !== 0 : number];
        }));
    }

    /**
     * Tries `changes` on a copy of the settings, and throws if any is refused.
     * @param {Record<string, unknown>} changes
     */
    function stage(changes) {
        wasm.beginStaging();
        for (const [key, value] of Object.entries(changes)) {
            if (typeof value === 'boolean') wasm.stageBoolean(key, value);
            else if (typeof value === 'number') wasm.stageNumber(key, value);
            else if (typeof value === 'string') wasm.stageText(key, value);
            else wasm.stageOther(key);
        }
    }

    /** @param {Values} changes */
    function commit(changes) {
        stage(changes);
        wasm.commitStaged();
    }

    /**
     * Reads values as a link spells them, and changes nothing.
     * @param {[string, string][]} pairs
     * @returns {{values: Values, problems: string[]}} The good pairs, and what is wrong with the rest.
     */
    function parse(pairs) {
        wasm.beginStaging();
        /** @type {string[]} */
        const problems = [];
        const good = pairs.filter(([key, text]) => {
            try {
                wasm.stageLinkText(key, text);
                return true;
            } catch (error) {
                if (!(error instanceof Refusal)) throw error;
                problems.push(error.message);
                return false;
            }
        });
        const all = readSettings(true);
        return { values: Object.fromEntries(good.map(([key]) => [key, all[key]])), problems };
    }

    /**
     * What a model must be prepared with once `changes` are made.
     * @param {Values} changes
     */
    function chooseModelOptions(changes = {}) {
        stage(changes);
        return wasm.describeModelOptions();
    }

    return Object.assign(wasm, { rows, readSettings, stage, commit, parse, chooseModelOptions });
}
