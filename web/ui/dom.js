/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an element. Functions listen for the event that their key names (`onclick`), and false or undefined
 * leaves an attribute or child out. Strings become text nodes, so users' text can never turn into markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === 'function') element.addEventListener(name.slice(2), value);
        else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : `${value}`);
    }
    fill(element, ...children);
    return element;
}

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
    element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * A decorative line drawing on a 24-unit grid, in the colour of the text.
 * @param {string} path SVG path data.
 */
export function icon(path) {
    const [svg, stroke] = ['svg', 'path'].map(tag => document.createElementNS('http://www.w3.org/2000/svg', tag));
    svg.setAttribute('class', 'icon');
    svg.setAttribute('viewBox', '0 0 24 24');
    svg.setAttribute('aria-hidden', 'true');
    stroke.setAttribute('d', path);
    svg.append(stroke);
    return svg;
}

/** @type {Map<string, CSSStyleSheet>} One parsed sheet serves every element in the page. */
const sheets = new Map();

/**
 * Adds styles in the one way that a strict Content-Security-Policy allows.
 * @param {ShadowRoot} root
 * @param {...string} texts
 */
export function adoptStyles(root, ...texts) {
    for (const text of texts) {
        let sheet = sheets.get(text);
        if (!sheet) {
            sheets.set(text, (sheet = new CSSStyleSheet()));
            sheet.replaceSync(text);
        }
        if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
}

let lastId = 0;

/** An id for tying a label to its control. */
export function uniqueId() {
    return `id${++lastId}`;
}
