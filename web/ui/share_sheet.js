import { adoptStyles, h } from './dom.js';
import { choiceLabel } from './modes.js';
import sheetsCss from './sheets.css';
import { button } from './widgets.js';

/** @typedef {import('./panel.js').Lab} Lab */

/** The bundler puts every script in the site's top folder. */
const site = new URL('.', import.meta.url);

/**
 * The settings, for use in another page, where a relative model URL would point elsewhere.
 * @param {Lab} lab
 */
function portableSettings(lab) {
    const { model } = lab.values;
    if (model === 'file' || choiceLabel(lab, 'model', model)) return lab.link();
    const pairs = new URLSearchParams(lab.link());
    pairs.set('model', new URL(`${model}`, document.baseURI).href);
    return `${pairs}`;
}

/** @param {Lab} lab */
function makeLink(lab) {
    const isWholePage = lab.element.hasAttribute('fragment');
    const url = new URL(isWholePage ? location.href : site);
    url.hash = isWholePage ? lab.link() : portableSettings(lab);
    return url.href;
}

/**
 * @param {Lab} lab
 * @param {boolean} hasControls
 */
function makeSnippet(lab, hasControls) {
    // URL encoding leaves no quote or angle bracket in either attribute.
    const settings = portableSettings(lab);
    const attributes = [hasControls && 'controls', settings && `settings="${settings}"`].filter(Boolean);
    return (
        `<script type="module" src="${new URL('shadelab.js', site)}"></script>\n`
        + `<shade-lab ${[...attributes, 'style="width: 640px; height: 480px"'].join(' ')}></shade-lab>`
    );
}

/** @param {import('./panel.js').Panel} panel */
export function createShareSheet(panel) {
    const { lab } = panel;
    adoptStyles(lab.root, sheetsCss);
    const localNote = 'The link holds the settings but not the model, which stays on this device.';

    /** @typedef {{text: HTMLElement, copy: HTMLElement, update: () => void}} Copyable */
    /** @type {(label: string, rows: number, make: () => string) => Copyable} */
    const copyable = (label, rows, make) => {
        const text = h('textarea', { 'class': 'box code', 'readonly': true, rows, 'aria-label': label });
        const update = () => void (text.value = make());
        const copy = button(`Copy ${label.toLowerCase()}`, async () => {
            update();
            try {
                await navigator.clipboard.writeText(text.value);
                const note = lab.values.model === 'file' ? ` ${localNote}` : '';
                lab.notify({ id: 'share', kind: 'info', text: `${label} copied.${note}` });
            } catch {
                text.focus();
                text.select();
                const advice = 'The browser refused to copy. The text is selected, for you to copy.';
                lab.notify({ id: 'share', kind: 'warning', text: advice });
            }
        });
        return { text, copy, update };
    };

    const withControls = h('input', { type: 'checkbox', checked: true, onchange: () => snippet.update() });
    const link = copyable('Link', 3, () => makeLink(lab));
    const snippet = copyable('Embed snippet', 7, () => makeSnippet(lab, withControls.checked));
    link.copy.classList.add('primary');
    const update = () => [link, snippet].forEach(item => item.update());
    panel.watch(() => null, update);
    panel.onUnmount(lab.on('change', update));

    return h(
        'div',
        { class: 'sheet' },
        panel.showWhen(h('p', { class: 'callout' }, localNote), values => values.model === 'file'),
        h('p', { class: 'note' }, 'A link opens this picture, with all its settings.'),
        link.text,
        link.copy,
        h('span', { class: 'title' }, 'In your own page'),
        snippet.text,
        h('label', { class: 'check' }, withControls, 'With controls'),
        snippet.copy,
    );
}
