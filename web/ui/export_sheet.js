import { adoptStyles, h } from './dom.js';
import { checkboxField, radios } from './fields.js';
import { choiceLabel, shownModes } from './modes.js';
import sheetsCss from './sheets.css';
import { button } from './widgets.js';

/** @typedef {import('./panel.js').Lab} Lab */

const longestSide = 16384;

/** @type {{value: string, label: string, size: (canvas: HTMLCanvasElement) => number[]}[]} */
const presets = [
    { value: 'screen', label: 'As shown', size: canvas => [canvas.width, canvas.height] },
    { value: 'slide', label: 'Slide', size: () => [1920, 1080] },
    { value: '4k', label: '4K', size: () => [3840, 2160] },
    { value: 'square', label: 'Square', size: () => [2048, 2048] },
    // A4 and A1, landscape, at 300 dots an inch.
    { value: 'page', label: 'A4 page', size: () => [3508, 2480] },
    { value: 'poster', label: 'A1 poster', size: () => [9933, 7016] },
];

/**
 * Such as "bunny-gooch" or "bracket-phong-vs-toon".
 * @param {Lab} lab
 */
function nameFile(lab) {
    const { mode, model } = lab.values;
    if (mode === 'fish') return 'fish';
    const name = choiceLabel(lab, 'model', model) ? `${model}` : (lab.model?.name ?? '');
    const stem = name.replace(/\.\w+$/, '').replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-').replace(/^-|-$/g, '');
    return `${[...stem].slice(0, 60).join('') || 'model'}-${shownModes(lab.values).join('-vs-')}`;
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
 * Preset and custom sizes.
 * @param {Lab} lab
 * @param {() => void} onChange
 */
function createSizePicker(lab, onChange) {
    let preset = presets[0].value;
    const choose = (/** @type {string} */ value) => {
        preset = value;
        onChange();
    };
    const choices = radios({ name: 'export.size', label: 'Size', choices: presets }, choose);
    choices.element.classList.add('presets');
    const inputs = ['width', 'height'].map(side =>
        h('input', {
            class: 'box',
            type: 'number',
            name: `export.${side}`,
            min: 1,
            max: longestSide,
            required: true,
            oninput: () => choose(''),
        }));
    const sides = ['Width', 'Height'].map((label, i) => h('label', {}, h('span', { class: 'note' }, label), inputs[i]));
    return {
        elements: [choices.element, h('div', { class: 'pair' }, ...sides)],
        isValid: () => inputs.every(input => input.reportValidity()),
        /** Shows the size, which for "As shown" follows the canvas, and returns it. */
        update() {
            choices.show(preset);
            const size = presets.find(({ value }) => value === preset)?.size(lab.canvas);
            size?.forEach((pixels, i) => (inputs[i].valueAsNumber = pixels));
            return { width: inputs[0].valueAsNumber, height: inputs[1].valueAsNumber };
        },
    };
}

/** @param {import('./panel.js').Panel} panel */
export function createExportSheet(panel) {
    const { lab } = panel;
    adoptStyles(lab.root, sheetsCss);
    const options = { format: 'png', transparent: false, crop: false };
    let isBusy = false;

    const size = createSizePicker(lab, update);
    const formats = [{ value: 'png', label: 'PNG picture' }, { value: 'svg', label: 'SVG lines' }];
    const format = radios({ name: 'export.format', label: 'Format', choices: formats }, (value) => {
        options.format = value;
        update();
    });
    const transparent = checkboxField(
        { key: 'export.transparent', label: 'Transparent background', help: 'Leaves the background out.' },
        value => (options.transparent = value === true),
    );
    const crop = checkboxField(
        { key: 'export.crop', label: 'Crop to the drawing', help: 'Trims the empty margins.' },
        value => (options.crop = value === true),
    );
    const about = h('p', { class: 'note' });
    const fileName = h('b');
    const save = button('Download', () => run(saveFile), { kind: 'primary', icon: 'M12 4v11M7 11l5 5 5-5M5 20h14' });
    const copy = button('Copy to clipboard', () => run(copyFile));

    function update() {
        const isFish = lab.values.mode === 'fish';
        if (isFish) options.format = 'png';
        format.element.querySelector('[value=svg]')?.toggleAttribute('disabled', isFish);
        format.show(options.format);
        const isSvg = options.format === 'svg';
        transparent.element.hidden = isSvg;
        about.textContent = isSvg
            ? 'The model’s silhouettes and creases as vector strokes, for print or a pen plotter.'
            : `The picture, drawn afresh at up to ${longestSide.toLocaleString('en')} pixels a side.`;
        fileName.textContent = `${nameFile(lab)}.${options.format}`;
        for (const element of [save, copy]) element.setAttribute('aria-disabled', `${isBusy}`);
        size.update();
    }

    /** @param {string} svgType */
    async function render(svgType) {
        const request = { ...size.update(), crop: options.crop };
        if (options.format === 'png') return lab.exportImage({ ...request, transparent: options.transparent });
        return new Blob([await lab.exportSvg(request)], { type: svgType });
    }

    async function saveFile() {
        const name = `${fileName.textContent}`;
        download(await render('image/svg+xml'), name);
        lab.notify({ id: 'export', kind: 'info', text: `Exported ${name}.` });
    }

    async function copyFile() {
        if (!navigator.clipboard?.write) throw new Error('This browser can’t copy pictures here. Use Download.');
        // Drawing programs take pasted SVG as text. Safari wants the write to start within the click.
        const type = options.format === 'png' ? 'image/png' : 'text/plain';
        const blob = render(type);
        const write = navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
        const isCopied = write.then(() => true, () => false);
        await blob;
        if (!(await isCopied)) throw new Error('The browser refused to copy the picture. Use Download.');
        lab.notify({ id: 'export', kind: 'info', text: 'Copied to the clipboard.' });
    }

    /** @param {() => Promise<void>} job */
    function run(job) {
        if (isBusy || !size.isValid()) return;
        /** @param {boolean} busy */
        const setBusy = (busy) => {
            isBusy = busy;
            update();
        };
        setBusy(true);
        lab.attempt(job().finally(() => setBusy(false)));
    }

    panel.watch(() => `${nameFile(lab)} ${lab.canvas.width} ${lab.canvas.height}`, update);
    return h(
        'div',
        { class: 'sheet' },
        format.element,
        about,
        h('span', { class: 'title' }, 'Size in pixels'),
        ...size.elements,
        h('div', { class: 'fields' }, transparent.element, crop.element),
        h('div', { class: 'pair actions' }, save, copy),
        h('p', { class: 'note' }, fileName, ' carries these settings. Drop it on the page to get them back.'),
    );
}
