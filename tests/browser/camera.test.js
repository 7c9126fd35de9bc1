import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';

const session = useBrowser();
const start = { 'model': 'cube', 'mode': 'phong', 'camera.yaw': 0, 'camera.pitch': 0 };
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare(undefined, { width: 180, hasTouch: true });
});

async function drag([x, y], [dx, dy], options = {}) {
    const { mouse } = lab.page;
    await mouse.move(x, y);
    await mouse.down(options);
    await mouse.move(x + dx, y + dy, { steps: 2 });
    await mouse.up(options);
}

async function assertCamera(expected, tolerance = 0.02) {
    const values = await lab.get();
    for (const [name, value] of Object.entries(expected)) {
        const actual = values[`camera.${name}`];
        assert.ok(Math.abs(actual - value) <= tolerance, `${name} is ${actual}, not ${value}`);
    }
}

// The picture is 180 pixels a side, so a pixel of drag is a degree.

test('the turntable follows the drag, and stops at the pole', async () => {
    await lab.reset(start);
    await drag([90, 20], [30, 20]);
    await assertCamera({ yaw: -30, pitch: 20, roll: 0 });
    await drag([90, 20], [0, 120]);
    await assertCamera({ yaw: -30, pitch: 90, roll: 0 });
});

test('the trackball rolls over the pole', async () => {
    await lab.reset({ ...start, 'camera.drag': 'trackball' });
    await drag([90, 20], [0, 120]);
    const { 'camera.yaw': yaw, 'camera.pitch': pitch, 'camera.roll': roll } = await lab.get();
    assert.deepEqual([Math.abs(yaw), pitch, Math.abs(roll)], [180, 60, 180]);
});

test('the right button pans by as much as the pointer moved, and r resets', async () => {
    await lab.reset({ ...start, 'camera.projection': 'orthographic' });
    await drag([40, 100], [81, -40.5], { button: 'right' });
    await assertCamera({ panX: 1, panY: 0.5, yaw: 0 });
    await lab.page.keyboard.press('r');
    await assertCamera({ panX: 0, panY: 0, yaw: 25, pitch: 15 }, 0);
});

test('the wheel zooms about the pointer', async () => {
    await lab.reset({ ...start, 'camera.projection': 'orthographic' });
    await lab.page.mouse.click(171, 90); // At x = 1.
    await lab.page.mouse.wheel(0, -300);
    await lab.page.waitForFunction(() => lab.get()['camera.zoom'] > 1.2);
    await assertCamera({ panX: 1 / (await lab.get())['camera.zoom'] - 1, panY: 0 }, 0.001);
});

test('two fingers pinch to zoom', async () => {
    await lab.reset(start);
    const touch = await lab.page.context().newCDPSession(lab.page);
    const spread = (type, half) => touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: half ? [{ x: 90 - half, y: 90, id: 0 }, { x: 90 + half, y: 90, id: 1 }] : [],
    });
    await spread('touchStart', 20);
    await spread('touchMove', 60);
    await spread('touchEnd');
    await assertCamera({ zoom: 3, yaw: 0, panX: 0 });
});

test('f fits the model to the picture', async () => {
    await lab.reset({ ...start, 'camera.projection': 'orthographic', 'camera.panX': 3 });
    await lab.page.locator('canvas').first().press('f');
    await assertCamera({ zoom: Math.sqrt(3), panX: 0 }, 0.001);
});

test('spin turns the model without change events, until it is paused', async () => {
    await lab.reset(start);
    const { events, held, later } = await lab.page.evaluate(async () => {
        await lab.set({ 'camera.spin': true });
        const events = [];
        lab.addEventListener('change', event => events.push(event.detail));
        while (lab.get()['camera.yaw'] < 5) await new Promise(requestAnimationFrame);
        await lab.set({ paused: true });
        const held = lab.get()['camera.yaw'];
        await new Promise(resolve => setTimeout(resolve, 200));
        return { events, held, later: lab.get()['camera.yaw'] };
    });
    assert.deepEqual(events, [{ paused: true }]);
    assert.equal(later, held);
});
