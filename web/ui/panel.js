import { shownModes } from './modes.js';

/** @typedef {import('../engine/lab.js').Lab} Lab */
/** @typedef {Lab['values']} Values */
/** @typedef {NonNullable<ReturnType<Lab['schema']['get']>>} Row */

/**
 * Whether a setting has any bearing on what is shown.
 * @param {Row} row
 * @param {Values} values
 */
export function isRelevant(row, values) {
    const modes = shownModes(values);
    if (row.key === 'compare.split') return modes.length > 1 && !values['compare.difference'];
    if (row.key === 'compare.difference') return modes.length > 1;
    if (row.when) {
        const [key, wanted] = row.when.split('=');
        if (`${values[key]}` !== wanted) return false;
    }
    const lacksLines = row.group === 'Lines' && values['gooch.silhouette'] !== 'lines';
    return !row.modes.length || modes.some(mode => row.modes.includes(mode) && !(lacksLines && mode === 'gooch'));
}

/** Keeps the controls and the settings in step, and undoes all its listening when the controls go. */
export class Panel {
    /** @type {((isForced: boolean) => void)[]} */
    #watchers = [];
    /** @type {(() => void)[]} */
    #cleanups = [];
    #changesUnderWay = 0;

    /** @param {Lab} lab */
    constructor(lab) {
        this.lab = lab;
        const refresh = () => this.refresh();
        this.onUnmount(lab.on('change', refresh), lab.on('frame', refresh), lab.on('model', refresh));
    }

    /** @param {string} key */
    row(key) {
        return /** @type {Row} */ (this.lab.schema.get(key));
    }

    /**
     * Calls `show` now, and again whenever `select` gives something new.
     * @template T
     * @param {(values: Values) => T} select Runs after every frame, so it should be cheap.
     * @param {(selected: T) => unknown} show
     */
    watch(select, show) {
        let last = select(this.lab.values);
        show(last);
        this.#watchers.push((isForced) => {
            const next = select(this.lab.values);
            if (isForced || next !== last) show((last = next));
        });
    }

    /**
     * @template {HTMLElement} T
     * @param {T} element
     * @param {(values: Values) => boolean} isWanted
     */
    showWhen(element, isWanted) {
        this.watch(isWanted, wanted => (element.hidden = !wanted));
        return element;
    }

    refresh(isForced = false) {
        for (const watcher of this.#watchers) watcher(isForced);
    }

    /**
     * Changes settings for a control. If the change is refused, the control goes back to the real value.
     * @param {Values} changes
     * @param {{moving?: boolean}} [options]
     */
    async apply(changes, options) {
        this.lab.dismiss('failure');
        this.#changesUnderWay++;
        await this.lab.change(changes, options);
        if (--this.#changesUnderWay === 0 && !options?.moving) this.refresh(true);
    }

    /** @param {...(() => void)} cleanups */
    onUnmount(...cleanups) {
        this.#cleanups.push(...cleanups);
    }

    unmount() {
        for (const cleanup of this.#cleanups.splice(0)) cleanup();
    }
}
