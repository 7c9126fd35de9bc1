import { importPart } from '../engine/assets.js';
import { connectTeaching } from '../teach/connect.js';
import { createCaptionBar } from './caption.js';
import controlsCss from './controls.css';
import { adoptStyles, h } from './dom.js';
import fieldsCss from './fields.css';
import { mountFishPad } from './fish_pad.js';
import { createModelSection } from './model_section.js';
import { shownModes } from './modes.js';
import { acceptDrops, createOpener, expectFile } from './opening.js';
import { Panel } from './panel.js';
import { createModePicker } from './scene.js';
import { createSettingSections } from './sections.js';
import { createShortcutList } from './shortcuts.js';
import tilesCss from './tiles.css';
import { button, closeIcon, filePicker, iconButton, section } from './widgets.js';

/** @typedef {(panel: Panel) => HTMLElement} BuildSheet */

/**
 * Sheets take the place of the settings while they are open, and leave the picture in view. Each is fetched
 * when it is first opened.
 * @param {Panel} panel
 * @param {HTMLElement} settings
 */
function createSheets(panel, settings) {
    const holder = h('div', { class: 'sheets' });
    /** @type {{opener: HTMLElement, sheet: HTMLElement} | undefined} */
    let current;

    function close() {
        if (!current) return;
        current.sheet.hidden = true;
        current.opener.setAttribute('aria-expanded', 'false');
        current.opener.focus();
        current = undefined;
        settings.hidden = false;
    }

    /**
     * @param {string} title
     * @param {'quiet' | 'primary'} kind
     * @param {() => Promise<BuildSheet>} load
     */
    function addSheet(title, kind, load) {
        const sheet = section(title, { actions: [iconButton(`Close ${title}`, closeIcon, close)] });
        sheet.hidden = true;
        sheet.tabIndex = -1;
        holder.append(sheet);
        /** @type {HTMLElement | undefined} */
        let content;

        async function open() {
            const build = await importPart(`the ${title} panel`, load);
            content ??= sheet.appendChild(build(panel));
            close();
            current = { opener, sheet };
            settings.hidden = true;
            sheet.hidden = false;
            opener.setAttribute('aria-expanded', 'true');
            sheet.focus({ preventScroll: true });
            panel.refresh(true);
        }
        /** @type {() => unknown} */
        const tryOpen = () => panel.lab.attempt(open(), tryOpen);
        const opener = button(title, () => (current?.sheet === sheet ? close() : tryOpen()), { kind });
        opener.setAttribute('aria-expanded', 'false');
        return opener;
    }
    return { holder, addSheet, close };
}

/**
 * Builds the panel and the caption, and returns a function that takes them away again.
 * @param {import('../engine/lab.js').Lab} lab
 */
export function mountControls(lab) {
    adoptStyles(lab.root, controlsCss, fieldsCss, tilesCss);
    const panel = new Panel(lab);
    /** @param {string} name */
    const slot = name => h('div', { 'data-slot': name });

    const modePicker = createModePicker(panel);
    const open = createOpener(panel, modePicker.pick);
    acceptDrops(panel, open);

    const settings = h(
        'div',
        { class: 'settings' },
        h('div', { class: 'section modes' }, modePicker.element),
        createModelSection(panel, open),
        slot('lessons'),
        slot('probe'),
        panel.showWhen(slot('shader'), values => shownModes(values).includes('custom')),
        ...createSettingSections(panel),
        slot('source'),
        createShortcutList(),
    );

    connectTeaching(panel, settings);

    const sheets = createSheets(panel, settings);
    const picker = filePicker({ label: 'Model files', multiple: true }, open);
    picker.addEventListener('click', expectFile);
    const top = h(
        'div',
        { class: 'top' },
        h('span', { class: 'brand' }, h('i', { class: 'ball logo' }), h('span', {}, 'Shadelab')),
        button('Open', () => picker.click(), {
            kind: 'quiet',
            title: 'Open OBJ, STL, PLY, glTF or a zip, with any side files. You can also drop them on the picture.',
        }),
        picker,
        sheets.addSheet('Share', 'quiet', async () => (await import('./share_sheet.js')).createShareSheet),
        sheets.addSheet('Export', 'primary', async () => (await import('./export_sheet.js')).createExportSheet),
    );

    const side = h('div', { 'class': 'panel', 'role': 'group', 'aria-label': 'Controls' });
    side.append(top, sheets.holder, settings);
    side.addEventListener('keydown', event => event.key === 'Escape' && sheets.close());
    const bar = createCaptionBar(panel);
    lab.stage.after(bar);
    lab.stage.parentElement?.after(side);
    panel.onUnmount(() => side.remove(), () => bar.remove(), mountFishPad(lab));
    return () => panel.unmount();
}
