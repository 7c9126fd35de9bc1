import { mayHoldSeveral } from '../loader/formats.js';
import { settingField } from './fields.js';
import { isRelevant } from './relevance.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Value, Values } from '../engine/settings_store.js'
 */

/** Keeps the controls and the settings in step, and undoes all its listening when the controls go. */
export class Panel {
    #settings;
    #commands;
    #modes;
    #models;
    #viewer;
    #opener;
    /** @type {Map<string, (value: Value) => Promise<unknown>>} */
    #pickers = new Map();
    /** @type {((isForced: boolean) => void)[]} */
    #watchers = [];
    /** @type {(() => void)[]} */
    #cleanups = [];
    /** @type {Map<string, HTMLElement>} */
    #fields = new Map();
    /** @type {Set<string>} */
    #relevant = new Set();
    #changesUnderWay = 0;
    isMounted = true;

    /**
     * @param {Pick<Services, 'host' | 'settings' | 'commands' | 'modes' | 'models' | 'screen' | 'viewer'
     *     | 'opener'>} services
     */
    constructor({ host, settings, commands, modes, models, screen, viewer, opener }) {
        this.#opener = opener;
        this.#models = models;
        this.#viewer = viewer;
        this.root = host.root;
        this.#settings = settings;
        this.#commands = commands;
        this.#modes = modes;
        const review = () => {
            this.#relevant = new Set(this.rows.filter(row => isRelevant(row, this)).map(row => row.key));
            this.refresh();
        };
        review();
        this.onUnmount(
            settings.on('change', review),
            models.on('change', review),
            opener.on('missing', review),
            // An animation moves settings with no change event.
            screen.on('frame', () => screen.isAnimated && this.refresh()),
        );
    }

    get values() {
        return this.#settings.values;
    }

    /** The modes on screen, from left to right. */
    get shown() {
        return this.#modes.described;
    }

    /** Whether the model has more than one. */
    get hasParts() {
        return this.#viewer.countParts() > 1;
    }

    get hasSeveralModels() {
        const source = this.#opener.lastAttempt?.source ?? [];
        if (Array.isArray(source)) return mayHoldSeveral(source.map(file => file.name));
        return mayHoldSeveral([(typeof source === 'string' ? source : source.url).split(/[?#]/)[0]]);
    }

    get modelFields() {
        return this.#models.info?.fields ?? [];
    }

    get rows() {
        return [...this.#settings.rows.values()];
    }

    /** @param {string} key */
    row(key) {
        return this.#settings.row(key);
    }

    /**
     * Whether a setting has any bearing on what is shown.
     * @param {string} key
     */
    isRelevant(key) {
        return this.#relevant.has(key);
    }

    /**
     * Whether a setting is away from its default.
     * @param {string} key
     */
    isChanged(key) {
        return key in this.values && this.values[key] !== this.row(key).default;
    }

    /**
     * What the page calls one of a setting's choices; undefined for any other value.
     * @param {string} key
     * @param {unknown} value
     */
    labelOf(key, value) {
        return this.row(key).choices.find(choice => choice.value === value)?.label;
    }

    /**
     * The one control of a setting, which hides while the setting has no bearing. Appending it moves it.
     * @param {string} key
     */
    field(key) {
        let element = this.#fields.get(key);
        if (!element) {
            element = this.showWhen(settingField(this, this.row(key)), () => this.isRelevant(key));
            this.#fields.set(key, element);
        }
        return element;
    }

    /**
     * Calls `show` now, and again whenever `select` gives something new.
     * @template T
     * @param {(values: Values) => T} select Runs after every frame of an animation, so it should be cheap.
     * @param {(selected: T) => unknown} show
     */
    watch(select, show) {
        let last = select(this.values);
        show(last);
        this.#watchers.push((isForced) => {
            const next = select(this.values);
            if (isForced || next !== last) show((last = next));
        });
    }

    /**
     * `watch` for what must happen once for each new value, such as taking back a choice of the user's.
     * @template T
     * @param {(values: Values) => T} select
     * @param {(selected: T) => unknown} react
     */
    follow(select, react) {
        /** @type {unknown} */
        let last = this;
        this.watch(select, next => next !== last && react((last = next)));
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
     * @param {{moving?: boolean}} [options] `moving` while a slider or a handle is held.
     */
    async apply(changes, options) {
        this.#changesUnderWay++;
        const isDone = await this.#commands.change(changes, options);
        if (--this.#changesUnderWay === 0 && !options?.moving) this.refresh(true);
        return isDone;
    }

    /**
     * What a setting's own control does with a value.
     * @param {string} key
     * @param {Value} value
     * @param {{moving?: boolean}} [options]
     */
    async pick(key, value, options) {
        const picker = this.#pickers.get(key);
        if (!picker) return this.apply({ [key]: value }, options);
        await picker(value);
        this.refresh(true);
    }

    /**
     * For a control that does more than `set` would.
     * @param {string} key
     * @param {(value: Value) => Promise<unknown>} picker
     */
    onPick(key, picker) {
        this.#pickers.set(key, picker);
    }

    /** @param {string[]} keys */
    restore(keys) {
        return this.apply(this.#settings.defaults(keys));
    }

    /**
     * The settings in a link's text that is known to be good, such as a mode's preset.
     * @param {string} pairs
     * @returns {Values}
     */
    readPairs(pairs) {
        return this.#settings.parse(pairs).values;
    }

    /** @param {...(() => void)} cleanups */
    onUnmount(...cleanups) {
        this.#cleanups.push(...cleanups);
    }

    /** Stops the listeners that it is given to, when the controls go. */
    get signal() {
        const listening = new AbortController();
        this.onUnmount(() => listening.abort());
        return listening.signal;
    }

    unmount() {
        this.isMounted = false;
        for (const cleanup of this.#cleanups.splice(0)) cleanup();
    }
}
