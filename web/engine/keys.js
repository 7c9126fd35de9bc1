/**
 * @import { Services } from './services.js'
 * @typedef {Pick<Services, 'host' | 'viewer' | 'settings' | 'commands' | 'history' | 'modes' | 'camera'
 *     | 'notices'>} Parts
 */

/** @type {Record<string, [number, number]>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const signs = { '+': 1, '=': 1, '-': -1, '_': -1 };

/** Of the picture's shorter side, which makes a turn of 5°. */
const arrowStep = 1 / 36;
const zoomStep = 1.1;
const textFields = 'textarea, select, '
    + 'input:not([type=radio], [type=checkbox], [type=range], [type=color], [type=file])';

/**
 * @param {Parts} parts
 * @param {string} key
 * @param {boolean} isShifted
 */
function actWithControl({ history }, key, isShifted) {
    if (key === 'z' && !isShifted) history.undo();
    else if (key === 'z' || key === 'y') history.redo();
    else return false;
    return true;
}

/**
 * Takes the keys for a mode whose script is still on its way. An arrow may be up by then, so it counts as a tap.
 * @param {Pick<Parts, 'modes' | 'notices'>} parts
 * @param {string} name
 */
function standIn({ modes, notices }, name) {
    /** @param {(script: import('../modes/scripts.js').ModeScript) => void} use */
    const later = use => notices.attempt(modes.script(name).then(use));
    /** @param {string} arrow */
    const press = arrow => later(({ steering }) => {
        steering?.press(arrow);
        steering?.release(arrow);
    });
    return { steering: { press }, adjust: (/** @type {number} */ sign) => later(script => script.adjust?.(sign)) };
}

/**
 * @param {Parts} parts
 * @param {string} key
 * @param {{isShifted: boolean, isOnPicture: boolean, needsArrows: boolean}} press
 * @returns {boolean} Whether the key was one of ours.
 */
function act({ host: { canvas }, viewer, settings, commands, modes, camera, notices }, key, press) {
    const { values } = settings;
    const stepped = modes.shown(values).map(name => modes.get(name).steps).find(Boolean);
    const { usesModel, name } = modes.current;
    const script = usesModel ? undefined : modes.scripts.get(name) ?? standIn({ modes, notices }, name);

    if (key === 'd' && stepped) {
        const choices = settings.row(stepped).choices.map(choice => choice.value);
        commands.change({ [stepped]: choices[(choices.indexOf(`${values[stepped]}`) + 1) % choices.length] });
    } else if (key === 'r') {
        camera.reset();
    } else if (key === 'f') {
        notices.attempt(camera.fit());
    } else if (key === ' ' && press.isOnPicture) {
        commands.change({ paused: !values.paused });
    } else if (key in arrows && script?.steering && !press.needsArrows) {
        script.steering.press(key);
    } else if (key in signs && script?.adjust) {
        script.adjust(signs[key]);
    } else if (key in arrows && usesModel && press.isOnPicture) {
        const step = arrowStep * Math.min(canvas.clientWidth, canvas.clientHeight);
        camera.move(press.isShifted ? viewer.panBy : viewer.turnBy, arrows[key][0] * step, arrows[key][1] * step);
    } else if (key in signs && usesModel) {
        camera.move(viewer.zoomAt, canvas.clientWidth / 2, canvas.clientHeight / 2, zoomStep ** signs[key]);
    } else {
        return false;
    }
    return true;
}

/**
 * Shortcuts work while the focus is in the element, text fields aside, and anywhere in a page that the element owns.
 * @param {Parts} parts
 * @param {AbortSignal} signal Stops listening.
 */
export function followKeys(parts, signal) {
    const { host } = parts;

    // Arrows step through radio buttons for those who tabbed to one. A click leaves the focus there too, but
    // whoever clicked a mode that can be steered means to steer it.
    /** @type {Element | null} */
    let clicked = null;
    host.root.addEventListener('click', (event) => {
        const target = /** @type {Element} */ (event.target);
        if (/** @type {MouseEvent} */ (event).detail) clicked = target.closest('label')?.control ?? target;
    }, { signal });

    /** @param {KeyboardEvent} event */
    const listener = (event) => {
        const [target] = event.composedPath();
        if (event.defaultPrevented || event.altKey || !(target instanceof HTMLElement)) return;
        if (target.isContentEditable || target.matches(textFields)) return;
        const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
        const isOurs = event.ctrlKey || event.metaKey
            ? actWithControl(parts, key, event.shiftKey)
            : act(parts, key, {
                    isShifted: event.shiftKey,
                    isOnPicture: target === host.canvas || target === document.body,
                    needsArrows: (target !== clicked && target.matches('[type=radio]'))
                        || target.matches('[type=range], [role=slider], dialog *'),
                });
        if (isOurs) event.preventDefault();
    };
    host.element.addEventListener('keydown', listener, { signal });
    document.addEventListener('keydown', (event) => {
        if (event.key === 'Tab') clicked = null;
        if (host.ownsPage && event.target === document.body) listener(event);
    }, { signal });
}
