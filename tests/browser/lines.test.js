// Lines on screen, in PNGs and in SVGs. Pictures are orthographic unless a test says otherwise, so a model
// radius is 0.45 of the shorter side. Stroke lengths are checked in tests/native/lines_test.cpp.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { Svg } from './support/svg.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare('model=cube&mode=lines');
});

const headOn = { 'camera.yaw': 0, 'camera.pitch': 0 };
const isometric = { 'camera.yaw': 45, 'camera.pitch': 35.264389683 };
const [white, red, blue] = [[255, 255, 255], [255, 0, 0], [0, 0, 255]];

const show = settings =>
    lab.reset({ 'mode': 'lines', 'model': 'cube', 'camera.projection': 'orthographic', ...settings });
const exportSvg = async (width, height = width, options = {}) =>
    new Svg(await lab.page.evaluate(options => lab.exportSvg(options), { width, height, ...options }));
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
/** The width of the black ink that a row of pixels crosses. */
const inkInRow = (picture, y, from, to) =>
    range(from, to).reduce((sum, x) => sum + 1 - picture.rgb(x, y)[1] / 255, 0);

function assertNear(actual, expected, tolerance, what = '') {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${what} ${actual} is not within ${tolerance} of ${expected}`);
}

test('widths are pixels of an 800-pixel picture, and never less than one', async () => {
    for (const [side, width, expected] of [[800, 2.5, 2.5], [400, 9, 4.5], [1000, 16, 20], [200, 2.5, 1]]) {
        await show({ ...headOn, 'lines.width': width });
        const picture = await lab.picture(side);
        assertNear(inkInRow(picture, side / 2, 0, side / 2), expected, 0.02, `${width} at ${side}:`);
    }
    // Seen from a corner, one crease runs straight down from the centre.
    await show({ ...isometric, 'lines.creaseWidth': 6 });
    assertNear(inkInRow(await lab.picture(400), 280, 150, 250), 3, 0.02);
    await show({ ...isometric, 'lines.creaseWidth': 0 });
    assert.equal(inkInRow(await lab.picture(400), 280, 150, 250), 0);
});

test('a sphere is a ring of even width, with no dark joins', async () => {
    await show({ 'model': 'sphere', 'lines.width': 8 });
    const picture = await lab.picture(400);
    // The facets fall short of the sphere by up to 0.2 pixels.
    const wrong = picture.count(([level], x, y) => {
        const inside = 2 - Math.abs(Math.hypot(x + 0.5 - 200, y + 0.5 - 200) - 180);
        return Math.abs(1 - level / 255 - Math.min(Math.max(inside + 0.5, 0), 1)) > 0.25;
    });
    assert.equal(wrong, 0);
});

test('corners are round, and without antialiasing a pixel is ink if its centre is', async () => {
    await show({ ...headOn, 'lines.width': 16, 'antialias': false });
    const half = 180 / Math.sqrt(3);
    const wrong = (await lab.picture(400)).count(([level], x, y) => {
        const [u, v] = [x, y].map(place => Math.abs(place + 0.5 - 200) - half);
        const distance = Math.max(u, v) > 0 ? Math.hypot(Math.max(u, 0), Math.max(v, 0)) : -Math.max(u, v);
        return level !== (distance < 4 ? 0 : 255);
    });
    assert.equal(wrong, 0);
});

test('outlines and creases have their own colours, alone and over Gooch shading', async () => {
    const pens = { 'lines.color': '#ff0000', 'lines.creaseColor': '#0000ff', 'lines.width': 8, 'lines.creaseWidth': 8 };
    // The hexagon's upright sides are half a face's diagonal from the centre.
    const side = Math.floor(200 + 180 * Math.sqrt(2 / 3));
    for (const mode of ['lines', 'gooch']) {
        await show({ ...isometric, ...pens, mode, background: '#00ff00' });
        const picture = await lab.picture(400);
        assert.deepEqual(picture.rgb(side, 200), red);
        assert.deepEqual(picture.rgb(200, 280), blue);
        assert.equal(`${picture.rgb(260, 240)}` === '0,255,0', mode === 'lines');
    }
});

test('Gooch shading is untouched away from the lines', async () => {
    await show({ mode: 'gooch', model: 'sphere' });
    const lined = await lab.picture(200);
    await lab.set({ 'gooch.silhouette': 'none' });
    const plain = await lab.picture(200);
    const differs = (rgba, x, y) => `${rgba}` !== `${plain.rgba(x, y)}`;
    const isOffRim = (x, y) => Math.abs(Math.hypot(x - 99.5, y - 99.5) - 90) > 1.2;
    assert.equal(lined.count((rgba, x, y) => differs(rgba, x, y) && isOffRim(x, y)), 0);
    assert.ok(lined.count(differs) > 2 * Math.PI * 90);
});

test('hidden lines are left out, or dashed on request', async () => {
    // The hidden upright edge runs straight up from the centre.
    const column = picture => range(60, 190).map(y => inkInRow(picture, y, 197, 203) > 0.5);
    await show(isometric);
    assert.ok(!column(await lab.picture(400)).includes(true));
    await lab.set({ 'lines.hidden': 'dashed' });
    const inked = column(await lab.picture(400));
    const dashes = inked.filter((isInk, i) => isInk && !inked[i - 1]).length;
    assertNear(dashes, 130 / 9.5, 1.5);
});

test('a transparent picture has opaque surfaces and no halo', async () => {
    for (const mode of ['lines', 'gooch']) {
        await show({ mode, 'model': 'sphere', 'lines.color': '#ff0000', 'lines.width': 12 });
        const picture = await lab.picture(200, 200, { transparent: true });
        assert.equal(picture.rgba(0, 0)[3], 0);
        assert.equal(picture.rgba(100, 100)[3], 255);
        if (mode === 'lines') assert.deepEqual(picture.rgb(100, 100), white);
        const isSoft = rgba => rgba[3] > 0 && rgba[3] < 255;
        assert.ok(picture.count(isSoft) > 300);
        assert.equal(picture.count(rgba => isSoft(rgba) && `${rgba.slice(0, 3)}` !== `${red}`), 0);
    }
});

test('tiles leave no seam', async () => {
    // The first tile ends at column 2040, in the middle of the wide picture.
    await show({ 'model': 'teapot', 'lines.hidden': 'dashed', 'lines.width': 12 });
    const [tiled, whole] = [await lab.picture(4080, 200), await lab.picture(200)];
    assert.ok(whole.count(([level]) => level < 128) > 1000);
    assert.equal(whole.count(([level], x, y) => Math.abs(level - tiled.rgb(x + 1940, y)[0]) > 2), 0);
});

test('each side of a comparison is that mode alone', async () => {
    const pictures = [];
    for (const settings of [{ mode: 'gooch', compare: 'lines' }, { mode: 'gooch' }, { mode: 'lines' }]) {
        await show({ 'model': 'torus', 'lines.width': 10, ...settings });
        pictures.push(await lab.picture(160));
    }
    const [both, left, right] = pictures;
    const differ = (a, b) => a.some((level, channel) => Math.abs(level - b[channel]) > 1);
    assert.equal(both.count((rgba, x, y) => differ(rgba, (x < 80 ? left : right).rgba(x, y))), 0);
});

test('the screen shows what an export does, and follows the model', async () => {
    for (const model of ['torus', 'cube']) {
        await show({ model, 'lines.width': 16 });
        await lab.page.evaluate(() => lab.frame());
        const screen = await lab.screen();
        assert.equal(screen.countDifferences(await lab.picture(120)), 0);
        // Of the two, only the cube has no line round a hole.
        assert.equal(inkInRow(screen, 60, 60, 88) > 2, model === 'torus');
    }
});

test('a mesh of very many loose triangles hides the hidden ones', async () => {
    // 42,000 loose triangles, all behind the left half of a square that fills the picture's middle.
    const lines = ['v -1 -1 1', 'v 1 -1 1', 'v 1 1 1', 'v -1 1 1', 'f 1 2 3 4'];
    for (let i = 0; i < 42000; i++) {
        const [x, y] = [-0.5 + (i % 200) / 2000, Math.floor(i / 200) / 2000];
        lines.push(`v ${x} ${y} -1`, `v ${x + 0.0003} ${y} -1`, `v ${x} ${y + 0.0003} -1`, 'f -3 -2 -1');
    }
    // One among them is long enough for a dash.
    lines.push('v -0.5 0 -1', 'v -0.4 0 -1', 'v -0.5 0.1 -1', 'f -3 -2 -1');
    await show({ ...headOn, 'lines.width': 16 });
    await lab.open({ 'leaves.obj': lines.join('\n') });
    const inkInside = picture =>
        picture.count(([level], x, y) => level < 128 && Math.max(Math.abs(x - 100), Math.abs(y - 100)) < 45);
    const front = await lab.picture(200);
    assertNear(inkInRow(front, 100, 0, 200), 2 * 4, 0.05);
    assert.equal(inkInside(front), 0);
    // They cover 5 pixels each way, and their strokes 2 more all round.
    await lab.set({ 'camera.yaw': 180 });
    assertNear(inkInside(await lab.picture(200)), 9 * 9, 16);
    await lab.set({ 'camera.yaw': 0, 'lines.hidden': 'dashed' });
    assert.ok(inkInside(await lab.picture(200)) > 0);
});

test('an isometric cube has nine visible edges and three hidden, in any mode but fish', async () => {
    const edge = 360 * Math.sqrt(8) / 3;
    for (const mode of ['lines', 'phong', 'toon']) {
        await show({ ...isometric, mode, 'lines.hidden': 'dashed' });
        const svg = await exportSvg(1000, 800);
        assert.deepEqual(svg.viewBox, [0, 0, 1000, 800]);
        assertNear(svg.lengthOf('visible'), 9 * edge, 0.2, mode);
        assertNear(svg.lengthOf('hidden'), 3 * edge, 0.2, mode);
    }
    await lab.set({ mode: 'fish', paused: true });
    await assert.rejects(exportSvg(100), /fish has no line drawing/);
    await show({});
    await assert.rejects(exportSvg(0), /width must be a whole number from 1 to 16384/);
});

test('curved models need few strokes', async () => {
    for (const [model, most] of Object.entries({ sphere: 1, torus: 6, teapot: 40, bunny: 150 })) {
        await lab.reset({ 'mode': 'lines', model, 'camera.yaw': 55 });
        const { length } = (await exportSvg(1200)).groups.visible;
        assert.ok(length >= 1 && length <= most, `${model} has ${length}`);
    }
});

test('the SVG, as the browser draws it, is the PNG', async () => {
    const cases = [
        [{ model: 'bunny' }, {}],
        [{ 'model': 'teapot', 'lines.hidden': 'dashed', 'camera.zoom': 2, 'camera.panX': 0.2, 'camera.roll': 20 }, {}],
        [{ 'model': 'cylinder', 'model.up': 'z', 'camera.zoom': 0.6 }, { crop: true }],
    ];
    for (const [settings, options] of cases) {
        await lab.reset({ 'mode': 'lines', 'lines.width': 4, ...settings });
        const png = await lab.picture(600, 400, options);
        const drawn = await (await exportSvg(600, 400, options)).draw(lab.page);
        assert.deepEqual([drawn.width, drawn.height], [png.width, png.height]);
        assert.ok(png.count(([level]) => level < 128) > 500);
        // A quarter pixel's shift is 64 levels, and the two antialias a little differently.
        // Dashes may end half a pixel apart, since the SVG's straighter paths are a little shorter.
        assert.equal(png.countDifferences(drawn, settings['lines.hidden'] ? 200 : 140), 0, settings.model);
    }
});

test('opening an SVG restores its settings', async () => {
    await show({ 'model': 'torus', 'lines.color': '#123456', 'lines.hidden': 'dashed', 'camera.yaw': 61.5 });
    const settings = await lab.get();
    const { text } = await exportSvg(300);
    await lab.reset({ 'mode': 'phong', 'model': 'cube', 'camera.zoom': 2 });
    await lab.open({ 'figure.svg': text });
    assert.deepEqual(await lab.get(), { ...settings, 'export.width': 300, 'export.height': 300 });
    assert.equal((await exportSvg(300)).text, text);
});

test('an SVG export reports progress, and can be cancelled', async () => {
    await show({ model: 'teapot' });
    const outcome = await lab.page.evaluate(async () => {
        const control = new AbortController();
        lab.addEventListener('progress', () => setTimeout(() => control.abort()), { once: true });
        const cancelled = await lab.exportSvg({ signal: control.signal }).then(() => 'finished', error => error.name);
        const steps = [];
        const listen = event => steps.push(event.detail);
        lab.addEventListener('progress', listen);
        await lab.exportSvg();
        lab.removeEventListener('progress', listen);
        return { cancelled, steps };
    });
    assert.equal(outcome.cancelled, 'AbortError');
    assert.ok(outcome.steps.some(({ stage }) => stage === 'Removing hidden lines'));
    const fractions = outcome.steps.map(({ fraction }) => fraction);
    assert.deepEqual(fractions, fractions.toSorted((a, b) => a - b));
    assert.equal(fractions.at(-1), 1);
});

test('the Export panel downloads a cropped SVG, named after model and mode', async () => {
    const link = 'mode=lines&model=cube&camera.projection=orthographic&camera.yaw=0&camera.pitch=0';
    const { page } = await session.openSite(link);
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByLabel('SVG drawing').check();
    await page.getByLabel('Square').check();
    await page.getByLabel('Crop to the drawing').check();
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download' }).click();
    const download = await downloading;
    assert.equal(download.suggestedFilename(), 'cube-lines.svg');
    const svg = new Svg(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
    // The square and its stroke, and a margin of at most two pixels each side.
    const square = 0.9 * 2048 / Math.sqrt(3);
    assertNear(svg.viewBox[2], square + 2.5 * 2048 / 800 + 2, 2);
    assertNear(svg.lengthOf('visible'), 4 * square, 0.1);
    await page.close();
});
