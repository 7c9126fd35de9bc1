import { fill, h } from './dom.js';
import { button, closeIcon, iconButton } from './widgets.js';

/** @import { Services } from '../engine/services.js' */

const infoMilliseconds = 5000;
/** Without a GPU each step of the bar has the whole page composed again, which takes a core from the work. */
const progressMilliseconds = 400;
const mostNotices = 4;

/**
 * Takes a message away without dropping the keyboard's focus to the top of the page.
 * @param {Services['host']} host
 * @param {Element} element
 */
function handBackFocus(host, element) {
    if (element.contains(host.root.activeElement)) host.canvas.focus({ preventScroll: true });
}

/**
 * @param {Services['host']} host
 * @param {Services['notices']} notices
 */
function createNotices(host, notices) {
    const list = h('div', { 'class': 'notices', 'aria-live': 'polite' });
    /** @type {Map<string, HTMLElement>} */
    const shown = new Map();

    /** @param {string} id */
    function remove(id) {
        const element = shown.get(id);
        if (!element) return;
        handBackFocus(host, element);
        element.remove();
        shown.delete(id);
    }

    notices.on('dismiss', remove);
    notices.on('show', ({ text, kind = 'info', action, id = text }) => {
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

/**
 * @param {Services['host']} host
 * @param {Services['jobs']} jobs
 */
function createProgress(host, jobs) {
    /** @type {import('../engine/jobs.js').Events['progress']} */
    let latest = null;
    let timer = 0;
    const label = h('p');
    const bar = h('progress', { 'aria-label': 'Progress' });
    const cancel = button('Cancel', () => latest?.cancel());
    const card = h('div', { class: 'toast progress', hidden: true }, h('div', {}, label, bar), cancel);
    // Apart from the card, since a live region speaks only if it was there before its text.
    const spoken = h('p', { class: 'unseen', role: 'status' });

    const paint = () => {
        clearTimeout(timer);
        timer = 0;
        if (!latest) handBackFocus(host, card);
        card.hidden = !latest;
        const { stage = '', fraction = 0 } = latest ?? {};
        if (label.textContent !== stage) label.textContent = spoken.textContent = stage;
        if (fraction > 0) bar.value = fraction;
        else bar.removeAttribute('value');
    };
    jobs.on('progress', (progress) => {
        latest = progress;
        if (!progress || card.hidden) paint();
        else timer ||= window.setTimeout(paint, progressMilliseconds);
    });
    return [card, spoken];
}

/**
 * Notices and the progress bar, which float over the foot of the picture.
 * @param {Services['host']} host
 * @param {Services['notices']} notices
 * @param {Services['jobs']} jobs
 */
export function mountToasts(host, notices, jobs) {
    host.mat.append(h('div', { class: 'toasts' }, createNotices(host, notices), ...createProgress(host, jobs)));
}

/**
 * The message that takes the picture's place when there can be none.
 * @param {Services['host']} host
 * @param {Services['notices']} notices
 */
export function mountFatal(host, notices) {
    const cover = h('div', { class: 'fatal', role: 'alert' });
    host.mat.append(cover);
    notices.on('fatal', (fatal) => {
        handBackFocus(host, cover);
        const retry = fatal?.retry && button('Try again', fatal.retry, { kind: 'primary' });
        fill(cover, fatal && h('p', {}, fatal.text), retry);
    });
}
