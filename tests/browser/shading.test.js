import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import {
    add,
    compareSphere,
    dot,
    gooch,
    hitSphere,
    largestDifference,
    normalize,
    phong,
    physical,
    scale,
    toBytes,
} from './support/equations.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare();
});

/** Off the rim, where the facets' outline differs from the circle, and off the equations' own steps. */
function isClear(settings, { n, l, v }) {
    const nearThreshold = Math.abs(dot(n, v) - settings['gooch.epsilon']) < 0.004;
    return dot(n, v) > 0.15 && Math.abs(dot(n, l)) > 0.002 && !nearThreshold;
}

async function checkSphere(equation, changes) {
    await lab.reset({ 'model': 'sphere', 'antialias': false, 'gooch.silhouette': 'none', ...changes });
    const settings = await lab.get();
    const picture = await lab.picture(260, 200);
    const { worst, count } = compareSphere(picture, settings, equation, point => isClear(settings, point));
    assert.ok(count > 20000, `only ${count} pixels were compared`);
    assert.ok(worst <= 2, `${JSON.stringify(changes)} is off by ${worst.toFixed(2)}/255`);
}

for (const [mode, equation] of Object.entries({ phong, gooch, physical })) {
    for (const projection of ['perspective', 'orthographic']) {
        for (const kind of ['point', 'directional']) {
            test(`${mode} equals its equation on a sphere: ${projection}, ${kind} light`, () =>
                checkSphere(equation, { mode, 'camera.projection': projection, 'light.kind': kind }));
        }
    }
}

test('each of Phong\'s settings does what the equation says', async () => {
    for (const changes of [
        { 'phong.diffuse': false, 'phong.specular': false },
        { 'phong.ambient': false, 'phong.specular': false },
        { 'phong.ambient': false, 'phong.diffuse': false, 'phong.exponent': 1, 'light.azimuth': 130 },
        { 'phong.ambient': false, 'phong.diffuse': false, 'phong.specular': false },
        { 'phong.blinn': true, 'phong.exponent': 100, 'light.elevation': -90 },
        { 'phong.ka': 0.5, 'phong.kd': 1, 'phong.ks': 1, 'color': '#3366cc' },
        { 'phong.exponent': 512 },
        { 'phong.gamma': true },
        { 'camera.zoom': 2.5, 'camera.panX': -0.3, 'camera.panY': 0.2, 'camera.roll': 30, 'camera.pitch': -70 },
    ]) await checkSphere(phong, { mode: 'phong', ...changes });
});

test('each of physical shading\'s settings does what the equation says', async () => {
    for (const changes of [
        { 'physical.metallic': 1, 'physical.roughness': 0.3, 'color': '#ffc34d' },
        { 'physical.roughness': 1, 'physical.light': 2, 'physical.ambient': 0.3, 'light.azimuth': 120 },
        { 'physical.fill': 0 },
    ]) await checkSphere(physical, { mode: 'physical', ...changes });
});

test('each of Gooch\'s settings does what the equation says', async () => {
    for (const changes of [
        { 'gooch.swap': true },
        { 'gooch.highlight': false, 'gooch.blue': 0.2, 'gooch.yellow': 0.7, 'gooch.alpha': 0.1, 'gooch.beta': 0.9 },
        { 'gooch.silhouette': 'threshold', 'gooch.epsilon': 0.5 },
    ]) await checkSphere(gooch, changes);
});

test('per vertex, a face is the blend of its corners\' colours', async () => {
    // Head-on and orthographic, the middle of the cube's face lies halfway along a diagonal.
    const view = { 'model': 'cube', 'camera.yaw': 0, 'camera.pitch': 0, 'camera.projection': 'orthographic' };
    const corner = 1 / Math.sqrt(3);
    const point = position => ({ n: [0, 0, 1], v: [0, 0, 1], l: normalize(add([0, 0, 4], scale(position, -1))) });
    for (const [mode, equation] of Object.entries({ phong, gooch })) {
        for (const [evaluate, position] of [['vertex', [corner, corner, corner]], ['pixel', [0, 0, corner]]]) {
            await lab.reset({ ...view, mode, evaluate, 'light.azimuth': 0, 'light.elevation': 0 });
            const expected = toBytes(equation(await lab.get(), point(position)));
            const actual = (await lab.picture(101)).rgb(50, 50);
            assert.ok(largestDifference(expected, actual) <= 1, `${mode} per ${evaluate}: ${actual}, not ${expected}`);
        }
    }
});

test('per vertex, the threshold silhouette is black only between black vertices', async () => {
    // The cube's corners have n·v = 0.973 in perspective, and the middle of the face 1.
    await lab.reset({
        'model': 'cube',
        'camera.yaw': 0,
        'camera.pitch': 0,
        'gooch.silhouette': 'threshold',
        'gooch.epsilon': 0.99,
    });
    assert.notDeepEqual((await lab.picture(101)).rgb(50, 50), [0, 0, 0]);
    await lab.set({ evaluate: 'vertex' });
    assert.deepEqual((await lab.picture(101)).rgb(50, 50), [0, 0, 0]);
});

test('a face seen from behind is shaded like its front', async () => {
    await lab.reset({ 'mode': 'phong', 'camera.pitch': 0 });
    await lab.open({ 'sheet.obj': 'v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n' });
    for (const evaluate of ['pixel', 'vertex']) {
        await lab.set({ evaluate, 'camera.yaw': 0, 'light.kind': 'directional', 'phong.specular': false });
        const front = await lab.picture(60);
        await lab.set({ 'camera.yaw': 180 });
        assert.equal((await lab.picture(60)).countDifferences(front, 1), 0);
        assert.ok(front.rgb(30, 30)[0] > 70 && front.rgb(30, 30)[0] < 80); // 255 (0.1 + 0.4 cos 40° cos 50°)
    }
});

test('without antialiasing a pixel is sphere or background; with it the rim is a blend', async () => {
    const black = { 'mode': 'phong', 'model': 'sphere', 'color': '#000000', 'phong.specular': false };
    await lab.reset({ ...black, antialias: false });
    const settings = await lab.get();
    const sharp = await lab.picture();
    assert.equal(sharp.count(([red]) => red !== 0 && red !== 255), 0);
    // The facets lie within 0.03 pixels of the circle, whose 565 pixels of rim so hold a few doubtful ones.
    assert.ok(sharp.count(([red], x, y) => (red === 0) !== !!hitSphere(settings, 200, 200, x, y)) < 20);
    await lab.reset(black);
    assert.ok((await lab.picture()).count(([red]) => red !== 0 && red !== 255) > 300);
});

test('the torus is cyan, and a Z-up model is stood upright', async () => {
    const flat = { 'mode': 'phong', 'phong.ka': 1, 'phong.kd': 0, 'phong.ks': 0, 'camera.yaw': 0, 'camera.pitch': 0 };
    await lab.reset({ ...flat, model: 'torus' });
    assert.deepEqual((await lab.picture()).rgb(100, 40), [0, 255, 255]);
    // A spike along +z points up the picture.
    await lab.open({ 'spike.obj': 'v -1 0 0\nv 1 0 0\nv 0 0 2\nf 1 2 3\n' });
    await lab.set({ 'model.up': 'z' });
    const picture = await lab.picture();
    assert.deepEqual([picture.rgb(140, 150), picture.rgb(140, 50)], [[0xff, 0x8c, 0x66], [255, 255, 255]]);
});

test('nothing of the last picture stays, although only what it drew on is cleared', async () => {
    const corner = { 'model': 'torus', 'camera.zoom': 0.4, 'camera.panX': 1.4, 'camera.panY': -1.2 };
    const earlier = [
        { 'camera.zoom': 4, 'camera.panX': 0, 'camera.panY': 0 },
        { 'camera.panX': -1.4, 'camera.panY': 1.2 },
        { 'camera.panX': 0, 'background': '#204060' },
    ];
    for (const look of [{ mode: 'toon' }, { 'mode': 'toon', 'toon.outline': false }, { mode: 'gooch' }]) {
        const fresh = await session.openBare(new URLSearchParams({ ...corner, ...look }).toString());
        const rest = () => fresh.page.evaluate(() => lab.frame()).then(() => fresh.screen());
        const expected = await rest();
        assert.ok(expected.count(([red]) => red < 250) > 200);
        for (const changes of earlier) {
            await fresh.reset({ ...corner, ...look, ...changes });
            await rest();
            await fresh.reset({ ...corner, ...look });
            assert.equal((await rest()).countDifferences(expected), 0, JSON.stringify([look, changes]));
        }
        await fresh.page.close();
    }
});
