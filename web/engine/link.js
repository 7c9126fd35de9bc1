// Settings as text: the page's fragment, the `settings` attribute, and the stamp in exported files.

/**
 * @import { Lab } from './lab.js'
 * @import { Values } from './viewer.js'
 */

/** Safari throws past 100 history changes in 30 seconds. */
const writeIntervalMs = 350;
const longestProblem = 160;

/**
 * The pairs that differ from their defaults, or from `base` where a link will be read on top of it.
 * @param {Lab} lab
 * @param {Values} base
 */
export function writeLink(lab, base = {}) {
    /** @type {Values} */
    const values = { ...lab.values, ...lab.heldShader !== null && { 'custom.source': lab.heldShader } };
    return Object.entries(values)
        .filter(([key, value]) => value !== lab.schema.get(key)?.default || value !== (base[key] ?? value))
        .filter(([key, value]) => key !== 'model' || value !== 'file')
        .map(pair => new URLSearchParams([pair.map(String)]).toString().replaceAll('+', '%20'))
        .join('&');
}

/**
 * The good pairs of a link. The rest are reported.
 * @param {Lab} lab
 * @param {string} text
 */
export function readLink(lab, text) {
    const { values, problems } = lab.viewer.parse([...new URLSearchParams(text.replace(/^#/, ''))]);
    if (problems.length > 0) {
        const shown = problems.slice(0, 3).map(problem => problem.length > longestProblem
            ? `${problem.slice(0, longestProblem / 2)}…${problem.slice(-longestProblem / 2)}`
            : problem);
        if (problems.length > shown.length) shown.push(`and ${problems.length - shown.length} more`);
        lab.notify({ id: 'link', kind: 'warning', text: `Some settings were skipped: ${shown.join('; ')}.` });
    }
    if (values.model === 'file') delete values.model;
    return values;
}

/** Keeps an element's settings and the page's fragment the same, while it has the `fragment` attribute. */
export class Fragment {
    #lab;
    #timer = 0;
    #isStale = false;

    /** @param {Lab} lab */
    constructor(lab) {
        this.#lab = lab;
    }

    /** The fragment, or nothing for an element that doesn't own it. */
    read() {
        return this.#lab.ownsPage ? location.hash : '';
    }

    /** Writes at once if it may, and otherwise as soon as it may. */
    write() {
        if (!this.#lab.ownsPage || !this.#lab.element.isConnected) return;
        this.#isStale = this.#timer !== 0;
        if (this.#isStale) return;
        const link = writeLink(this.#lab, this.#lab.authorValues);
        if (link === location.hash.slice(1)) return;
        const url = Object.assign(new URL(location.href), { hash: link });
        try {
            history.replaceState(history.state, '', url);
        } catch {
            this.#isStale = true;
        }
        this.#timer = window.setTimeout(() => {
            this.#timer = 0;
            // A link that the user has just entered comes first; its hashchange event is on its way.
            if (this.#isStale && location.hash === written) this.write();
        }, writeIntervalMs);
        const written = location.hash;
    }
}
