import { exercises } from '../../course/exercises.js';
import { mountLessons } from '../../teach/lesson_card.js';
import { adoptStyles, h } from '../dom.js';
import { onFirstUse } from '../lazy.js';
import { button, fold, section } from '../widgets.js';
import learnCss from './learn.css';

/**
 * @import { Services } from '../../engine/services.js'
 * @import { Panel } from '../panel.js'
 */

/** What it does, then its keys. */
const shortcuts = [
    ['Turn', 'Drag', '← ↑ → ↓'],
    ['Pan', 'Shift drag', 'Shift ← →'],
    ['Zoom', 'Scroll', '+ −'],
    ['Fit to the picture', 'F'],
    ['Reset view', 'R'],
    ['Undo, redo', 'Ctrl Z', 'Ctrl Shift Z'],
    ['Probe a point', 'Click', 'Enter'],
    ['Pause', 'Space'],
];

/** @param {Services['modes']} modes */
function createShortcutList(modes) {
    const ofModes = modes.all.flatMap(mode =>
        mode.shortcuts.map(([action, keys]) => [`${mode.label}: ${action}`, keys]));
    const rows = [...shortcuts, ...ofModes].map(([action, ...keys]) =>
        h('div', {}, h('dt', {}, action), h('dd', {}, ...keys.map(key => h('kbd', {}, key)))));
    const note = 'Click or tab to the picture to use the arrows and Space. Two fingers pan and zoom.';
    return fold('Shortcuts', h('dl', { class: 'shortcuts' }, ...rows), h('p', { class: 'note' }, note));
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'notices' | 'screen' | 'viewer'>} services
 */
function createSourceFold(panel, services) {
    const source = fold('Shader source');
    const load = () => import('../../teach/source_view.js');
    const withView = onFirstUse(panel, services.notices, 'the source view', load, module =>
        module.mountSourceView(panel, source, services));
    source.addEventListener('toggle', () => source.open && withView());
    // It would show what an exercise asks for.
    return panel.showWhen(source, (values) => {
        if (values['exercise.task']) source.open = false;
        return !values['exercise.task'];
    });
}

/**
 * @param {Panel} panel
 * @param {Services} services
 */
function createScreenshotFold(panel, services) {
    const element = fold('Check a program’s screenshot');
    const load = () => import('../../course/screenshot_card.js');
    const withCard = onFirstUse(panel, services.notices, 'the screenshot checker', load, module =>
        element.lastElementChild?.append(...module.createScreenshotCard(panel, services)));
    element.addEventListener('toggle', () => withCard());
    return element;
}

/**
 * @param {Panel} panel
 * @param {Services['settings']} store
 * @param {() => void} showEditor
 */
function createExerciseList(panel, store, showEditor) {
    const buttons = exercises.map(({ name, settings }, index) => {
        const isOpen = () => panel.values['exercise.task'] === settings['exercise.task'];
        const element = button(`${index + 1}. ${name}`, async () => {
            await panel.apply({ ...store.defaults(), ...settings });
            showEditor();
        });
        panel.watch(isOpen, is => element.setAttribute('aria-pressed', `${is}`));
        return element;
    });
    return section('Exercises', {}, h('div', { class: 'lessons' }, ...buttons));
}

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {HTMLElement} page
 * @param {import('../../teach/connect.js').Tools} tools
 */
export function mountLearnTab(panel, services, page, { startProbe, showLight, showEditor }) {
    adoptStyles(panel.root, learnCss);
    const probe = button('Probe a point', startProbe, {
        kind: 'quiet',
        icon: 'M12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6',
        title: 'Shows the equation at one point. You can also click the picture.',
    });
    page.prepend(
        section('Lessons', { actions: [probe] }, ...mountLessons(panel, services, showLight)),
        createExerciseList(panel, services.settings, showEditor),
    );
    const floor = 'Shadelab runs in Chrome and Edge 111, Firefox 114 and Safari 16.6, or later.';
    page.append(
        createScreenshotFold(panel, services),
        createSourceFold(panel, services),
        createShortcutList(services.modes),
        h('p', { class: 'note footnote' }, floor),
    );
}
