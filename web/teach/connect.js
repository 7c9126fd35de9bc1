// The ways into the teaching tools that work from any tab. Each tool is fetched when it is first used.

import { h } from '../ui/dom.js';
import { onFirstUse } from '../ui/lazy.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Section } from '../ui/sections.js'
 *
 * @typedef {{startProbe: () => unknown, showLight: (isWanted: boolean) => unknown, showEditor: () => void}} Tools
 */

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {HTMLElement} slot
 * @param {import('../ui/tabs.js').Tabs} tabs
 */
function connectProbe(panel, services, slot, tabs) {
    const { host, screen, notices } = services;
    const withProbe = onFirstUse(panel, notices, 'the probe', () => import('./probe_tool.js'), ({ ProbeTool }) =>
        new ProbeTool(panel, slot, services));
    const start = () => withProbe(probe => probe.start());
    host.canvas.addEventListener('keydown', event => event.key === 'Enter' && start(), { signal: panel.signal });
    // The card is in the panel's tabs, so a sheet that covers them would hide it. On the Parts tab a click selects.
    const isOff = () => slot.closest('[hidden]') || tabs.isInSight('Parts');
    panel.onUnmount(screen.on('tap', ({ x, y }) => isOff() || withProbe(probe => probe.tap(x, y))));
    return start;
}

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {HTMLElement} slot
 */
function connectLight(panel, services, slot) {
    const load = () => import('./light_handle.js');
    const withHandle = onFirstUse(panel, services.notices, 'the light handle', load, module =>
        module.mountLightHandle(panel, services));
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => withHandle(handle => handle.show(box.checked)));
    slot.append(h('label', { class: 'check' }, box, 'Drag the light on the picture'));
    return (/** @type {boolean} */ isWanted) => isWanted !== box.checked && box.click();
}

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {import('../ui/tabs.js').Tabs} tabs
 */
function connectShader(panel, services, tabs) {
    const { notices } = services;
    // An exercise's reference takes the right side.
    const showsOwnShader = () =>
        panel.shown.slice(0, panel.values['exercise.reference'] ? 1 : 2).some(mode => mode.runsUserCode);
    const hasTask = () => !!panel.values['exercise.task'];
    const [taskSlot, editorSlot] = [hasTask, showsOwnShader].map(isWanted => panel.showWhen(h('div'), isWanted));
    tabs.page('Style').prepend(taskSlot, editorSlot);
    // The editor finds it a place. Scripts may look for it before then.
    editorSlot.append(panel.field('custom.values'));

    const withEditor = onFirstUse(panel, notices, 'the shader editor', () => import('./shader_editor.js'), module =>
        new module.ShaderEditor(panel, editorSlot, services));
    panel.follow(showsOwnShader, (isShown) => {
        if (!isShown) return;
        tabs.select('Style');
        withEditor();
    });
    const withTask = onFirstUse(panel, notices, 'the exercise', () => import('../course/task_card.js'), module =>
        module.mountTaskCard(panel, services, taskSlot));
    panel.follow(hasTask, isSet => isSet && withTask());
}

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {Section} section
 */
function connectAuthor(panel, services, section) {
    const withAuthor = onFirstUse(
        panel,
        services.notices,
        'the exercise form',
        () => import('../course/author.js'),
        module => module.mountAuthor(panel, services, section),
    );
    section.element.addEventListener('toggle', () => withAuthor());
}

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {{tabs: import('../ui/tabs.js').Tabs, section: (group: string) => Section}} places
 * @returns {Tools}
 */
export function connectTeaching(panel, services, { tabs, section }) {
    // Above whichever tab is open, so that its numbers can be watched while any setting changes.
    const card = h('div');
    tabs.pages.prepend(card);
    connectShader(panel, services, tabs);
    connectAuthor(panel, services, section('Exercise'));
    return {
        startProbe: connectProbe(panel, services, card, tabs),
        showLight: connectLight(panel, services, section('Light').more),
        showEditor: () => tabs.select('Style'),
    };
}
