// The ways into the teaching tools that work from any tab. Each tool is fetched when it is first used.

import { h } from '../ui/dom.js';
import { onFirstUse } from '../ui/lazy.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 *
 * @typedef {{startProbe: () => unknown, showLight: (isWanted: boolean) => unknown}} Tools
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
    const runsUserCode = () => panel.shown.some(mode => mode.runsUserCode);
    const slot = panel.showWhen(h('div'), runsUserCode);
    tabs.page('Style').prepend(slot);
    const load = () => import('./shader_editor.js');
    const withEditor = onFirstUse(panel, services.notices, 'the shader editor', load, ({ ShaderEditor }) =>
        new ShaderEditor(panel, slot, services));
    panel.follow(runsUserCode, (isShown) => {
        if (!isShown) return;
        tabs.select('Style');
        withEditor();
    });
}

/**
 * @param {Panel} panel
 * @param {Services} services
 * @param {{tabs: import('../ui/tabs.js').Tabs, light: HTMLElement}} places
 * @returns {Tools}
 */
export function connectTeaching(panel, services, { tabs, light }) {
    // Above whichever tab is open, so that its numbers can be watched while any setting changes.
    const card = h('div');
    tabs.pages.prepend(card);
    connectShader(panel, services, tabs);
    return { startProbe: connectProbe(panel, services, card, tabs), showLight: connectLight(panel, services, light) };
}
