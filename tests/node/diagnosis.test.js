// The diagnosis of screenshots, on pictures from a rasteriser that shares no code with it.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readJpegNoise } from '../../web/course/diagnosis/jpeg_noise.js';
import { diagnoseScreenshot } from '../../web/course/diagnosis/screenshot.js';
import { makeImage, makeRandom, paint, takeScreenshot, throughJpeg, usualScene } from './support/homework.js';
import { diagnoseWindow, grade, makeCase } from './support/marking.js';

const exact = { luma: 0, chroma: 0 };
const small = { radius: 60, cut: { segments: 64 } };
const ids = ({ mistakes }) => mistakes.map(({ id }) => id).sort();

test('of generated screenshots, no right one is accused, none gets a false name, and 95 % are named', async () => {
    const grades = [];
    for (let seed = 18; seed < 54; seed++) {
        const made = makeCase(seed, true, [45, 70]);
        grades.push(grade(made, await diagnoseWindow(made.scene, made.wrong, made.window)));
        assert.notEqual(grades.at(-1), 'wrong', `seed ${seed}`);
    }
    assert.ok(grades.filter(name => name === 'good').length >= 0.95 * grades.length, `${grades}`);
});

test('Gouraud shading is named on a mesh that the settings don’t give, upside down too', async () => {
    for (const cut of [{ segments: 12 }, { segments: 20, rings: 20, pole: 'z' }]) {
        assert.ok((await diagnoseWindow(usualScene, {}, { ...small, cut })).matches);
        const wrong = { 'per-vertex': true, 'upside-down': true };
        assert.deepEqual(ids(await diagnoseWindow(usualScene, wrong, { ...small, cut })), Object.keys(wrong));
    }
});

test('a small sphere is found in a window that it nearly fills', async () => {
    for (const quality of [0, 75])
        assert.ok(
            (await diagnoseWindow(usualScene, {}, { radius: 28, margins: [2, 2, 2, 2], hasFrame: true, quality }))
                .matches,
        );
});

test('a highlight that clips two channels isn’t held against a JPEG, which blurs its colour', async () => {
    const light = { 'light.azimuth': 34, 'light.elevation': 5, 'color': '#f0d040' };
    const scene = {
        ...usualScene,
        ...light,
        'phong.ka': 0.2,
        'phong.kd': 0.7,
        'phong.ks': 0.55,
        'phong.exponent': 128,
    };
    for (const shift of [0, 1, 2, 3]) {
        const window = { ...small, margins: [12 + shift, 12 + shift, 12, 12], background: [0, 0, 0], quality: 75 };
        assert.ok((await diagnoseWindow(scene, {}, window)).matches, `${shift}`);
    }
});

test('a sphere whose dark side is as black as the background is found by its crescent', async () => {
    const scene = { ...usualScene, 'light.azimuth': 100 };
    const window = { ...small, background: [0, 0, 0], hasFrame: true };
    assert.deepEqual(ids(await diagnoseWindow(scene, { 'no-ambient': true }, window)), ['no-ambient']);
});

test('where explanations give the same picture, the missing term wins and names the others', async () => {
    // With the light 90° to the side, −r·v = −2(n·l)(n·v) is never positive where n·l is.
    const scene = {
        ...usualScene,
        'light.azimuth': 90,
        'light.kind': 'directional',
        'camera.projection': 'orthographic',
    };
    const { mistakes } = await diagnoseWindow(scene, { 'reflection-reversed': true }, small);
    assert.deepEqual(ids({ mistakes }), ['no-specular']);
    assert.match(mistakes[0].text, /reversed reflection/);
});

test('three mistakes get no guess, and the share is of the sphere', async () => {
    const three = await diagnoseWindow(usualScene, { 'kd': 0.7, 'exponent': 4, 'upside-down': true }, small);
    assert.deepEqual([three.matches, three.mistakes], [false, []]);
    // Lit from the side, half of the sphere has a negative n·l. Within 2 % of the middle that is under 2 of 255.
    const scene = {
        ...usualScene,
        'light.azimuth': 90,
        'light.elevation': 0,
        'light.kind': 'directional',
        'camera.projection': 'orthographic',
    };
    assert.ok(Math.abs((await diagnoseWindow(scene, { unclamped: true }, small)).share - 0.48) < 0.03);
});

test('a blank, noise, a square, an oval and a window’s buttons are no sphere', () => {
    const { between } = makeRandom(1);
    const draw = (colorAt) => {
        const image = makeImage(160, 120, [255, 255, 255]);
        paint(image, [0, 0, 160, 120], (x, y) => colorAt(x - 80, y - 60));
        return image;
    };
    for (const image of [
        makeImage(1, 1, [0, 0, 0]),
        draw(() => null),
        draw(() => [0, 0, 0].map(() => between(0, 255))),
        draw((x, y) => Math.max(Math.abs(x), Math.abs(y)) < 40 && [90, 50, 40]),
        draw((x, y) => Math.hypot(x / 4, y / 3) < 15 && [90, 50, 40]),
        takeScreenshot(usualScene, {}, { radius: 0, margins: [99, 60, 99, 60], hasFrame: true }),
    ]) assert.equal(diagnoseScreenshot(image, usualScene, exact), null);
});

test('a JPEG’s noise is read from its tables, and a file cut anywhere gives numbers', async () => {
    // At quality 50 the tables are those of T.81's annex K.
    const { bytes } = await throughJpeg(makeImage(16, 16, [200, 90, 30]), 50);
    assert.deepEqual(readJpegNoise(bytes), {
        luma: (16 + 11 + 12 + 14 + 12 + 10) / 6,
        chroma: (17 + 18 + 18 + 24 + 21 + 24) / 6,
    });
    for (let length = 0; length < bytes.length; length++)
        assert.ok(Object.values(readJpegNoise(bytes.subarray(0, length))).every(Number.isFinite));
});
