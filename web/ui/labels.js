// Settings outlive the model that they were made for. So whatever hides, moves, cuts or reframes the model is
// named on the picture, with a button that clears it.

import { h } from './dom.js';
import { closeIcon, iconButton } from './widgets.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from './panel.js'
 */

/** @type {[key: string, label: string][]} */
const reframers = [
    ['parts.hide', 'Parts hidden'],
    ['parts.ghost', 'Parts ghosted'],
    ['parts.move', 'Parts moved'],
    ['parts.explode', 'Exploded'],
    ['parts.row', 'Parts in a row'],
    ['section', 'Cut open'],
    ['model.frame', 'Fixed frame'],
    ['sheet', 'Drawing sheet'],
];

const framingKeys = ['camera.zoom', 'camera.panX', 'camera.panY'];
const restMs = 400;
/** The picture is looked at this small. A thin line still tints the pixels that it passes through. */
const sampleSide = 192;

/** @param {HTMLCanvasElement} canvas */
function isBlank(canvas) {
    const sample = h('canvas', { width: sampleSide, height: sampleSide });
    const pen = /** @type {CanvasRenderingContext2D} */ (sample.getContext('2d'));
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(canvas, 0, 0, sampleSide, sampleSide);
    const pixels = new Uint32Array(pen.getImageData(0, 0, sampleSide, sampleSide).data.buffer);
    return pixels.every(pixel => pixel === pixels[0]);
}

/**
 * @param {Panel} panel
 * @param {HTMLCanvasElement} canvas
 * @param {string} text
 * @param {string[]} keys
 */
function createLabel(panel, canvas, text, keys) {
    const clear = iconButton(`Clear: ${text}`, closeIcon, () => {
        canvas.focus({ preventScroll: true });
        panel.restore(keys);
    });
    return h('span', { class: 'label' }, text, clear);
}

/**
 * Zoom and pan are in everyday use, so they are named only where they may surprise: when another model has
 * inherited them, or when they leave nothing to see.
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'settings' | 'models' | 'screen'>} services
 */
function createFramingLabels(panel, { host: { canvas }, settings, models, screen }) {
    const isFramed = () => panel.shown[0].usesModel && framingKeys.some(key => panel.isChanged(key));
    let { info } = models;
    let [isInherited, isEmpty, cameWithModel] = [false, false, false];
    let timer = 0;
    /** @param {boolean} isNowEmpty */
    const note = (isNowEmpty) => {
        isEmpty = isNowEmpty;
        panel.refresh();
    };
    const look = () => screen.isHeld || !screen.canDraw || note(isFramed() && isBlank(canvas));
    panel.onUnmount(
        models.on('change', () => {
            if (info && models.info && models.info.name !== info.name) isInherited = !cameWithModel;
            cameWithModel = false;
            info = models.info;
            panel.refresh();
        }),
        settings.on('change', (changed) => {
            const isReframed = framingKeys.some(key => key in changed);
            if (isReframed) isInherited = false;
            if ('model' in changed) cameWithModel = isReframed;
            note(false);
        }),
        screen.on('frame', () => {
            clearTimeout(timer);
            if (isFramed()) timer = window.setTimeout(look, restMs);
        }),
        () => clearTimeout(timer),
    );
    /** @type {(text: string, isWanted: () => boolean) => HTMLElement} */
    const label = (text, isWanted) => panel.showWhen(createLabel(panel, canvas, text, framingKeys), isWanted);
    return [
        label('Zoom and pan of the last model', () => isInherited && !isEmpty && isFramed()),
        label('Zoom and pan leave nothing to see', () => isEmpty),
    ];
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'settings' | 'models' | 'screen'>} services
 */
export function createLabels(panel, services) {
    const labels = reframers.map(([key, text]) => panel.showWhen(
        createLabel(panel, services.host.canvas, text, [key]),
        () => panel.isChanged(key) && panel.shown[0].usesModel,
    ));
    // A model of one part has no Parts tab in which to clear these.
    const leftovers = [['parts.numbers', 'Numbered'], ['parts.color', 'Parts coloured']].map(([key, text]) =>
        panel.showWhen(
            createLabel(panel, services.host.canvas, text, [key]),
            () => panel.isChanged(key) && panel.shown[0].usesModel && !panel.hasParts,
        ));
    return [...labels, ...leftovers, ...createFramingLabels(panel, services)];
}
