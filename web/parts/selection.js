import { Emitter } from '../engine/emitter.js';
import { readAssembly } from './assembly.js';
import { editList, listKeys, readList } from './pattern_lists.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 *
 * @typedef {typeof listKeys[number]} ListKey
 * @typedef {Pick<Services, 'viewer' | 'settings' | 'models' | 'history'>} Needs
 *
 * @typedef {object} Events
 * @property {undefined} model There is a new assembly.
 * @property {undefined} change In what is selected, or in any of the lists.
 */

/**
 * The selected parts, and what can be done to them. All of that is a change of settings; the selection is none.
 * @extends {Emitter<Events>}
 */
export class Selection extends Emitter {
    /** @type {ReadonlySet<number>} */
    parts = new Set();
    assembly;

    #panel;
    #services;
    /** @type {Map<ListKey, {list: string, values: Map<number, string>}>} */
    #read = new Map();

    /**
     * @param {Panel} panel
     * @param {Needs} services
     */
    constructor(panel, services) {
        super();
        this.#panel = panel;
        const { settings, models } = this.#services = services;
        this.assembly = readAssembly(services);
        panel.onUnmount(
            models.on('change', change => this.#followModel(change !== 'new')),
            settings.on('change', changed => listKeys.some(key => key in changed) && this.emit('change', undefined)),
        );
    }

    /**
     * @param {number[]} parts
     * @param {boolean} [isToggled] They join the selection, or leave it if all are in it already.
     */
    select(parts, isToggled = false) {
        const next = new Set(isToggled ? this.parts : []);
        const isLeaving = parts.every(part => next.has(part));
        for (const part of parts) next[isLeaving ? 'delete' : 'add'](part);
        this.parts = next;
        this.emit('change', undefined);
    }

    /**
     * What a list gives each part on it.
     * @param {ListKey} key
     */
    read(key) {
        const list = `${this.#panel.values[key]}`;
        let read = this.#read.get(key);
        if (read?.list !== list) this.#read.set(key, read = { list, values: readList(this.assembly, list) });
        return read.values;
    }

    /**
     * @param {ListKey} key
     * @param {Iterable<number>} parts
     */
    areAllOn(key, parts = this.parts) {
        const values = this.read(key);
        return [...parts].every(part => values.has(part));
    }

    /**
     * @param {ListKey} key
     * @param {Iterable<number>} parts
     */
    toggle(key, parts = this.parts) {
        const value = this.areAllOn(key, parts) ? null : '';
        return this.assign(key, () => value, { parts });
    }

    /** Hides all the other parts. */
    isolate() {
        return this.assign('parts.hide', part => (this.parts.has(part) ? null : ''), { parts: this.assembly.order });
    }

    /** @param {number} part */
    readMove(part) {
        return (this.read('parts.move').get(part) ?? '0,0,0').split(',').map(Number);
    }

    /**
     * @param {(part: number) => number[]} findMove In the file's units and axes.
     * @param {{moving?: boolean}} [options]
     */
    move(findMove, options) {
        return this.assign('parts.move', (part) => {
            // Twelve digits drop the noise of a sum such as 0.1 + 0.2.
            const move = findMove(part).map(length => Number(length.toPrecision(12)));
            return move.some(Boolean) ? move.join() : null;
        }, options);
    }

    /**
     * @param {ListKey} key
     * @param {(part: number) => string | null} findValue Null takes a part off the list.
     * @param {{parts?: Iterable<number>, moving?: boolean}} [options]
     */
    assign(key, findValue, options) {
        return this.#edit([key], findValue, options);
    }

    /** Takes back the selection's colour and move. */
    reset() {
        return this.#edit(['parts.color', 'parts.move'], () => null);
    }

    /**
     * @param {ListKey[]} keys
     * @param {(part: number) => string | null} findValue
     * @param {{parts?: Iterable<number>, moving?: boolean}} [options]
     */
    #edit(keys, findValue, { parts = this.parts, moving = false } = {}) {
        const changes = new Map([...parts].map(part => [part, findValue(part)]));
        const lists = keys.map(key => [key, editList(this.assembly, `${this.#panel.values[key]}`, changes)]);
        // Quick changes to one text are undone together, as typing is, but each click here is a step of its own.
        if (!moving) this.#services.history.hold(false);
        return this.#panel.apply(Object.fromEntries(lists), { moving });
    }

    /** @param {boolean} isSameModel */
    #followModel(isSameModel) {
        const count = this.assembly.leaves.length;
        if (isSameModel && count === this.#services.viewer.countParts()) return;
        this.assembly = readAssembly(this.#services);
        this.parts = new Set();
        this.#read.clear();
        this.emit('model', undefined);
        this.emit('change', undefined);
    }
}
