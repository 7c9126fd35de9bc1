import { fill, h, icon, uniqueId } from '../ui/dom.js';
import { count } from '../ui/names.js';
import { Outline } from './outline.js';

/**
 * @import { Panel } from '../ui/panel.js'
 * @import { Line } from './outline.js'
 * @import { Selection } from './selection.js'
 */

const eyeIcon = 'M2.5 12C6 4.5 18 4.5 21.5 12 18 19.5 6 19.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5';
const shutEyeIcon = 'M3 10c4 6.5 14 6.5 18 0M12 15v3M7 13.7l-1.7 2.6M17 13.7l1.7 2.6';
/** Deeper levels are indented no further, or their names would have no room. */
const deepestIndent = 7;
/** Lines made beyond each end of those in view, for a scroll that is ahead of the script. */
const spareLines = 6;

/** The searchable tree of parts. Only the lines in view are in the page, however many there are. */
export class TreeView {
    search = h('input', {
        'class': 'box',
        'type': 'search',
        'autocomplete': 'off',
        'spellcheck': 'false',
        'placeholder': 'Find a part',
        'aria-label': 'Find a part',
        'title': 'Enter selects all that are found.',
    });

    #lines = h('div', { class: 'lines' });
    element = h('div', {
        'class': 'tree',
        'role': 'tree',
        'tabindex': 0,
        'aria-label': 'Parts',
        'aria-multiselectable': 'true',
        'aria-description': 'The arrow keys select, with Shift for more. H hides or shows.',
    }, this.#lines);

    status = h('p', { class: 'note', role: 'status' });

    #selection;
    #outline;
    #id = uniqueId();
    /** The line that the keys act on, and the one from which Shift selects. */
    #active = 0;
    #anchor = 0;
    #lineHeight = matchMedia('(pointer: coarse)').matches ? 34 : 26;

    /**
     * @param {Panel} panel
     * @param {Selection} selection
     */
    constructor(panel, selection) {
        this.#selection = selection;
        this.#outline = new Outline(selection.assembly);
        const { element, search } = this;
        element.style.setProperty('--line-height', `${this.#lineHeight}px`);
        element.addEventListener('scroll', () => this.#draw());
        element.addEventListener('click', event => this.#followClick(event));
        element.addEventListener('keydown', event => this.#followKey(event) && event.preventDefault());
        search.addEventListener('input', () => this.#find());
        search.addEventListener('keydown', ({ key }) => key === 'Enter' && selection.select(this.#outline.found));
        selection.on('change', () => this.#draw());
        selection.on('model', () => {
            this.#outline = new Outline(selection.assembly);
            search.value = '';
            this.#find();
        });
        const observer = new ResizeObserver(() => this.#draw());
        observer.observe(element);
        panel.onUnmount(() => observer.disconnect());
        this.#draw();
    }

    /** @param {number} part */
    reveal(part) {
        const index = this.#outline.reveal(part);
        if (index >= 0) this.#anchor = this.#activate(index);
        else this.#draw();
    }

    #find() {
        this.#outline.search(this.search.value);
        const isEmpty = this.#outline.lines.length === 0;
        this.status.textContent = isEmpty ? 'No part has that in its name.' : '';
        this.element.hidden = isEmpty;
        this.#anchor = this.#activate(0);
    }

    /** @param {number} wanted */
    #activate(wanted) {
        const index = this.#active = Math.max(Math.min(wanted, this.#outline.lines.length - 1), 0);
        const { element } = this;
        this.#draw(); // Or it might not be tall enough to scroll there.
        const top = index * this.#lineHeight;
        element.scrollTop = Math.min(Math.max(element.scrollTop, top + this.#lineHeight - element.clientHeight), top);
        this.#draw();
        return index;
    }

    /**
     * @param {number} wanted
     * @param {{shiftKey?: boolean, ctrlKey?: boolean, metaKey?: boolean}} keys
     */
    #choose(wanted, { shiftKey, ctrlKey, metaKey }) {
        const index = this.#activate(wanted);
        if (!shiftKey) this.#anchor = index;
        const lines = this.#outline.lines.slice(Math.min(index, this.#anchor), Math.max(index, this.#anchor) + 1);
        this.#selection.select(lines.flatMap(line => this.#outline.listParts(line)), ctrlKey || metaKey);
    }

    /**
     * @param {number} index
     * @param {boolean} isOpen
     */
    #setOpen(index, isOpen) {
        this.#outline.setOpen(this.#outline.lines[index].branch, isOpen);
        this.#anchor = this.#activate(index);
    }

    /** @param {MouseEvent} event */
    #followClick(event) {
        const target = /** @type {Element} */ (event.target);
        const index = Number(target.closest('[data-line]')?.getAttribute('data-line') ?? -1);
        const line = this.#outline.lines[index];
        if (!line) return;
        if (target.closest('.eye')) this.#selection.toggle('parts.hide', this.#outline.listParts(line));
        else if (target.closest('.twist') && line.isOpen !== undefined) this.#setOpen(index, !line.isOpen);
        else this.#choose(index, event);
    }

    /**
     * The keys of the WAI-ARIA tree view pattern.
     * @param {KeyboardEvent} event
     * @returns {boolean} Whether it was one of them.
     */
    #followKey({ key, shiftKey, ctrlKey, metaKey }) {
        const { lines } = this.#outline;
        const index = this.#active;
        const { isOpen, parent } = lines[index];
        if (key === (isOpen ? 'ArrowLeft' : 'ArrowRight') && isOpen !== undefined) {
            this.#setOpen(index, !isOpen);
            return true;
        }
        const page = Math.floor(this.element.clientHeight / this.#lineHeight);
        const next = {
            ArrowUp: index - 1,
            ArrowDown: index + 1,
            ArrowLeft: parent ? lines.indexOf(parent) : index,
            ArrowRight: isOpen ? index + 1 : index,
            PageUp: index - page,
            PageDown: index + page,
            Home: 0,
            End: Infinity,
            Enter: index,
        }[key];
        const isCommand = ctrlKey || metaKey;
        if (next !== undefined && isCommand) this.#activate(next);
        else if (next !== undefined) this.#choose(next, { shiftKey });
        else if (key === ' ') this.#choose(index, { ctrlKey: true });
        else if (key.toLowerCase() === 'h' && !isCommand) this.#selection.toggle('parts.hide');
        else return false;
        return true;
    }

    #draw() {
        const { lines } = this.#outline;
        this.#lines.style.height = `${lines.length * this.#lineHeight}px`;
        const { scrollTop, clientHeight } = this.element;
        const [first, last] = [scrollTop, scrollTop + clientHeight].map(y => Math.floor(y / this.#lineHeight));
        // The active line stays in the page, since a screen reader's place is on it.
        const indices = new Set([this.#active]);
        for (let index = first - spareLines; index <= last + spareLines; index++) indices.add(index);
        const drawn = [...indices].filter(index => index in lines).sort((a, b) => a - b);
        fill(this.#lines, ...drawn.map(index => this.#drawLine(lines[index], index)));
        if (lines.length > 0) this.element.setAttribute('aria-activedescendant', `${this.#id}-${this.#active}`);
    }

    /**
     * @param {Line} line
     * @param {number} index
     */
    #drawLine(line, index) {
        const selection = this.#selection;
        const parts = this.#outline.listParts(line);
        const [isHidden, isGhost] = [selection.areAllOn('parts.hide', parts), selection.areAllOn('parts.ghost', parts)];
        const label = line.branch.label.trim() || 'Unnamed';
        const isGroup = line.isOpen !== undefined;
        const color = selection.read('parts.color').get(line.branch.part);
        const swatch = color && h('i', { class: 'swatch' });
        if (swatch) swatch.style.background = color;
        const element = h(
            'div',
            {
                'role': 'treeitem',
                'id': `${this.#id}-${index}`,
                'class': [isHidden && 'hidden', index === this.#active && 'active'].filter(Boolean).join(' '),
                'data-line': index,
                'aria-label': label,
                'aria-description': [isGroup && count(parts.length, 'part'), isHidden ? 'hidden' : isGhost && 'ghost']
                    .filter(Boolean).join(', '),
                'aria-level': line.level,
                'aria-posinset': line.place,
                'aria-setsize': line.siblings.count,
                'aria-expanded': line.isOpen?.toString(),
                'aria-selected': `${parts.every(part => selection.parts.has(part))}`,
            },
            h('span', { class: 'twist' }, isGroup && icon('M9.5 6l6 6-6 6')),
            h('span', { class: 'text', title: label }, label),
            swatch,
            isGhost && h('small', { 'data-note': 'ghost' }),
            isGroup && h('small', { 'data-note': parts.length.toLocaleString('en') }),
            h('span', { class: 'eye', title: isHidden ? 'Show' : 'Hide' }, icon(isHidden ? shutEyeIcon : eyeIcon)),
        );
        element.style.top = `${index * this.#lineHeight}px`;
        element.style.setProperty('--indent', `${Math.min(line.level - 1, deepestIndent)}`);
        return element;
    }
}
