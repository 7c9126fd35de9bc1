import { Emitter } from './emitter.js';

/**
 * @import { SettingsStore, Values } from './settings_store.js'
 *
 * @typedef {object} Step
 * @property {Values} before
 * @property {Values} after
 * @property {unknown} source What `model=file` stood for.
 */

const mostSteps = 200;
/** Changes that follow within this, such as a wheel's clicks or typing, are undone together. */
const burstMs = 600;

/** @typedef {{change: undefined}} Events */

/**
 * Undo and redo of the settings.
 * @extends {Emitter<Events>}
 */
export class History extends Emitter {
    /** @type {Step[]} */
    #done = [];
    /** @type {Step[]} */
    #undone = [];
    /** When the last step last grew. A step that is complete has none. */
    #grownAt = -Infinity;
    #isHeld = false;
    #parts;

    /**
     * @param {object} parts
     * @param {SettingsStore} parts.settings
     * @param {() => unknown} parts.getSource The user's latest local model.
     * @param {(values: Values, source: any) => Promise<boolean>} parts.restore Says whether it succeeded.
     * @param {() => number} [parts.now] Milliseconds.
     */
    constructor({ settings, getSource, restore, now = () => performance.now() }) {
        super();
        this.#parts = { settings, getSource, restore, now };
        settings.on('step', ({ before, after }) => this.#record(before, after));
        settings.on('revert', (changes) => {
            const after = Object.entries(this.#done.at(-1)?.after ?? {});
            if (!after.every(([key, value]) => changes[key] === value)) return;
            this.#done.pop();
            this.emit('change', undefined);
        });
    }

    get canUndo() {
        return this.#done.length > 0;
    }

    get canRedo() {
        return this.#undone.length > 0;
    }

    undo() {
        return this.#move(this.#done, this.#undone, 'before');
    }

    redo() {
        return this.#move(this.#undone, this.#done, 'after');
    }

    /**
     * All that changes while a pointer or a slider is held makes one step.
     * @param {boolean} isHeld
     */
    hold(isHeld) {
        this.#isHeld = isHeld;
        this.#grownAt = -Infinity;
    }

    /**
     * @param {Step[]} from
     * @param {Step[]} to
     * @param {'before' | 'after'} side
     */
    async #move(from, to, side) {
        const step = from.pop();
        if (!step) return;
        to.push(step);
        this.#grownAt = -Infinity;
        this.emit('change', undefined);
        // A step that can't be taken, as its model is gone, is dropped: it would block those behind it.
        if (await this.#parts.restore(step[side], step.source) || !to.includes(step)) return;
        to.splice(to.indexOf(step), 1);
        this.emit('change', undefined);
    }

    /**
     * @param {Values} before
     * @param {Values} after
     */
    #record(before, after) {
        const { getSource, now } = this.#parts;
        const last = this.#done.at(-1);
        if (last && this.#continues(last, after)) {
            last.before = { ...before, ...last.before };
            last.after = { ...last.after, ...after };
        } else {
            this.#done.push({ before, after, source: 'model' in after ? getSource() : null });
            if (this.#done.length > mostSteps) this.#done.shift();
        }
        this.#grownAt = now();
        this.#undone.length = 0;
        this.emit('change', undefined);
    }

    /**
     * @param {Step} last
     * @param {Values} after
     */
    #continues(last, after) {
        const { settings, now } = this.#parts;
        if (this.#grownAt === -Infinity || 'model' in after) return false;
        if (this.#isHeld) return true;
        // Each click on a choice is a decision of its own.
        const isGradual = (/** @type {string} */ key) =>
            !['boolean', 'choice', 'model'].includes(settings.row(key).type);
        return now() - this.#grownAt < burstMs && Object.keys({ ...last.after, ...after }).every(isGradual)
            && Object.keys(after).some(key => key in last.after);
    }
}
