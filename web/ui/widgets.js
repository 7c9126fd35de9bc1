import { h, icon } from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

export const closeIcon = 'M6 6l12 12M18 6L6 18';

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{kind?: 'plain' | 'primary' | 'quiet', icon?: string, title?: string}} [options]
 */
export function button(label, onclick, { kind = 'plain', icon: path, title } = {}) {
    const attributes = { type: 'button', class: `button ${kind}`, title, onclick };
    return h('button', attributes, path && icon(path), h('span', {}, label));
}

/**
 * A button that shows only its icon.
 * @param {string} label
 * @param {string} path
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(label, path, onclick) {
    const attributes = {
        'type': 'button',
        'class': 'button quiet square',
        'title': label,
        'aria-label': label,
        onclick,
    };
    return h('button', attributes, icon(path));
}

/**
 * A titled part of the panel. It is a group rather than a heading or landmark, as those would join the
 * outline of whatever page embeds the element.
 * @param {string} title
 * @param {{actions?: Child[]}} options Actions sit at the right of the title.
 * @param {...Child} children
 */
export function section(title, { actions = [] }, ...children) {
    const head = h('div', { class: 'head' }, h('span', { class: 'title' }, title), ...actions);
    return h('div', { 'class': 'section', 'role': 'group', 'aria-label': title }, head, ...children);
}

/**
 * Content that starts folded away. It looks like a section on its own, and like a small link inside one.
 * @param {string} title
 * @param {...Child} children
 */
export function fold(title, ...children) {
    return h('details', { class: 'fold' }, h('summary', {}, title), h('div', { class: 'folded' }, ...children));
}

/**
 * Scrolls the panel until it shows an element. Unlike scrollIntoView, this leaves an embedding page still.
 * @param {Element} element
 */
export function reveal(element) {
    const panel = element.closest('.panel');
    if (!panel) return;
    const [inner, outer] = [element, panel].map(box => box.getBoundingClientRect());
    const margin = 12;
    const covered = [...panel.querySelectorAll('.fixed, .tabs')]
        .find(bar => getComputedStyle(bar).position === 'sticky')?.clientHeight ?? 0;
    panel.scrollTop += Math.min(Math.max(inner.bottom + margin - outer.bottom, 0), inner.top - covered - outer.top);
}

/**
 * Copies text and says so, or says that the browser refused.
 * @param {import('../engine/services.js').Services['notices']} notices
 * @param {HTMLTextAreaElement} box Holds the text. It is selected if the user must copy it by hand.
 * @param {string} message
 */
export async function copyText(notices, box, message) {
    try {
        await navigator.clipboard.writeText(box.value);
        notices.show({ id: 'copy', kind: 'info', text: message });
    } catch {
        box.focus();
        box.select();
        const text = 'The browser refused to copy. The text is selected, for you to copy.';
        notices.show({ id: 'copy', kind: 'warning', text });
    }
}

/**
 * A hidden file input: call its `click()`.
 * @param {{label: string, accept?: string, multiple?: boolean}} options
 * @param {(files: File[]) => unknown} receive
 */
export function filePicker({ label, accept, multiple }, receive) {
    const input = h('input', { 'type': 'file', 'hidden': true, 'aria-label': label, accept, multiple });
    input.addEventListener('change', () => {
        const files = [...(input.files ?? [])];
        input.value = ''; // So that picking the same file again, after editing it, counts as a change.
        if (files.length) receive(files);
    });
    return input;
}
