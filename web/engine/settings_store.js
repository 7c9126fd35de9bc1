import { Emitter } from './emitter.js';

/**
 * @typedef {import('../bridge/shapes/settings.js').Value} Value
 * @typedef {import('../bridge/shapes/settings.js').Values} Values
 * @typedef {import('../bridge/shapes/settings.js').Row} Row
 *
 * @typedef {object} Draft What the user gave for a key, but is not in effect.
 * @property {string} text
 * @property {boolean} isHeld A shader from a link or a file, which waits for the user's click.
 * @property {Error & {log?: string}} [error] Why it was refused.
 *
 * @typedef {object} Table The settings where they are checked and drawn from.
 * @property {Row[]} rows
 * @property {() => Values} read
 * @property {(changes: Record<string, unknown>) => void} check Throws if any is refused.
 * @property {(changes: Values) => void} commit
 * @property {(link: string) => {values: Values, notice: string}} parse
 * @property {(changes: Values, base: string) => string} writeLink
 *
 * @typedef {object} Events
 * @property {Values} change The settings that changed.
 * @property {{before: Values, after: Values}} step The same with their earlier values, unless it is not to be undone.
 * @property {Values} revert These changes were taken back.
 * @property {undefined} draft
 */

/**
 * One element's settings.
 * @extends {Emitter<Events>}
 */
export class SettingsStore extends Emitter {
    /**
     * Never altered, only replaced: to keep this object is to take a snapshot.
     * @type {Readonly<Values>}
     */
    values;
    /** @type {Map<string, Draft>} */
    drafts = new Map();

    #table;

    /** @param {Table} table */
    constructor(table) {
        super();
        this.#table = table;
        this.rows = new Map(table.rows.map(row => [row.key, row]));
        this.values = Object.freeze(table.read());
    }

    /** @param {string} key */
    row(key) {
        return /** @type {Row} */ (this.rows.get(key));
    }

    /** @returns {Values} */
    defaults(keys = [...this.rows.keys()]) {
        return Object.fromEntries(keys.map(key => [key, this.row(key).default]));
    }

    /**
     * Throws unless every key allows its value.
     * @param {Record<string, unknown>} changes
     */
    check(changes) {
        this.#table.check(changes);
    }

    /**
     * The good pairs of a link, and a notice of the rest.
     * @param {string} link
     */
    parse(link) {
        return this.#table.parse(link);
    }

    /**
     * The settings and the drafts, as a fragment without its #.
     * @param {string} base The link that it will be read on top of.
     */
    link(base = '') {
        const drafts = [...this.drafts].filter(([key, { text }]) => this.#allows(key, text));
        return this.#table.writeLink(Object.fromEntries(drafts.map(([key, { text }]) => [key, text])), base);
    }

    /**
     * A snapshot, as a worker takes it.
     * @param {Values} values
     * @returns {import('../loader/module.js').SettingsText}
     */
    spell(values) {
        return { link: this.#table.writeLink(values, ''), model: `${values.model}` };
    }

    /**
     * Applies all of `changes` or none. They must need nothing loaded first.
     * @param {Values} changes
     * @param {{isUndoable?: boolean}} [options]
     */
    apply(changes, { isUndoable = true } = {}) {
        this.#table.commit(changes);
        const hadDrafts = Object.keys(changes).filter(key => this.drafts.delete(key)).length > 0;
        this.#announce(isUndoable);
        if (hadDrafts) this.emit('draft', undefined);
    }

    /**
     * Takes back `changes`, but for those keys that have been given another value since.
     * @param {Values} changes
     * @param {Values} before
     */
    revert(changes, before) {
        const untouched = Object.keys(changes).filter(key => this.values[key] === changes[key]);
        this.apply(pick(before, untouched), { isUndoable: false });
        this.emit('revert', pick(changes, untouched));
    }

    /**
     * For a call that changes the table directly, as the camera's gestures do.
     * @param {() => void} call
     */
    edit(call) {
        call();
        this.#announce(true);
    }

    /**
     * The same for one step of an animation, which is no change to tell of.
     * @param {() => void} call
     */
    animate(call) {
        call();
        this.values = Object.freeze(this.#table.read());
    }

    /**
     * Makes a call with `values` in the table, and leaves the settings as they were.
     * @template T
     * @param {Values} values
     * @param {() => T} call Must not be asynchronous.
     */
    under(values, call) {
        const keys = Object.keys(values).filter(key => values[key] !== this.values[key]);
        if (keys.length === 0) return call();
        this.#table.commit(pick(values, keys));
        try {
            return call();
        } finally {
            this.#table.commit(pick(this.values, keys));
        }
    }

    /**
     * It lasts until its key is next applied.
     * @param {string} key
     * @param {Draft | null} draft
     */
    setDraft(key, draft) {
        if (draft) this.drafts.set(key, draft);
        else if (!this.drafts.delete(key)) return;
        this.emit('draft', undefined);
    }

    /**
     * @param {string} key
     * @param {Value} value
     */
    #allows(key, value) {
        try {
            this.check({ [key]: value });
            return true;
        } catch {
            return false;
        }
    }

    /** @param {boolean} isUndoable */
    #announce(isUndoable) {
        const [before, after] = [this.values, this.#table.read()];
        const keys = Object.keys(after).filter(key => after[key] !== before[key]);
        if (keys.length === 0) return;
        this.values = Object.freeze(after);
        if (isUndoable) this.emit('step', { before: pick(before, keys), after: pick(after, keys) });
        this.emit('change', pick(after, keys));
    }
}

/**
 * @param {Values} values
 * @param {string[]} keys
 * @returns {Values}
 */
export function pick(values, keys) {
    return Object.fromEntries(keys.map(key => [key, values[key]]));
}
