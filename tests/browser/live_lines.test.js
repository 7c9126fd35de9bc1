// The lines that the GPU draws while the view moves, and the settings that put lines over shading.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { writeBoxObj } from '../node/support/models.js';
import { useBrowser } from './support/browser.js';
import { Picture } from './support/picture.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare('model=cube&mode=lines', { width: 240 });
});

const isometric = { 'camera.projection': 'orthographic', 'camera.yaw': 45, 'camera.pitch': 35.264389683 };
const isInk = rgba => Math.max(rgba[0], rgba[1], rgba[2]) < 40;

/** The first frame after a turn to `yaw`, before the exact lines can arrive. */
async function catchMovingFrame(yaw) {
    return Picture.fromDataUrl(
        await lab.page.evaluate(async (yaw) => {
            await lab.frame();
            await lab.set({ 'camera.yaw': yaw });
            const { postMessage } = Worker.prototype,
                held = [];
            Worker.prototype.postMessage = function (...message) {
                held.push(() => postMessage.apply(this, message));
            };
            const canvas = lab.shadowRoot.querySelector('canvas'),
                before = canvas.toDataURL();
            await lab.set({ 'camera.yaw': yaw + 0.01 });
            for (let frame = 0; frame < 3 || (frame < 200 && canvas.toDataURL() === before); frame++)
                await new Promise(requestAnimationFrame);
            Worker.prototype.postMessage = postMessage;
            held.forEach(send => send());
            return canvas.toDataURL();
        }, yaw),
    );
}

test('the exact lines replace the moving ones with no jump in place or width', async () => {
    for (const settings of [{ model: 'cylinder' }, { model: 'torus' }, { model: 'cube', section: 'z' }]) {
        await lab.reset({
            'mode': 'lines',
            'lines.width': 10,
            'lines.creaseWidth': 6,
            'section.hatch': false,
            ...settings,
        });
        const moving = await catchMovingFrame(50),
            exact = await lab.picture(240);
        assert.ok(exact.count(isInk) > 800);
        assert.ok(moving.countDifferences(exact, 128) < 0.04 * exact.count(isInk), settings.model);
    }
});

test('the picture follows a turn although frame() is kept waiting for the exact lines', async () => {
    await lab.reset({ mode: 'lines', model: 'cylinder' });
    const hasChanged = await lab.page.evaluate(async () => {
        await lab.frame();
        const canvas = lab.shadowRoot.querySelector('canvas');
        const [before, { postMessage }, held] = [canvas.toDataURL(), Worker.prototype, []];
        Worker.prototype.postMessage = function (...message) {
            held.push(() => postMessage.apply(this, message));
        };
        await lab.set({ 'camera.pitch': 60 });
        const drawing = lab.frame();
        for (let frame = 0; frame < 600 && canvas.toDataURL() === before; frame++)
            await new Promise(requestAnimationFrame);
        const hasChanged = canvas.toDataURL() !== before;
        Worker.prototype.postMessage = postMessage;
        held.forEach(send => send());
        await drawing;
        return hasChanged;
    });
    assert.ok(hasChanged);
});

test('lines.overlay draws the very lines of a line drawing over any shading', async () => {
    const pens = { ...isometric, 'model': 'cube', 'lines.width': 8, 'lines.creaseWidth': 8, 'antialias': false };
    await lab.reset({ ...pens, mode: 'lines' });
    const drawing = await lab.picture(240);
    const bright = { 'phong.ka': 0.8, 'physical.ambient': 0.8, 'toon.outline': false };
    for (const mode of ['phong', 'toon', 'physical']) {
        await lab.reset({ ...pens, ...bright, mode });
        assert.equal((await lab.picture(240)).count(isInk), 0);
        await lab.set({ 'lines.overlay': true });
        assert.equal(
            (await lab.picture(240)).count((rgba, x, y) => isInk(rgba) !== isInk(drawing.rgba(x, y))),
            0,
            mode,
        );
    }
});

test('the outer border has its own width, and a hole keeps the outline\'s', async () => {
    const headOn = { 'camera.projection': 'orthographic', 'camera.yaw': 0, 'camera.pitch': 0 };
    await lab.reset({ ...headOn, 'mode': 'lines', 'model': 'torus', 'lines.width': 4, 'lines.outerWidth': 12 });
    const picture = await lab.picture(400);
    const countInk = (from, to) => picture.count(([level], x, y) => y === 200 && x >= from && x < to && level < 128);
    assert.deepEqual([countInk(0, 60), countInk(60, 200)], [6, 2]);
});

test('a wireframe shows the file\'s own polygons: a quad has no diagonal', async () => {
    await lab.reset({ ...isometric, 'mode': 'phong', 'phong.ka': 1, 'wireframe': true, 'wireframe.width': 8 });
    await lab.open({ 'box.obj': writeBoxObj([1, 1, 1]) });
    // Nine edges show, each √8/3 of the radius, and 2.4 pixels wide.
    const expected = ((9 * 108 * Math.sqrt(8)) / 3) * 2.4;
    const inked = (await lab.picture(240)).count(([red]) => red < 128);
    assert.ok(Math.abs(inked / expected - 1) < 0.15, `${inked}, not ${expected}`);
});

test('toon.creases makes a sharp edge whole', async () => {
    const countOnEdge = async (creases) => {
        await lab.reset({
            ...isometric,
            'mode': 'toon',
            'model': 'cube',
            'toon.creases': creases,
            'toon.threshold': 0.1,
        });
        // One edge runs straight down from the centre.
        return (await lab.picture(240)).count((rgba, x, y) => x === 120 && y >= 130 && y < 200 && isInk(rgba));
    };
    assert.deepEqual([await countOnEdge(false), await countOnEdge(true)], [0, 70]);
});
