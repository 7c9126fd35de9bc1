import { h } from './dom.js';
import { button, closeIcon, iconButton, reveal, section } from './widgets.js';

/**
 * @import { Panel } from './panel.js'
 *
 * @typedef {{show: (isShown: boolean) => void}} Contents
 * @typedef {(use: (contents: Contents) => unknown) => unknown} WithContents Fetches them when first called.
 */

/** Sheets take the place of the tabs while they are open, and leave the picture, its mode and its model in view. */
export class Sheets {
    element = h('div', { class: 'sheets' });
    #tabs;
    /** @type {{opener: HTMLElement, sheet: HTMLElement, contents: Contents} | undefined} */
    #current;

    /**
     * @param {Panel} panel
     * @param {import('../engine/services.js').Services['host']} host
     * @param {import('./tabs.js').Tabs} tabs
     */
    constructor(panel, host, tabs) {
        this.#tabs = tabs;
        // The focus may be anywhere: on the picture, or on nothing once a button under it has gone.
        document.addEventListener('keydown', (event) => {
            const isOurs = event.composedPath().includes(host.element) || event.target === document.body;
            if (event.key === 'Escape' && isOurs && !event.defaultPrevented) this.close();
        }, { signal: panel.signal });
        panel.onUnmount(() => this.#current?.contents.show(false));
    }

    /**
     * @param {string} title
     * @param {'quiet' | 'primary'} kind
     * @param {(body: HTMLElement) => WithContents} connect
     */
    add(title, kind, connect) {
        const body = h('div', { class: 'sheet' });
        const sheet = section(title, { actions: [iconButton(`Close ${title}`, closeIcon, () => this.close())] }, body);
        Object.assign(sheet, { hidden: true, tabIndex: -1 });
        this.element.append(sheet);

        const withContents = connect(body);
        /** @param {Contents} contents */
        const open = (contents) => {
            this.close();
            this.#current = { opener, sheet, contents };
            this.#show(true);
            sheet.focus({ preventScroll: true });
            reveal(sheet);
        };
        const opener = button(title, () => (sheet.hidden ? withContents(open) : this.close()), { kind });
        opener.setAttribute('aria-expanded', 'false');
        return { opener, body };
    }

    close() {
        this.#show(false);
        this.#current?.opener.focus({ preventScroll: true });
        this.#current = undefined;
    }

    /** @param {boolean} isShown */
    #show(isShown) {
        if (!this.#current) return;
        const { opener, sheet, contents } = this.#current;
        this.#tabs.cover(isShown);
        sheet.hidden = !isShown;
        opener.setAttribute('aria-expanded', `${isShown}`);
        contents.show(isShown);
    }
}
