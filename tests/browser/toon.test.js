import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { cel, compareSphere, dot, hitSphere, largestDifference, scale, shine, toBytes } from './support/equations.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare();
});

const exact = { mode: 'toon', antialias: false };
const headOn = { 'camera.yaw': 0, 'camera.pitch': 0, 'camera.projection': 'orthographic' };

test('the bands and the highlight equal their equation on a sphere', async () => {
    for (const changes of [
        {},
        { 'toon.bands': 8, 'toon.ambient': 0.1, 'camera.projection': 'orthographic' },
        { 'toon.bands': 1, 'toon.highlight': false, 'light.kind': 'directional' },
        { 'toon.bands': 0, 'camera.panX': 0.05 },
    ]) {
        await lab.reset({ ...exact, model: 'sphere', ...changes });
        const settings = await lab.get();
        const isClear = (point) => {
            const level = dot(point.n, point.l) * settings['toon.bands'];
            const onBorder = Math.abs(level - Math.round(level)) < 0.01
                || Math.abs(shine(settings, point) - 0.5) < 0.01;
            return dot(point.n, point.v) > 0.5 && (settings['toon.bands'] === 0 || !onBorder);
        };
        const { worst, count } = compareSphere(await lab.picture(240), settings, cel, isClear);
        assert.ok(count > 20000 && worst <= 2, `${JSON.stringify(changes)}: ${worst}/255 over ${count} pixels`);
    }
});

/** A small white square 0.5 in front of a large one, lit head-on. */
async function openStep(changes) {
    const square = (half, z) =>
        [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => `v ${x * half} ${y * half} ${z}\n`);
    const whiteOnBlue = { 'color': '#ffffff', 'background': '#0000ff', 'toon.ambient': 1 };
    await lab.reset({ ...exact, ...headOn, ...whiteOnBlue, ...changes });
    await lab.open({ 'step.obj': [...square(1, 0), ...square(0.5, 0.5), 'f 1 2 3 4\nf 5 6 7 8\n'].join('') });
}

/** Whether a pixel's centre, along one axis, is on the square of that half-width. */
const isOn = (half, size) => i => Math.abs(i + 0.5 - size / 2) < half / Math.hypot(1, 1, 0.25) * 0.45 * size;

test('a depth step has three black pixels on its near side\'s last, and fades both ways', async () => {
    await openStep({ 'toon.highlight': false });
    const picture = await lab.picture(800);
    const edge = Array.from({ length: 800 }, (_, x) => x).findLast(isOn(0.5, 800));
    const row = Array.from({ length: 11 }, (_, i) => picture.rgb(edge - 5 + i, 400)[0]);
    // (D − 1.5) / 3 for D = 2, 3 and 4 is 1/6, 1/2 and 5/6.
    assert.ok(largestDifference(row, [255, 212.5, 127.5, 42.5, 0, 0, 0, 42.5, 127.5, 212.5, 255]) <= 1, `${row}`);
});

test('every pixel follows from its distance to the nearest edge pixel', async () => {
    const size = 160;
    for (const [changes, radius, fade] of [
        [{}, 1.5, 0.6],
        [{ 'toon.scale': false, 'toon.width': 16, 'toon.blend': 16 }, 8, 16],
        [{ 'toon.scale': false, 'toon.width': 4, 'toon.blend': 0 }, 2, 0],
    ]) {
        await openStep({ 'toon.highlight': false, ...changes });
        const inSquare = half => (x, y) => [x, y].every(isOn(half, size));
        const edges = [];
        const picture = await lab.picture(size);
        picture.count((_, x, y) => {
            const isRim = on => on(x, y) && !(on(x - 1, y - 1) && on(x + 1, y + 1));
            if (isRim(inSquare(1)) || isRim(inSquare(0.5))) edges.push([x, y]);
        });
        const wrong = picture.count((rgba, x, y) => {
            const distance = Math.sqrt(Math.min(...edges.map(([ex, ey]) => (ex - x) ** 2 + (ey - y) ** 2)));
            const lit = fade > 0 ? Math.min(1, (distance - radius) / fade) : 1;
            const outside = inSquare(1)(x, y) ? scale([255, 255, 255], lit) : [0, 0, 255];
            return largestDifference(distance < radius ? [0, 0, 0] : outside, rgba) > 1;
        });
        assert.equal(wrong, 0, JSON.stringify(changes));
    }
});

test('a step below the threshold draws no line', async () => {
    // Along a straight step L is three times its height, 0.5 / 1.436 / 4: 0.261.
    for (const [threshold, expected] of [[0.25, 0], [0.27, 255]]) {
        await openStep({ 'toon.threshold': threshold });
        const edge = Array.from({ length: 200 }, (_, x) => x).findLast(isOn(0.5, 200));
        assert.equal((await lab.picture()).rgb(edge, 100)[0], expected);
    }
});

test('antialiasing smooths the outline and the borders between bands', async () => {
    const twoTones = {
        'model': 'sphere',
        'color': '#ffffff',
        'toon.bands': 1,
        'toon.highlight': false,
        'toon.blend': 0,
    };
    const countBlends = async (antialias) => {
        await lab.reset({ ...twoTones, mode: 'toon', antialias });
        const picture = await lab.picture();
        const count = isWhere => picture.count(([red], x, y) =>
            isWhere(Math.hypot(x - 99.5, y - 99.5)) && ![0, 115, 255].includes(red));
        return { bands: count(radius => radius < 80), outline: count(radius => radius > 90) };
    };
    assert.deepEqual(await countBlends(false), { bands: 0, outline: 0 });
    const { bands, outline } = await countBlends(true);
    assert.ok(bands > 100 && outline > 300, `${bands} and ${outline} blended pixels`);
});

test('the plain view is diffuse light alone', async () => {
    await lab.reset({ ...exact, 'model': 'sphere', 'toon.view': 'plain', 'color': '#ffffff' });
    const diffuse = (_, { n, l }) => scale([1, 1, 1], dot(n, l));
    const { worst, count } = compareSphere(await lab.picture(), await lab.get(), diffuse, p => dot(p.n, p.v) > 0.15);
    assert.ok(count > 20000 && worst <= 2);
});

test('the quadrants show colour, normals, depth and the Laplacian', async () => {
    await lab.reset({ ...exact, 'model': 'sphere', 'toon.view': 'pass2' });
    const settings = await lab.get();
    const picture = await lab.picture(600);
    const near = (actual, expected) => assert.ok(largestDifference(toBytes(expected), actual) <= 2, `${actual}`);
    for (const [x, y] of [[150, 150], [220, 90], [70, 200]]) {
        const { n, depth } = hitSphere(settings, 300, 300, x, y);
        near(picture.rgb(x, 300 + y), [1, 0x8c / 255, 0x66 / 255]);
        near(picture.rgb(x, y), n);
        near(picture.rgb(300 + x, y), [depth, depth, depth]);
        near(picture.rgb(300 + x, 300 + y), [0, 0, 0]);
    }
    near(picture.rgb(303, 3), [1, 1, 1]);
    // Each row through the sphere crosses the Laplacian's white ring twice.
    for (let y = 20; y < 280; y++) {
        const row = Array.from({ length: 300 }, (_, x) => picture.rgb(300 + x, 300 + y)[0]);
        assert.ok(row.slice(0, 150).includes(255) && row.slice(150).includes(255), `row ${y}`);
    }
});

test('in the first pass\'s view the Laplacian keeps what it last held', async () => {
    await lab.reset({ ...exact, 'model': 'cube', 'toon.view': 'pass2' });
    const before = await lab.screen();
    await lab.set({ 'toon.view': 'pass1', 'camera.yaw': 70, 'camera.zoom': 0.6 });
    const after = await lab.screen();
    const countChanges = (left, top) => after.count((rgba, x, y) =>
        (x < 60) === left && (y < 60) === top && largestDifference(rgba, before.rgba(x, y)) > 0);
    assert.equal(countChanges(false, false), 0);
    assert.ok(countChanges(false, true) > 100);
});

test('the d key steps through the four views', async () => {
    await lab.reset({ mode: 'toon', model: 'cube' });
    await lab.page.locator('canvas').first().focus();
    for (const view of ['plain', 'pass1', 'pass2', 'final']) {
        await lab.page.keyboard.press('d');
        assert.equal((await lab.get())['toon.view'], view);
    }
});
