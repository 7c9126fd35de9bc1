// Counts how the diagnosis fares on generated homework.

import { readJpegNoise } from '../../../web/course/diagnosis/jpeg_noise.js';
import { diagnoseScreenshot } from '../../../web/course/diagnosis/screenshot.js';
import {
    drawSphere,
    looksDifferent,
    makeRandom,
    pickMistakes,
    pickScene,
    pickWindow,
    strangeIds,
    takeScreenshot,
    throughJpeg,
} from './homework.js';

export async function diagnoseWindow(scene, wrong, window) {
    const exact = takeScreenshot(scene, wrong, window);
    const { image, bytes } = window.quality ? await throughJpeg(exact, window.quality) : { image: exact, bytes: [] };
    return diagnoseScreenshot(image, scene, readJpegNoise(bytes));
}

/** Whether leaving out any of the mistakes, or all, would change the picture in one of the scenes. */
function isVisible(scenes, wrong, cut) {
    const ids = Object.keys(wrong);
    const fewer = [{}, ...ids.length > 1 ? ids.map(id => ({ [id]: wrong[id] })) : []];
    return fewer.every(others => scenes.some(scene =>
        looksDifferent(...[wrong, others].map(made => drawSphere(scene, made, 40, cut ?? { segments: 48 })))));
}

/** By its seed, a case is right, has one known mistake or two, or has a strange one. */
export function makeCase(seed, isScreenshot, radii = [40, 60, 90, 130, 240]) {
    const random = makeRandom(seed);
    const kind = ['right', 'one', 'two', 'strange', 'one', 'two'][seed % 6];
    for (;;) {
        const scene = pickScene(random);
        const wrong = kind === 'strange'
            ? { [random.pick(strangeIds)]: true }
            : pickMistakes(random, scene, ['right', 'one', 'two'].indexOf(kind), isScreenshot);
        const window = isScreenshot ? pickWindow(random, wrong, radii) : {};
        // A shader is seen under any light.
        const scenes = isScreenshot
            ? [scene]
            : [50, 0, 160].map(azimuth => ({
                    ...scene,
                    'light.azimuth': azimuth,
                    'light.elevation': 0,
                    'color': 'auto',
                    'camera.projection': 'perspective',
                }));
        if (kind === 'right' || isVisible(scenes, wrong, window.cut)) return { seed, kind, scene, wrong, window };
    }
}

/**
 * `good` is the right answer, with numbers to within a tenth, or one with the same picture that says there are others.
 * `alike` has the same picture and doesn't say so. `unknown`, `unseen` and `lost` give no name; `wrong`, a false one.
 */
export function grade({ kind, scene, wrong, window }, diagnosis) {
    if (!diagnosis) return 'lost';
    const { matches, mistakes } = diagnosis;
    if (kind === 'right') return matches ? 'good' : 'wrong';
    if (matches) return 'unseen';
    if (mistakes.length === 0) return kind === 'strange' ? 'good' : 'unknown';
    const isNamed = ({ id, value }) =>
        id in wrong && (value === undefined || Math.abs(value - wrong[id]) <= 0.1 * wrong[id] + 0.01);
    if (mistakes.length === Object.keys(wrong).length && mistakes.every(isNamed)) return 'good';
    const named = Object.fromEntries(mistakes.map(({ id, value }) => [id, value ?? wrong[id] ?? true]));
    if (looksDifferent(...[wrong, named].map(made => drawSphere(scene, made, 40, window.cut)))) return 'wrong';
    return kind !== 'strange' && mistakes.some(({ text }) => text.includes('look the same')) ? 'good' : 'alike';
}
