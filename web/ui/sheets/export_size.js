import { h } from '../dom.js';
import { radios } from '../fields.js';
import { iconButton } from '../widgets.js';

/**
 * @import { Services } from '../../engine/services.js'
 * @import { Panel } from '../panel.js'
 */

const keys = ['export.width', 'export.height'];

/** The longer side comes first. */
const presets = [
    { value: 'screen', label: 'As shown', sides: [0, 0] },
    { value: 'slide', label: 'Slide', sides: [1920, 1080] },
    { value: '4k', label: '4K', sides: [3840, 2160] },
    { value: 'square', label: 'Square', sides: [2048, 2048] },
    { value: 'page', label: 'A4 page', sides: [3508, 2480], dpi: 300 },
    { value: 'poster', label: 'A1 poster', sides: [9933, 7016], dpi: 300 },
];

/**
 * Preset and custom sizes.
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen' | 'camera' | 'notices' | 'viewer'>} services
 */
export function createSizePicker(panel, { host, screen, camera, notices, viewer }) {
    /** A drawing sheet's paper decides the size. */
    const isPaper = () => !panel.isRelevant('export.width');
    const readSides = () => keys.map(key => Number(panel.values[key]));
    const isCustom = () => !isPaper() && readSides().some(Boolean);

    /** The export's size. A side of 0 is the picture's on screen, when it isn't framed. */
    function measure() {
        const { clientWidth, clientHeight } = host.mat;
        const shown = host.mat.classList.contains('framed')
            ? [clientWidth, clientHeight].map(side => Math.round(side * devicePixelRatio))
            : screen.measure();
        const [width, height] = readSides().map((side, axis) => side || shown[axis]);
        return { width, height };
    }

    /**
     * A model that was fitted to the picture is fitted to the new shape too, or its ends would be cut off.
     * @param {number[]} sides
     * @param {import('../../engine/settings_store.js').Values} more
     */
    async function resize([width, height], more = {}) {
        const wasFitted = camera.isFitted;
        await panel.apply({ 'export.width': width, 'export.height': height, ...more });
        if (wasFitted) notices.attempt(camera.fit(measure()));
    }

    const choices = radios({ name: 'export.size', label: 'Size', choices: presets }, (value) => {
        const preset = presets.find(preset => preset.value === value) ?? presets[0];
        const { sides, dpi = panel.row('export.dpi').default } = preset;
        resize(sides, { 'export.dpi': dpi });
    });
    choices.element.classList.add('presets');
    panel.watch(
        () => presets.find(({ sides }) => `${sides}` === `${readSides().sort((a, b) => b - a)}`)?.value ?? '',
        choices.show,
    );

    const [width, height] = keys.map(key => panel.field(key));
    const turn = iconButton('Swap width and height', 'M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7', () => {
        const size = measure();
        resize([size.height, size.width]);
    });
    const printed = h('p', { class: 'note' });
    const pickers = [choices.element, h('div', { class: 'sides' }, width, turn, height)]
        .map(picker => panel.showWhen(picker, () => !isPaper()));
    return {
        element: h('div', { class: 'stack' }, ...pickers, printed),
        isPaper,
        isCustom,
        measure,
        /** @param {boolean} isVector */
        update(isVector) {
            const sides = Object.values(measure());
            for (const [axis, field] of [width, height].entries())
                field.querySelector('input')?.setAttribute('placeholder', `${sides[axis]}`);
            const dpi = Number(panel.values['export.dpi']);
            const millimetres = isPaper() ? viewer.describePaper() : sides.map(side => side / dpi * 25.4);
            const size = `${millimetres.map(Math.round).join(' × ')} mm`;
            const resolution = isPaper() && isVector ? '' : ` at ${dpi} dpi`;
            printed.textContent = `${isPaper() ? 'The paper is ' : ''}${size}${resolution}.`;
        },
    };
}
