// A job works on the settings and the model as they were when it was called.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { loseContext } from './support/instruments.js';
import { Picture } from './support/picture.js';
import { Svg } from './support/svg.js';

const session = useBrowser();
const triangle = 'v 0 0 0\nv 3 0 0\nv 0 4 0\nf 1 2 3\n';
let element, page;

before(async () => {
    await session.start();
    element = await session.openBare('model=cube&mode=phong');
    ({ page } = element);
    element.defaults = await element.get();
    await page.evaluate(() => window.toBytes = async file => [...new Uint8Array(await (await file).arrayBuffer())]);
});
beforeEach(() => element.reset());

const toPicture = bytes => new Picture(Buffer.from(bytes));

test('exports that are not awaited each have the settings of their own call', async () => {
    const yaws = [10, 20, 30];
    await element.set({ 'camera.pitch': 0, 'camera.projection': 'orthographic' });
    const files = await page.evaluate(yaws => Promise.all(yaws.map((yaw) => {
        lab.set({ 'camera.yaw': yaw });
        const size = { width: 200, height: 200 };
        return Promise.all([window.toBytes(lab.exportImage(size)), lab.exportSvg(size)]);
    })), yaws);
    for (const [index, yaw] of yaws.entries()) {
        // The cube's side is 2/√3, and a unit is 90 pixels.
        const width = 180 / Math.sqrt(3) * (Math.cos(yaw * Math.PI / 180) + Math.sin(yaw * Math.PI / 180));
        const [picture, svg] = [toPicture(files[index][0]), new Svg(files[index][1])];
        const covered = picture.count(([, , blue], _, y) => y === 100 && blue < 160);
        assert.ok(Math.abs(covered - width) < 2, `PNG at ${yaw}: ${covered}, not ${width}`);
        assert.ok(Math.abs(svg.measure().width - width) < 0.1, `SVG at ${yaw}`);
        assert.equal(svg.stamp['camera.yaw'], `${yaw}`);
    }
});

test('a PNG that waits behind a large one keeps its mode', async () => {
    const expected = await element.picture(60);
    for (const later of [{ mode: 'lines' }, { mode: 'lines', model: 'torus' }]) {
        await element.reset();
        const queued = await page.evaluate((later) => {
            lab.exportImage({ width: 4200, height: 60 });
            const small = lab.exportImage({ width: 60, height: 60 });
            return lab.set(later).then(() => window.toBytes(small));
        }, later);
        assert.equal(toPicture(queued).countDifferences(expected), 0);
    }
});

test('an SVG that is asked for while a model arrives has the stamp of the model that it shows', async () => {
    session.server.files.set('/triangle.obj', triangle);
    await element.set({ 'camera.yaw': 0, 'camera.pitch': 0 });
    const texts = await page.evaluate(async () => {
        const exports = [];
        const ask = () => exports.push(lab.exportSvg({ width: 100, height: 100 }));
        for (const type of ['progress', 'change']) lab.addEventListener(type, ask, { once: true });
        let isOpen = false;
        const opening = lab.open('triangle.obj').then(() => isOpen = true);
        for (; !isOpen && exports.length < 30; ask()) await new Promise(resolve => setTimeout(resolve, 10));
        await opening;
        ask();
        return Promise.all(exports);
    });
    const countCorners = svg => new Set(svg.groups.visible.flat().map(String)).size;
    const seen = new Set(texts.map(text => new Svg(text)).map(svg => `${svg.stamp.model} ${countCorners(svg)}`));
    assert.deepEqual([...seen].sort(), ['cube 4', 'triangle.obj 3']);
});

test('without a context a model opens, and its parts, lines and PDF are there', async () => {
    await page.evaluate(loseContext);
    assert.equal((await element.open({ 'triangle.obj': triangle })).triangles, 1);
    const { parts, svg, pdf } = await page.evaluate(async () => ({
        parts: await lab.parts(),
        svg: await lab.exportSvg({ width: 100, height: 100 }),
        pdf: await (await lab.exportPdf({ width: 100, height: 100 })).slice(0, 5).text(),
    }));
    assert.deepEqual([parts.length, new Svg(svg).groups.visible[0].length, pdf], [1, 4, '%PDF-']);

    await page.evaluate(() => window.restoreContext().then(() => lab.frame()));
    assert.equal((await element.screen()).countDifferences(await element.picture(120)), 0);
});

test('a PNG is made without timers in a tab that is hidden', async () => {
    const hidden = await session.openBare();
    await hidden.picture(8);
    const type = await hidden.page.evaluate(async () => {
        Object.defineProperty(document, 'hidden', { value: true });
        window.setTimeout = window.requestAnimationFrame = () => 0;
        return (await lab.exportImage({ width: 4200, height: 300 })).type;
    });
    assert.equal(type, 'image/png');
    await hidden.page.close();
});
