import { adoptStyles, h } from '../dom.js';
import { radios } from '../fields.js';
import { nameBuiltIn } from '../names.js';
import { button, copyText, fold } from '../widgets.js';
import { nameModelFiles, writeCommand } from './command.js';
import { createExportFrame } from './export_frame.js';
import { createSizePicker } from './export_size.js';
import sheetsCss from './sheets.css';

/**
 * @import { Services } from '../../engine/services.js'
 * @import { Panel } from '../panel.js'
 *
 * @typedef {object} Format
 * @property {string} value Its extension.
 * @property {string} label
 * @property {string[]} keys The settings that only some formats have.
 * @property {boolean} isVector
 * @property {string} [clipboardType]
 * @property {(exports: Services['exports'], options: object) => Promise<Blob | string>} make
 */

/** @type {Format[]} */
const formats = [
    {
        value: 'png',
        label: 'PNG picture',
        keys: ['export.transparent'],
        isVector: false,
        clipboardType: 'image/png',
        make: (exports, options) => exports.image(options),
    },
    {
        value: 'svg',
        label: 'SVG drawing',
        keys: ['export.fill', 'export.dashes'],
        isVector: true,
        // Drawing programs take pasted SVG as text.
        clipboardType: 'text/plain',
        make: (exports, options) => exports.svg(options),
    },
    {
        value: 'pdf',
        label: 'PDF drawing',
        keys: ['export.fill', 'export.dashes'],
        isVector: true,
        make: (exports, options) => exports.pdf(options),
    },
];

/** @type {Record<string, string>} */
const fileTypes = { png: 'image/png', svg: 'image/svg+xml', pdf: 'application/pdf' };

/**
 * Such as "bunny-gooch" or "bracket-phong-vs-toon".
 * @param {Panel} panel
 * @param {Services['models']} models
 */
function nameFigure(panel, models) {
    const modes = panel.shown.map(mode => mode.name).join('-vs-');
    if (!panel.shown[0].usesModel) return modes;
    const name = nameBuiltIn(panel) ? `${panel.values.model}` : (models.info?.name ?? '');
    const stem = name.replace(/\.\w+(?=$| and \d)/, '').replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-').replace(/^-|-$/g, '');
    return `${[...stem].slice(0, 60).join('') || 'model'}-${modes}`;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
    const href = URL.createObjectURL(blob);
    h('a', { href, download: name }).click();
    // Browsers read the blob some time after the click, and don't say when they have.
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {string} type
 * @param {Promise<Blob>} blob Not awaited first: Safari wants the write to start within the click.
 */
async function copyToClipboard(type, blob) {
    const isCopied = navigator.clipboard.write([new ClipboardItem({ [type]: blob })]).then(() => true, () => false);
    await blob;
    if (!(await isCopied)) throw new Error('The browser refused to copy the picture. Use Download.');
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'settings' | 'models' | 'screen' | 'camera' | 'exports' | 'notices' | 'viewer'
 *     | 'opener'>} services
 * @param {HTMLElement} body
 * @param {(group: string) => import('../sections.js').Section} section
 */
export function mountExportSheet(panel, services, body, section) {
    const { host, settings, models, screen, exports, notices, opener } = services;
    adoptStyles(panel.root, sheetsCss);
    let [isShown, isBusy] = [false, false];
    let chosen = formats[0];
    const listFormats = () => formats.filter(format => !format.isVector || panel.shown[0].usesModel);
    const findFormat = () => (listFormats().includes(chosen) ? chosen : formats[0]);
    const nameFile = () => `${nameFigure(panel, models)}.${findFormat().value}`;

    const size = createSizePicker(panel, services);
    const frame = createExportFrame(panel, host);
    const formatPicker = radios({ name: 'export.format', label: 'Format', choices: formats }, (value) => {
        chosen = formats.find(format => format.value === value) ?? chosen;
        update();
    });
    const options = [...new Set(formats.flatMap(format => format.keys))].map(key =>
        ({ key, element: h('div', { class: 'slot' }, panel.field(key)) }));
    const fileName = h('b');
    const save = button('Download', () => run(saveFile), { kind: 'primary', icon: 'M12 4v11M7 11l5 5 5-5M5 20h14' });
    const copy = button('Copy to clipboard', () => run(copyFile));

    const command = h('textarea', { 'class': 'box code', 'readonly': true, 'rows': 4, 'aria-label': 'Command' });
    const commandFold = fold(
        'Make it from the command line',
        command,
        button('Copy command', () => copyText(notices, command, 'Command copied. Run it in the model’s folder.')),
    );

    function describeFigure() {
        size.update(findFormat().isVector);
        const { values } = panel;
        command.value = writeCommand({
            models: nameModelFiles(`${values.model}`, opener.localSource),
            file: nameFile(),
            values,
            defaults: settings.defaults(),
            size: size.isPaper() ? null : size.measure(),
        });
    }

    function update() {
        frame.show(isShown && size.isCustom() ? size.measure() : null);
        if (!isShown) return;
        const format = findFormat();
        for (const input of formatPicker.element.querySelectorAll('input'))
            input.disabled = !listFormats().some(({ value }) => value === input.value);
        formatPicker.show(format.value);
        for (const { key, element } of options) element.hidden = !format.keys.includes(key);
        fileName.textContent = nameFile();
        copy.hidden = !format.clipboardType;
        for (const element of [save, copy]) element.setAttribute('aria-disabled', `${isBusy}`);
        describeFigure();
    }

    /** @param {string} type */
    async function render(type) {
        const { 'export.transparent': transparent, 'export.crop': crop } = panel.values;
        /** @type {Set<string>} */
        const warnings = new Set();
        const onWarning = (/** @type {string} */ text) => void warnings.add(text);
        const request = { ...size.isCustom() && size.measure(), transparent, crop: crop && !size.isPaper(), onWarning };
        const file = await findFormat().make(exports, request);
        if (warnings.size > 0) notices.show({ id: 'export warnings', kind: 'warning', text: [...warnings].join('\n') });
        return new Blob([file], { type });
    }

    async function saveFile() {
        const name = nameFile();
        download(await render(fileTypes[findFormat().value]), name);
        notices.show({ id: 'export', kind: 'info', text: `Exported ${name}.` });
    }

    async function copyFile() {
        if (!navigator.clipboard?.write) throw new Error('This browser can’t copy pictures here. Use Download.');
        const { clipboardType = '' } = findFormat();
        await copyToClipboard(clipboardType, render(clipboardType));
        notices.show({ id: 'export', kind: 'info', text: 'Copied to the clipboard.' });
    }

    /** @param {() => Promise<void>} job */
    function run(job) {
        if (isBusy) return;
        /** @param {boolean} busy */
        const setBusy = (busy) => {
            isBusy = busy;
            update();
        };
        setBusy(true);
        for (const id of ['failure', 'export warnings']) notices.dismiss(id);
        notices.attempt(job().finally(() => setBusy(false)));
    }

    panel.onUnmount(settings.on('change', update), models.on('change', update));
    panel.onUnmount(screen.on('frame', () => isShown && describeFigure()));
    // Its fields are laid out afresh here.
    section('Export').element.remove();
    body.prepend(
        formatPicker.element,
        size.element,
        h('div', { class: 'fields' }, panel.field('export.crop'), ...options.map(({ element }) => element)),
    );
    body.append(
        fold('Resolution', panel.field('export.dpi')),
        commandFold,
        h('p', { class: 'note' }, fileName, ' carries these settings. Drop it on the page to get them back.'),
        h('div', { class: 'pair foot' }, save, copy),
    );
    return {
        /** @param {boolean} isNowShown */
        show(isNowShown) {
            isShown = isNowShown;
            update();
        },
    };
}
