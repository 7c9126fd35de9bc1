// Puts the controls together. Each piece is handed the services that it names.

import { formatNames } from '../loader/formats.js';
import { modeControls } from '../modes/controls.js';
import { connectParts } from '../parts/connect.js';
import { connectTeaching } from '../teach/connect.js';
import { createAdvice } from './advice.js';
import { createCaptionBar } from './caption.js';
import controlsCss from './controls.css';
import { adoptStyles, h } from './dom.js';
import fieldsCss from './fields.css';
import { createLabels } from './labels.js';
import { onFirstUse } from './lazy.js';
import { createModelReport } from './model_report.js';
import { createPauseButton } from './motion.js';
import { acceptDrops } from './opening.js';
import { Panel } from './panel.js';
import { createModelPicker, createModePicker } from './pickers.js';
import pictureCss from './picture.css';
import { placeSections } from './sections.js';
import { Sheets } from './sheets.js';
import { Tabs } from './tabs.js';
import tilesCss from './tiles.css';
import { button, filePicker } from './widgets.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Open } from './opening.js'
 * @import { Section } from './sections.js'
 */

/**
 * Fetches each tab's script when the tab is first shown, and a mode's when the mode is.
 * @param {Panel} panel
 * @param {Services} services
 * @param {{tabs: Tabs, section: (group: string) => Section, open: Open, choose: () => void}} layout
 */
function connectTabs(panel, services, { tabs, section, open, choose }) {
    const { notices, modes } = services;
    /** @type {<Module>(name: string, load: () => Promise<Module>, mount: (module: Module) => unknown) => void} */
    const connect = (name, load, mount) =>
        tabs.onShow(name, onFirstUse(panel, notices, `the ${name} tab`, load, mount));

    const tools = connectTeaching(panel, services, { tabs, section });
    connect('Model', () => import('./tabs/model.js'), ({ mountModelTab }) =>
        mountModelTab(panel, services, tabs.page('Model'), { open, choose }));
    connect('View', () => import('./tabs/view.js'), ({ mountViewTab }) => mountViewTab(panel, section('Camera')));
    connect('Learn', () => import('./tabs/learn.js'), ({ mountLearnTab }) =>
        mountLearnTab(panel, services, tabs.page('Learn'), tools));
    connectParts(panel, services, { tabs, section: section('Section').element });

    for (const [name, load] of Object.entries(modeControls)) {
        const { label } = modes.get(name);
        const mount = onFirstUse(panel, notices, `the controls of ${label}`, load, ({ mountModeControls }) =>
            mountModeControls(panel, services, section(label).last));
        panel.follow(values => values.mode === name, isShown => isShown && mount());
    }
}

/**
 * The room for the looks, which fill it once the first picture is drawn.
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen' | 'notices'>} services
 */
function reserveLooks(panel, { host, screen, notices }) {
    const slot = h('div', { 'class': 'looks', 'role': 'group', 'aria-label': 'Looks' });
    const withLooks = onFirstUse(panel, notices, 'the looks', () => import('./look_picker.js'), ({ mountLookPicker }) =>
        mountLookPicker(panel, slot));
    const { ready } = /** @type {import('../interface.js').ShadeLab} */ (host.element);
    ready.then(() => withLooks(), () => panel.onUnmount(screen.on('frame', () => slot.firstChild ?? withLooks())));
    // Whoever writes a shader needs the room for it.
    return panel.showWhen(slot, () => panel.shown.every(mode => mode.usesModel && !mode.runsUserCode));
}

/**
 * Builds the panel, the caption and what lies on the picture, and returns a function that takes them away again.
 * @param {Services} services
 */
export function mountControls(services) {
    const { host, notices, opener, modes } = services;
    adoptStyles(host.root, controlsCss, fieldsCss, tilesCss, pictureCss);
    const panel = new Panel(services);

    const modePicker = createModePicker(panel, services);
    /** @type {Open} */
    const open = async source => (await opener.accept(source)) && modePicker.showModel();
    const picker = filePicker({ label: 'Model files', multiple: true }, open);
    picker.addEventListener('click', () => opener.warmUp());
    const choose = () => picker.click();
    acceptDrops(panel, services, open);

    const tabs = new Tabs(['Style', 'Model', 'Parts', 'View', 'Learn'], () => panel.refresh());
    const sheets = new Sheets(panel, host, tabs);
    const sharing = sheets.add('Share', 'quiet', body =>
        onFirstUse(panel, notices, 'the Share panel', () => import('./sheets/share.js'), ({ mountShareSheet }) =>
            mountShareSheet(panel, services, body)));
    const exporting = sheets.add('Export', 'primary', body =>
        onFirstUse(panel, notices, 'the Export panel', () => import('./sheets/export.js'), ({ mountExportSheet }) =>
            mountExportSheet(panel, services, body, section)));
    const section = placeSections(panel, modes, page => (page === 'Export' ? exporting.body : tabs.page(page)));
    connectTabs(panel, services, { tabs, section, open, choose });
    tabs.page('Style').prepend(reserveLooks(panel, services));

    // Whoever picks a mode wants its settings next.
    modePicker.element.addEventListener('change', () => tabs.select('Style'));

    const top = h(
        'div',
        { class: 'top' },
        h('span', { class: 'brand' }, h('i', { class: 'ball logo' }), h('span', {}, 'Shadelab')),
        button('Open', choose, { kind: 'quiet', title: `Open ${formatNames}. Or drop files on the picture.` }),
        picker,
        sharing.opener,
        exporting.opener,
    );
    const subject = h(
        'div',
        { class: 'subject' },
        modePicker.element,
        createModelPicker(panel, modePicker.showModel),
        createModelReport(panel, services, open),
    );
    const side = h('div', { 'class': 'panel', 'role': 'group', 'aria-label': 'Controls' });
    side.append(h('div', { class: 'fixed' }, top, subject, tabs.list, createAdvice(panel)), sheets.element, tabs.pages);

    const corner = h('div', { class: 'corner' }, createPauseButton(panel, notices), ...createLabels(panel, services));
    const bar = createCaptionBar(panel, services);
    host.mat.append(corner);
    host.mat.after(bar);
    host.shell.append(side);
    panel.onUnmount(...[corner, bar, side].map(element => () => element.remove()));
    return () => panel.unmount();
}
