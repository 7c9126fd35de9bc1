/** @import { Lab } from './lab.js' */

/** @type {Record<string, [number, number]>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
export const signs = { '+': 1, '=': 1, '-': -1, '_': -1 };

/** Of the picture's shorter side, which makes a turn of 5°. */
const arrowStep = 1 / 36;
const zoomStep = 1.1;

/**
 * The element that a key press is meant for, unless that is a text field or the press is a browser shortcut.
 * @param {KeyboardEvent} event
 */
export function findShortcutTarget(event) {
    const [target] = event.composedPath();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return null;
    if (!(target instanceof HTMLElement) || target.isContentEditable) return null;
    const typed = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=color], [type=file])';
    return target.matches(typed) ? null : target;
}

/**
 * @param {Lab} lab
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was one of ours.
 */
function act(lab, event) {
    const target = findShortcutTarget(event);
    if (!target) return false;
    const { canvas, values } = lab;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isOnPicture = target === canvas || target === document.body;
    const steersCamera = values.mode !== 'fish';

    if (key === 'd' && (values.mode === 'toon' || values.compare === 'toon')) {
        const views = lab.schema.get('toon.view')?.choices.map(choice => choice.value) ?? [];
        lab.change({ 'toon.view': views[(views.indexOf(`${values['toon.view']}`) + 1) % views.length] });
    } else if (key === 'r') {
        lab.resetCamera();
    } else if (key === 'f') {
        lab.fit();
    } else if (key === ' ' && isOnPicture) {
        lab.change({ paused: !values.paused });
    } else if (key in arrows && isOnPicture && steersCamera) {
        const step = arrowStep * Math.min(canvas.clientWidth, canvas.clientHeight);
        lab.moveCamera(event.shiftKey ? 'panBy' : 'turnBy', arrows[key][0] * step, arrows[key][1] * step);
    } else if (key in signs && steersCamera) {
        lab.moveCamera('zoomAt', canvas.clientWidth / 2, canvas.clientHeight / 2, zoomStep ** signs[key]);
    } else {
        return false;
    }
    return true;
}

/**
 * Shortcuts work while the focus is in the element, and anywhere in a page that the element owns.
 * @param {Lab} lab
 * @param {AbortSignal} signal Stops listening.
 */
export function followKeys(lab, signal) {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
        if (act(lab, event)) event.preventDefault();
    };
    lab.element.addEventListener('keydown', listener, { signal });
    document.addEventListener('keydown', (event) => {
        if (lab.ownsPage && event.target === document.body) listener(event);
    }, { signal });
}
