import { h } from '../dom.js';
import { button } from '../widgets.js';

/** Label, yaw and pitch. Isometric looks along a cube's diagonal: its pitch is atan(1 / √2). */
const standardViews = /** @type {const} */ ([
    ['Front', 0, 0],
    ['Back', 180, 0],
    ['Left', -90, 0],
    ['Right', 90, 0],
    ['Top', 0, 90],
    ['Bottom', 0, -90],
    ['Isometric', 45, 35.264],
]);

/**
 * @param {import('../panel.js').Panel} panel
 * @param {import('../sections.js').Section} camera
 */
export function mountViewTab(panel, camera) {
    const buttons = standardViews.map(([label, yaw, pitch]) => {
        /** @type {import('../../engine/settings_store.js').Values} */
        const view = { 'camera.yaw': yaw, 'camera.pitch': pitch, 'camera.roll': 0, 'camera.spin': false };
        if (label === 'Isometric') view['camera.projection'] = 'orthographic';
        const element = button(label, () => panel.apply(view));
        panel.watch(
            values => Object.entries(view).every(([key, value]) => values[key] === value),
            isCurrent => element.setAttribute('aria-pressed', `${isCurrent}`),
        );
        return element;
    });
    const note = h('p', { class: 'callout' });
    panel.watch(values => values.sheet, (sheet) => {
        const effect = sheet === 'one' ? 'only turning bears on it' : 'the camera has no bearing on it';
        note.textContent = `This drawing sheet has its own ${sheet === 'one' ? 'scale' : 'views'}, so ${effect}.`;
    });
    panel.showWhen(note, values => values.sheet !== 'off' && panel.shown[0].usesModel);
    const views = h('div', { 'class': 'views', 'role': 'group', 'aria-label': 'Standard views' }, ...buttons);
    camera.first.append(note, views);
}
