import { h, uniqueId } from './dom.js';
import { reveal } from './widgets.js';

/** @typedef {{tab: HTMLElement, page: HTMLElement, onShow: (() => unknown)[]}} Entry */

/** A row of tabs, and their pages. A page that is out of sight keeps its inputs, for scripts that look for them. */
export class Tabs {
    list = h('div', { 'class': 'tabs', 'role': 'tablist', 'aria-label': 'Tasks' });
    pages = h('div', { class: 'pages' });
    /** @type {Map<string, Entry>} */
    #entries = new Map();
    /** The user's choice, which comes back when its tab does. */
    #chosen;
    #current = '';
    #onChange;

    /**
     * @param {string[]} names The first is always there.
     * @param {() => void} onChange Called when another page comes into sight, or the page is covered.
     */
    constructor(names, onChange) {
        this.#onChange = onChange;
        for (const name of names) {
            const [id, pageId] = [uniqueId(), uniqueId()];
            const onclick = () => this.select(name);
            const tab = h('button', { 'type': 'button', 'role': 'tab', id, 'aria-controls': pageId, onclick }, name);
            const page = h('div', { 'class': 'page', 'role': 'tabpanel', 'id': pageId, 'aria-labelledby': id });
            this.#entries.set(name, { tab, page, onShow: [] });
            this.list.append(tab);
            this.pages.append(page);
        }
        this.list.addEventListener('keydown', event => this.#followKey(event));
        this.#chosen = names[0];
        this.#update();
    }

    /** @param {string} name */
    page(name) {
        return this.#find(name).page;
    }

    /** @param {string} name */
    isInSight(name) {
        return this.#current === name && !this.pages.hidden;
    }

    /** @param {boolean} isCovered By a sheet. */
    cover(isCovered) {
        this.list.hidden = this.pages.hidden = isCovered;
        this.#onChange();
    }

    /**
     * @param {string} name
     * @param {() => unknown} listener Called whenever that page comes into sight, which is busy until it is done.
     */
    onShow(name, listener) {
        this.#find(name).onShow.push(listener);
    }

    /** @param {string} name */
    select(name) {
        this.#chosen = name;
        if (this.#update()) reveal(this.page(this.#current));
    }

    /**
     * @param {string} name
     * @param {boolean} isOffered
     */
    offer(name, isOffered) {
        this.#find(name).tab.hidden = !isOffered;
        this.#update();
    }

    /** @param {string} name */
    #find(name) {
        return /** @type {Entry} */ (this.#entries.get(name));
    }

    #listOffered() {
        return [...this.#entries.keys()].filter(name => !this.#find(name).tab.hidden);
    }

    /** @returns {boolean} Whether another page is shown now. */
    #update() {
        const offered = this.#listOffered();
        const current = offered.includes(this.#chosen) ? this.#chosen : offered[0];
        if (current === this.#current) return false;
        this.#current = current;
        for (const [name, { tab, page }] of this.#entries) {
            page.hidden = name !== current;
            tab.tabIndex = page.hidden ? -1 : 0;
            tab.setAttribute('aria-selected', `${!page.hidden}`);
        }
        const { page, onShow } = this.#find(current);
        page.setAttribute('aria-busy', 'true');
        Promise.all(onShow.map(listener => listener())).finally(() => page.removeAttribute('aria-busy'));
        this.#onChange();
        return true;
    }

    /** @param {KeyboardEvent} event */
    #followKey(event) {
        const offered = this.#listOffered();
        const index = offered.indexOf(this.#current);
        const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % offered.length, Home: 0, End: -1 }[event.key];
        if (next === undefined) return;
        event.preventDefault();
        this.select(/** @type {string} */ (offered.at(next)));
        this.#find(this.#current).tab.focus();
    }
}
