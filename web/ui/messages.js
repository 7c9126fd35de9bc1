import { fill, h } from './dom.js';
import { button, closeIcon, iconButton } from './widgets.js';

/** @typedef {import('../engine/lab.js').Lab} Lab */

const infoMilliseconds = 5000;
const mostNotices = 4;

/**
 * Takes a message away without dropping the keyboard's focus to the top of the page.
 * @param {Lab} lab
 * @param {Element} element
 */
function handBackFocus(lab, element) {
    if (element.contains(lab.root.activeElement)) lab.canvas.focus({ preventScroll: true });
}

/** @param {Lab} lab */
function createNotices(lab) {
    const list = h('div', { 'class': 'notices', 'aria-live': 'polite' });
    /** @type {Map<string, HTMLElement>} */
    const shown = new Map();

    /** @param {string} id */
    function remove(id) {
        const element = shown.get(id);
        if (!element) return;
        handBackFocus(lab, element);
        element.remove();
        shown.delete(id);
    }

    lab.on('dismiss', remove);
    lab.on('notice', ({ text, kind = 'info', action, id = text }) => {
        remove(id);
        if (shown.size >= mostNotices) remove([...shown.keys()][0]);
        const act = () => {
            remove(id);
            action?.run();
        };
        const element = h(
            'div',
            { class: `toast notice ${kind}` },
            h('p', { role: kind === 'error' && 'alert' }, text),
            action && button(action.label, act),
            iconButton('Dismiss', closeIcon, () => remove(id)),
        );
        shown.set(id, element);
        list.append(element);
        list.scrollTop = list.scrollHeight;
        if (kind === 'info' && !action) setTimeout(() => shown.get(id) === element && remove(id), infoMilliseconds);
    });
    return list;
}

/** @param {Lab} lab */
function createProgress(lab) {
    /** @type {(() => void) | undefined} */
    let stop;
    const label = h('p');
    const bar = h('progress', { 'aria-label': 'Progress' });
    const cancel = button('Cancel', () => stop?.());
    const card = h('div', { class: 'toast progress', hidden: true }, h('div', {}, label, bar), cancel);
    // Apart from the card, since a live region speaks only if it was there before its text.
    const spoken = h('p', { class: 'unseen', role: 'status' });

    lab.on('progress', (progress) => {
        if (!progress) handBackFocus(lab, card);
        card.hidden = !progress;
        const stage = progress?.stage ?? '';
        if (label.textContent !== stage) label.textContent = spoken.textContent = stage;
        if (!progress) return;
        stop = progress.cancel;
        cancel.hidden = !stop;
        if (progress.fraction > 0) bar.value = progress.fraction;
        else bar.removeAttribute('value');
    });
    return [card, spoken];
}

/**
 * Notices and the progress bar, which float over the foot of the picture.
 * @param {Lab} lab
 */
export function mountToasts(lab) {
    lab.stage.append(h('div', { class: 'toasts' }, createNotices(lab), ...createProgress(lab)));
}

/**
 * The message that takes the picture's place when there can be none.
 * @param {Lab} lab
 */
export function mountFatal(lab) {
    const cover = h('div', { class: 'fatal', role: 'alert' });
    lab.stage.append(cover);
    lab.on('fatal', (fatal) => {
        handBackFocus(lab, cover);
        const retry = fatal?.retry && button('Try again', fatal.retry, { kind: 'primary' });
        fill(cover, fatal && h('p', {}, fatal.text), retry);
    });
}
