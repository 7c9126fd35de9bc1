// The element's `diagnose`: gets the pixels, and leaves the judging to diagnosis/, which needs no browser.

import { nextTask } from '../engine/tasks.js';
import { readJpegNoise } from './diagnosis/jpeg_noise.js';
import { diagnoseScreenshot } from './diagnosis/screenshot.js';
import { diagnoseSpecimens, drawSpecimens } from './diagnosis/shader.js';
import { findScreenshotReference, findShaderReference } from './reference.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Values } from '../engine/settings_store.js'
 * @import { Diagnosis } from '../interface.js'
 *
 * @typedef {Pick<Services, 'viewer' | 'settings' | 'context' | 'needs' | 'jobs' | 'commands' | 'screen' | 'modes'>}
 *     Needs
 */

/** The keys that make up an equation. The specimens have their own shape, camera, light and colour. */
export const equationKeys = /^(mode$|(phong|gooch|toon|physical|custom)\.)/;
/** Phones allow no larger canvas. */
const mostPixels = 4096 ** 2;

/** @param {Values} values */
function keepEquation(values) {
    const kept = Object.entries(values).filter(([key]) => equationKeys.test(key));
    // One point's `shade` can't draw an outline.
    return { ...Object.fromEntries(kept), 'toon.outline': false, 'toon.view': 'final' };
}

/**
 * @param {Needs} services
 * @param {Values} values
 */
async function diagnoseShader({ viewer, settings, context, needs, jobs, commands, screen, modes }, values) {
    const reference = findShaderReference(settings, values);
    if (!reference)
        throw new Error(
            'There is nothing to hold the shader against: set compare to a shaded mode, or exercise.reference.',
        );
    const defaults = { ...settings.defaults(), model: values.model };
    const [own, wanted] = [{ ...values, mode: 'custom' }, reference].map(keepEquation);
    const specimens = await jobs.exclusively(async () => {
        await modes.findShaderNeed({ ...defaults, ...wanted })?.();
        await needs.acquireContext();
        const { generation } = context;
        commands.checkShaders(values);
        /** @type {import('./diagnosis/shader.js').Draw} */
        const draw = (shape, side, changes) =>
            settings.under({ ...defaults, ...changes }, () => viewer.drawSpecimen(shape, side));
        const drawn = drawSpecimens(draw, context, own, wanted);
        context.check(generation);
        // That drew into the textures that the inspector shows.
        if (settings.values.inspector) screen.invalidate();
        return drawn;
    });
    await nextTask();
    return diagnoseSpecimens(specimens, { ...defaults, ...wanted });
}

/**
 * As stored, whatever colour profile it names: those are the numbers that the program wrote.
 * @param {Blob} file
 * @param {string} name
 */
async function decode(file, name) {
    const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
        throw new Error(`${name} can’t be read: it is no PNG or JPEG, or it is damaged.`);
    });
    const scale = Math.min(1, Math.sqrt(mostPixels / (bitmap.width * bitmap.height)));
    const [width, height] = [bitmap.width, bitmap.height].map(side => Math.max(Math.floor(side * scale), 1));
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }));
    // Behind a transparent background, a grey that stands out from a black side and a white highlight alike.
    pen.fillStyle = '#b0c0b0';
    pen.fillRect(0, 0, width, height);
    pen.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return pen.getImageData(0, 0, width, height);
}

/**
 * @param {Needs} services
 * @param {Values} values
 * @param {Blob} file
 */
async function diagnoseFile({ settings }, values, file) {
    if (!(file instanceof Blob)) throw new TypeError('diagnose() takes a File or a Blob of a screenshot, or nothing.');
    const reference = findScreenshotReference(settings, values);
    if (!reference) throw new Error('A screenshot is held against Phong or Gooch: set mode to one of them.');
    const name = file instanceof File ? file.name : 'The picture';
    const image = await decode(file, name);
    const diagnosis = diagnoseScreenshot(image, reference, readJpegNoise(new Uint8Array(await file.arrayBuffer())));
    if (diagnosis) return diagnosis;
    throw new Error(`${name} shows no sphere: none was found that is round, at least 30 pixels wide and on a plain `
        + 'background. If yours is an oval, check the projection’s aspect ratio.');
}

/**
 * @param {Needs} services
 * @param {{values: Values, drafts: Services['settings']['drafts']}} asked The settings as they were at the call.
 * @param {Blob} [file]
 * @returns {Promise<Diagnosis>}
 */
export async function diagnose(services, { values, drafts }, file) {
    if (file !== undefined) return diagnoseFile(services, values, file);
    // The settings then hold an earlier shader, and a verdict on that one would be taken for this one's.
    for (const [key, name] of [['custom.source', 'The shader'], ['exercise.reference', 'The reference']]) {
        const draft = drafts.get(key);
        if (draft)
            throw new Error(
                draft.isHeld ? `${name} waits for a click before it runs.` : `${name} does not compile.`,
            );
    }
    return diagnoseShader(services, values);
}
