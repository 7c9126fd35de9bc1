import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { largestDifference } from './support/equations.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare();
});

test('tiles leave no seam', async () => {
    // Tiles are 2040 pixels a side. The cut runs through the middle of the long picture, which shows
    // there just what the short, one-tile picture does.
    const modes = [
        { mode: 'phong' },
        { 'mode': 'gooch', 'lines.hidden': 'none' },
        { 'mode': 'toon', 'toon.scale': false, 'toon.width': 9, 'toon.blend': 12 },
        { mode: 'toon', antialias: false },
    ];
    for (const changes of modes) {
        await lab.reset({ model: 'teapot', ...changes });
        for (const [width, height] of [[4080, 150], [150, 4080]]) {
            const short = await lab.picture(Math.min(width, 200), Math.min(height, 200));
            const long = await lab.picture(width, height);
            const [left, top] = [(width - short.width) / 2, (height - short.height) / 2];
            const differing = short.count((rgba, x, y) => largestDifference(rgba, long.rgba(left + x, top + y)) > 8);
            // Vertices round differently in each tile, which moves an odd sample. A seam has 80 pixels or more.
            assert.ok(differing < 30, `${JSON.stringify(changes)} at ${width}×${height}: ${differing} pixels differ`);
        }
    }
});

test('toon\'s quadrants are whole across tiles', async () => {
    await lab.reset({ 'model': 'sphere', 'mode': 'toon', 'toon.view': 'pass2' });
    const short = await lab.picture(200, 120);
    // Tiles end at 2040 and 6120, the middles of the left and right quadrants.
    const long = await lab.picture(8160, 120);
    const differing = short.count((rgba, x, y) =>
        largestDifference(rgba, long.rgba(x < 100 ? 1990 + x : 5970 + x, y)) > 8);
    assert.ok(differing < 10, `${differing} pixels differ`);
});

test('a transparent export has straight alpha, and so no halo', async () => {
    const flat = { 'mode': 'phong', 'phong.ka': 1, 'phong.kd': 0, 'phong.ks': 0 };
    await lab.reset({ ...flat, model: 'sphere', color: '#20c060', background: '#ff0000' });
    const picture = await lab.picture(100, 100, { transparent: true });
    assert.equal(picture.rgba(0, 0)[3], 0);
    assert.ok(picture.count(([, , , alpha]) => alpha > 0 && alpha < 255) > 100);
    // A quarter-covered pixel was stored in a quarter of the steps.
    assert.equal(picture.count(rgba => rgba[3] > 0 && largestDifference([0x20, 0xc0, 0x60], rgba) > 3), 0);

    await lab.set({ mode: 'toon' });
    const outlined = await lab.picture(100, 100, { transparent: true });
    assert.equal(outlined.count(([red, green, blue, alpha]) => alpha < 255 && red + green + blue > 0), 0);
});

test('toon\'s outline scales with the picture', async () => {
    const headOn = { 'camera.yaw': 0, 'camera.pitch': 0, 'camera.projection': 'orthographic', 'camera.zoom': 0.2 };
    await lab.reset({ ...headOn, 'mode': 'toon', 'model': 'cube', 'antialias': false, 'toon.blend': 0 });
    // R is 1.5 and 3.75, so 3 and 7 pixels are black on each side of the cube.
    for (const [size, black] of [[400, 3], [2000, 7]]) {
        const picture = await lab.picture(size);
        const row = Array.from({ length: size }, (_, x) => picture.rgb(x, size / 2)[0]);
        assert.equal(row.filter(red => red === 0).length, 2 * black);
    }
});

test('cropping leaves a pixel or two round the drawing', async () => {
    await lab.reset({ mode: 'phong', model: 'sphere' });
    const { width, height } = await lab.picture(600, 200, { crop: true });
    assert.ok([width, height].every(side => side >= 180 && side <= 184), `${width}×${height}`);
});

test('the largest side is 16,384', async () => {
    await lab.reset({ mode: 'phong', model: 'cube' });
    assert.equal((await lab.picture(16384, 8)).width, 16384);
    for (const width of [16385, 0, 1.5, '100']) await assert.rejects(lab.picture(width, 8), /width must be .* 16384/);
});

test('an export can be cancelled, and keeps the settings it started with', async () => {
    await lab.reset({ mode: 'phong', model: 'cube' });
    const name = await lab.page.evaluate(() => {
        const control = new AbortController();
        lab.addEventListener('progress', () => control.abort(), { once: true });
        return lab.exportImage({ width: 9000, height: 9000, signal: control.signal }).catch(error => error.name);
    });
    assert.equal(name, 'AbortError');

    await lab.page.evaluate(() =>
        lab.addEventListener('progress', () => lab.set({ background: '#000000' }), { once: true }));
    assert.deepEqual((await lab.picture(4100, 8)).rgb(4099, 0), [255, 255, 255]);
});

test('opening an exported PNG restores its settings', async () => {
    await lab.reset({ 'mode': 'toon', 'model': 'torus', 'color': '#123456', 'camera.roll': -7.25 });
    const [settings, picture] = [await lab.get(), await lab.picture(64)];
    await lab.reset({ model: 'cube', antialias: false });
    await lab.open({ 'figure.png': picture.bytes });
    assert.deepEqual(await lab.get(), { ...settings, 'export.width': 64, 'export.height': 64 });
});

test('a figure of a local file is remade with the model that is open', async () => {
    await lab.reset({ mode: 'toon' });
    await lab.open({ 'old.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' });
    const picture = await lab.picture(64);
    await lab.set({ mode: 'phong' });
    await lab.open({ 'new.obj': 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n' });
    assert.equal((await lab.open({ 'figure.png': picture.bytes })).triangles, 2);
    const size = { 'export.width': 64, 'export.height': 64 };
    assert.deepEqual(await lab.get(), { ...lab.defaults, ...size, mode: 'toon', model: 'file' });
});

test('an image without settings, or with a later format\'s, says so', async () => {
    const stamped = version => `<svg><metadata id="shadelab">version=${version}&amp;mode=phong</metadata></svg>`;
    await assert.rejects(lab.open({ 'photo.png': (await lab.screen()).bytes }), /photo\.png .*no Shadelab settings/);
    await assert.rejects(lab.open({ 'later.svg': stamped(2) }), /later\.svg .*newer Shadelab/);
});
