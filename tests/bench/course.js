// How long a diagnosis takes, and how often it is right.

import { PNG } from 'pngjs';

import { takeScreenshot, throughJpeg, usualScene, writeShader } from '../node/support/homework.js';
import { grade, makeCase } from '../node/support/marking.js';
import { units } from './table.js';

/** The slowest kind: every single mistake is ruled out before the pairs are tried. */
const twoMistakes = round => ({ unclamped: true, exponent: 60 + round });

/** Runs in the page. The time includes compiling the shader, or decoding the file. */
async function timeDiagnosis({ settings, file }) {
    const { element } = window.side;
    const blob = file && new Blob([Uint8Array.from(atob(file), c => c.charCodeAt(0))]);
    const start = performance.now();
    await element.set(settings);
    const diagnosis = await element.diagnose(blob).catch(() => null);
    return { ms: performance.now() - start, diagnosis };
}

/** With the picture out of sight, so that drawing it isn't charged to the diagnosis. */
async function openMarker(track) {
    const page = await track.openOurs('mode=phong');
    await page.evaluate(() => window.side.element.style.display = 'none');
    return page;
}

async function timeRounds(track, work, most, makeOrder) {
    const page = await openMarker(track);
    const [{ ms }] = await track.alternate([async (round) => {
        const { ms, diagnosis } = await track.time(page, timeDiagnosis, makeOrder(round));
        if (diagnosis?.mistakes.length !== 2) throw new Error('The two mistakes were not found.');
        return { ms };
    }]);
    await page.close();
    return [{ work, ours: ms, most }];
}

const timeShader = track =>
    timeRounds(track, 'diagnosis of a shader with two mistakes', 1000, round => ({
        settings: {
            'mode': 'custom',
            'compare': 'phong',
            'custom.source': writeShader(usualScene, twoMistakes(round)),
        },
    }));

async function timeScreenshot(track) {
    const window = { radius: 399, margins: [719, 88, 319, 88], hasFrame: true };
    const { bytes } = await throughJpeg(takeScreenshot(usualScene, twoMistakes(0), window), 85);
    const order = { settings: {}, file: Buffer.from(bytes).toString('base64') };
    return timeRounds(track, 'diagnosis of a 1920 × 1080 JPEG with two mistakes', 3000, () => order);
}

async function orderCase({ seed, scene, wrong, window }, isScreenshot) {
    if (!isScreenshot) {
        // Every fifth is held against a reference in GLSL, whose equation has to be found from its pixels.
        const reference = seed % 5 === 0 ? writeShader(scene) : '';
        const shaders = { 'custom.source': writeShader(scene, wrong), 'exercise.reference': reference };
        return { settings: { ...scene, ...shaders, mode: 'custom', compare: scene.mode } };
    }
    const image = takeScreenshot(scene, wrong, window);
    const bytes = window.quality ? (await throughJpeg(image, window.quality)).bytes : PNG.sync.write(image);
    return { settings: scene, file: Buffer.from(bytes).toString('base64') };
}

async function countVerdicts(track, name, isScreenshot) {
    const page = await openMarker(track);
    const cases = [];
    for (let seed = 2000; seed < 2300; seed++) {
        const made = makeCase(seed, isScreenshot);
        const { diagnosis } = await page.evaluate(timeDiagnosis, await orderCase(made, isScreenshot));
        cases.push({ ...made, grade: grade(made, diagnosis) });
    }
    await page.close();
    const count = (kinds, work, isCounted, mostShare) => {
        const among = cases.filter(({ kind }) => kinds.includes(kind));
        const most = mostShare === undefined ? undefined : Math.floor(mostShare * among.length);
        return {
            work: `${name}: of ${among.length} ${work}`,
            ours: among.filter(isCounted).length,
            most,
            unit: units.count,
        };
    };
    return [
        count(['right'], 'correct, accused', ({ grade }) => grade !== 'good', 0),
        count(['one'], 'with a visible mistake, not named', ({ grade }) => grade !== 'good', 0.05),
        count(['two'], 'with two, not both named', ({ grade }) => grade !== 'good', 0.05),
        count(['one', 'two'], 'with one or two, given a false name', ({ grade }) => grade === 'wrong'),
        count(['strange'], 'with an unlisted mistake, not called unknown', ({ grade }) => grade !== 'good'),
    ];
}

export const course = [
    { name: 'diagnose-shader', run: timeShader },
    { name: 'diagnose-screenshot', run: timeScreenshot },
    { name: 'verdicts-shader', isLong: true, run: track => countVerdicts(track, 'shaders', false) },
    { name: 'verdicts-screenshot', isLong: true, run: track => countVerdicts(track, 'screenshots', true) },
];
