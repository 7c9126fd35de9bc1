// A slow GPU draws a picture's surfaces while the worker finds its lines. These tests hold the lines back.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';

const session = useBrowser();
const [width, height] = [160, 120];
let view;

/** Runs in the page. */
function install() {
    const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
    gl.drawElements = (...parameters) => {
        window.meshDraws++;
        WebGL2RenderingContext.prototype.drawElements.apply(gl, parameters);
    };
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = async function (message, transfer) {
        this.addEventListener('message', restartCount, { capture: true });
        if (message.name === 'paint') await window.hold?.();
        postMessage.call(this, message, transfer);
    };
    const restartCount = ({ data }) => data.value?.painting && (window.meshDraws = 0);

    /** Sets `changes` and asks for a frame. Counts draws of the mesh before the lines are sought, and after. */
    window.drawHeld = async (changes, meanwhile) => {
        // The GPU has the last picture to finish.
        await new Promise(resolve => setTimeout(resolve, 300));
        let early;
        window.hold = async () => {
            [early, window.hold] = [window.meshDraws, null];
            await meanwhile?.();
        };
        await lab.set(changes);
        window.meshDraws = 0;
        await lab.frame();
        return { early, late: window.meshDraws };
    };
}

before(async () => {
    await session.start();
    view = await session.openBare('model=torus&mode=phong', { width, height });
    await view.page.evaluate(install);
    await view.paceGpu(50);
});

async function start(settings) {
    await view.reset({ model: 'torus', mode: 'gooch', ...settings });
    await view.page.evaluate(() => lab.frame());
}

const countFaults = async () => (await view.screen()).countDifferences(await view.picture(width, height), 1);

for (const settings of [
    {},
    { compare: 'phong' },
    { 'compare': 'toon', 'compare.difference': true },
    { 'lines.hidden': 'dashed', 'section': 'z' },
    { 'mode': 'toon', 'lines.overlay': true },
]) {
    test(`the surfaces come first, and the picture is the export's, with ${JSON.stringify(settings)}`, async () => {
        await start(settings);
        const { early, late } = await view.page.evaluate(() => window.drawHeld({ 'camera.yaw': 70 }));
        assert.deepEqual([early > 0, late], [true, 0]);
        assert.equal(await countFaults(), 0);
    });
}

test('a change of shading alone, which keeps the lines, has the surfaces drawn anew', async () => {
    await start();
    const { early, late } = await view.page.evaluate(() =>
        window.drawHeld({ 'camera.yaw': 70 }, () => lab.set({ 'light.azimuth': -120 })));
    assert.ok(early > 0 && late > 0);
    assert.equal(await countFaults(), 0);
});

test('a sheet waits for its layout', async () => {
    await start({ sheet: 'three' });
    const { late } = await view.page.evaluate(() => window.drawHeld({ 'sheet.paper': 'a3' }));
    assert.ok(late > 0);
});
