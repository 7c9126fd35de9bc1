import { fill, h } from './dom.js';
import { button, iconButton } from './widgets.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from './panel.js'
 */

/**
 * One sentence that fits three lines on a phone, and a second for where there is room.
 * @param {Panel} panel
 * @returns {string[]}
 */
function chooseCaption({ values, modelFields, shown: [left, right] }) {
    if (values.sheet !== 'off' && left.usesModel && left.quadrants.length === 0)
        return ['A drawing sheet: orthographic views at one true scale.', 'Its paper and title are under Export.'];
    const isColored = left.usesModel && !left.isLinesOnly && left.quadrants.length === 0;
    if (!right && isColored && modelFields.some(({ name }) => name === values.field))
        return ['The colours show the file’s values.', 'Shading tints them, so click the model for an exact value.'];
    if (!right) return left.caption;
    const alike = values['compare.settings'] ? '' : ', with the same model, camera and light';
    if (values['compare.difference']) {
        return [
            `Where ${left.label} and ${right.label} differ${alike}.`,
            'Grey is the same in both. Yellow is a small difference, and purple a large one.',
        ];
    }
    return [
        `${left.label} on the left and ${right.label} on the right${alike}.`,
        'Drag the divider to move the border between them.',
    ];
}

/**
 * @param {Panel} panel
 * @param {Services['history']} history
 */
function createUndoButtons(panel, history) {
    const undo = iconButton('Undo', 'M9 5l-5 5 5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11', () => history.undo());
    const redo = iconButton('Redo', 'M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H13', () => history.redo());
    // A button that was truly disabled would drop the keyboard's focus.
    const update = () => {
        undo.setAttribute('aria-disabled', `${!history.canUndo}`);
        redo.setAttribute('aria-disabled', `${!history.canRedo}`);
    };
    update();
    panel.onUnmount(history.on('change', update));
    return [undo, redo];
}

/**
 * The strip under the picture: what it shows, and the ways back to an earlier or a good view.
 * @param {Panel} panel
 * @param {Pick<Services, 'history' | 'camera' | 'notices'>} services
 */
export function createCaptionBar(panel, { history, camera, notices }) {
    const caption = h('p', { class: 'caption' });
    panel.watch(
        () => chooseCaption(panel).join('\n'),
        (text) => {
            const [lead, more] = text.split('\n');
            fill(caption, lead, more && h('span', {}, ` ${more}`));
        },
    );
    const fit = button('Fit', () => notices.attempt(camera.fit()), {
        kind: 'quiet',
        icon: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
        title: 'Fit the model to the picture (F)',
    });
    const reset = button('Reset view', () => camera.reset(), {
        kind: 'quiet',
        icon: 'M4 11l8-7 8 7M6.5 9.5V20h11V9.5',
        title: 'Reset view (R)',
    });
    const tools = h('div', { class: 'tools' }, ...createUndoButtons(panel, history), fit, reset);
    return h('div', { class: 'bar' }, caption, tools);
}
