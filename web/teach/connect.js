// The ways into the teaching tools. Each tool is fetched when it is first used.

import { importPart, once } from '../engine/assets.js';
import { h } from '../ui/dom.js';
import { shownModes } from '../ui/modes.js';
import { button, fold, section } from '../ui/widgets.js';

/** @import { Panel } from '../ui/panel.js' */

const lessonNames = ['Phong’s terms', 'Gouraud & Gooch', 'Toon’s passes', 'Cylinder to fish'];

/**
 * A function that hands a tool to its caller, fetching and making it first if need be.
 * @template Module, Tool
 * @param {Panel} panel
 * @param {string} name For the message if the download fails.
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => Tool} make
 */
function onFirstUse(panel, name, load, make) {
    let isMounted = true;
    panel.onUnmount(() => (isMounted = false));
    const fetchTool = once(() => importPart(name, load).then(module => (isMounted ? make(module) : null)));
    /** @type {(use?: (tool: Tool) => unknown) => Promise<unknown>} */
    const withTool = use => panel.lab.attempt(fetchTool().then(tool => tool && use?.(tool)), () => withTool(use));
    return withTool;
}

/**
 * @param {Panel} panel
 * @param {HTMLElement} slot
 */
function connectProbe(panel, slot) {
    const { lab } = panel;
    const withProbe = onFirstUse(panel, 'the probe', () => import('./probe_tool.js'), ({ ProbeTool }) =>
        new ProbeTool(panel, slot));
    const start = () => withProbe(probe => probe.start());
    /** @param {KeyboardEvent} event */
    const startOnEnter = event => event.key === 'Enter' && start();
    lab.canvas.addEventListener('keydown', startOnEnter);
    panel.onUnmount(
        lab.on('tap', ({ x, y }) => withProbe(probe => probe.tap(x, y))),
        () => lab.canvas.removeEventListener('keydown', startOnEnter),
    );
    return button('Probe a point', start, {
        kind: 'quiet',
        icon: 'M12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6',
        title: 'Shows the equation at one point. You can also click the picture.',
    });
}

/**
 * @param {Panel} panel
 * @param {HTMLElement} slot
 */
function connectLight(panel, slot) {
    const withHandle = onFirstUse(panel, 'the light handle', () => import('./light_handle.js'), module =>
        module.mountLightHandle(panel));
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => withHandle(handle => handle.show(box.checked)));
    slot.append(h('label', { class: 'check' }, box, 'Drag the light on the picture'));
    /** @param {boolean} isWanted */
    const show = isWanted => isWanted !== box.checked && box.click();
    return show;
}

/**
 * @param {Panel} panel
 * @param {HTMLElement} slot
 * @param {{probeButton: HTMLElement, showLight: (isWanted: boolean) => unknown}} tools
 */
function connectLessons(panel, slot, { probeButton, showLight }) {
    const withLessons = onFirstUse(panel, 'the lessons', () => import('./lesson_card.js'), module =>
        module.mountLessonCard(panel, buttons, showLight));
    /** @type {HTMLElement[]} */
    const buttons = lessonNames.map((name, index) => button(name, () => withLessons(card => card.start(index))));
    slot.append(section('Lessons', { actions: [probeButton] }, h('div', { class: 'lessons' }, ...buttons)));
}

/**
 * @param {Panel} panel
 * @param {HTMLElement} slot
 */
function connectShader(panel, slot) {
    const withEditor = onFirstUse(panel, 'the shader editor', () => import('./shader_editor.js'), ({ ShaderEditor }) =>
        new ShaderEditor(panel, slot));
    panel.watch(values => shownModes(values).includes('custom'), isShown => isShown && withEditor());
}

/**
 * @param {Panel} panel
 * @param {HTMLElement} slot
 */
function connectSource(panel, slot) {
    const source = fold('Shader source');
    const withView = onFirstUse(panel, 'the source view', () => import('./source_view.js'), module =>
        module.mountSourceView(panel, source));
    source.addEventListener('toggle', () => source.open && withView());
    slot.append(source);
}

/**
 * @param {Panel} panel
 * @param {HTMLElement} settings Holds the slots.
 */
export function connectTeaching(panel, settings) {
    /** @param {string} name */
    const slot = name => /** @type {HTMLElement} */ (settings.querySelector(`[data-slot="${name}"]`));
    const probeButton = connectProbe(panel, slot('probe'));
    const showLight = connectLight(panel, slot('light'));
    connectLessons(panel, slot('lessons'), { probeButton, showLight });
    connectShader(panel, slot('shader'));
    connectSource(panel, slot('source'));
}
