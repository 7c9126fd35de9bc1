// Fingers, small screens and print.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { button, dismissAll, openTab, reaches } from './support/controls.js';
import { kit } from './support/samples.js';

const session = useBrowser();
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
let site, page, devtools;

before(async () => {
    await session.start();
    site = await session.openSite('model=cube&mode=phong&paused=true', phone);
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
    devtools = await page.context().newCDPSession(page);
});
beforeEach(async () => {
    await site.reset();
    await dismissAll(page);
});

const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('a tap that slips 7 pixels probes, and a pinch may start on the probe', async () => {
    await touch('touchStart', [180, 150]);
    await touch('touchMove', [187, 150]);
    await touch('touchEnd');
    await page.locator('.probe-point').waitFor();
    assert.equal((await site.get())['camera.yaw'], 25);

    await touch('touchStart', [180, 150]);
    await touch('touchStart', [180, 150], [230, 150]);
    await touch('touchMove', [155, 150], [255, 150]);
    await touch('touchEnd');
    await page.waitForFunction(() => Math.abs(lab.get()['camera.zoom'] - 2) < 0.02);
});

test('notices leave the fish’s pad free', async () => {
    await page.evaluate(() => location.hash = `mode=fish&paused=true&${'nonsense'.repeat(6)}=1`);
    const [pad, notice] = [page.getByRole('group', { name: 'Move the fish' }), page.locator('.notice')];
    await Promise.all([pad.waitFor(), notice.waitFor()]);
    await notice.evaluate(element => Promise.all(element.getAnimations().map(animation => animation.finished)));
    assert.ok(!overlap(await pad.boundingBox(), await notice.boundingBox()));
});

test('a finger selects a part, and drags it along an axis without turning the view', async () => {
    await site.open(kit);
    await site.set({ 'camera.yaw': 0, 'camera.pitch': 0 });
    await openTab(page, 'Parts');
    await page.getByRole('treeitem', { name: 'lid' }).tap();
    const { x, y, width, height } = await page.locator('.grip.x .knob').boundingBox();
    await touch('touchStart', [x + width / 2, y + height / 2]);
    await touch('touchMove', [x + width / 2 + 40, y + height / 2]);
    await touch('touchEnd');
    await page.waitForFunction(() => /^lid=1[.\d]*,0,0$/.test(lab.get()['parts.move']));
    await button(page, 'Undo').tap();
    await reaches(page, { 'parts.move': '', 'camera.yaw': 0 });
});

test('in the example page no labels or buttons collide, and every figure is there to print', async () => {
    const lecture = await session.newPage(phone);
    await lecture.goto(`${session.server.site}examples/lecture.html`);
    // Nobody has scrolled.
    await lecture.locator('shade-lab').evaluateAll(all => Promise.all(all.map(figure => figure.ready)));
    await lecture.emulateMedia({ media: 'print' });
    const listBlank = () => [...document.querySelectorAll('shade-lab')].flatMap((figure, number) => {
        const pen = new OffscreenCanvas(32, 32).getContext('2d');
        pen.drawImage([...figure.shadowRoot.querySelectorAll('.stage > canvas')].at(-1), 0, 0, 32, 32);
        return new Set(new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer)).size > 1 ? [] : [number];
    });
    await lecture.waitForFunction(`(${listBlank})().length === 0`).catch(() => {});
    assert.deepEqual(await lecture.evaluate(listBlank), []);

    await lecture.emulateMedia({ media: 'screen' });
    const marks = await lecture.locator('.tag, .fish-pad, .corner > *').filter({ visible: true }).all();
    const boxes = await Promise.all(marks.map(mark => mark.boundingBox()));
    assert.ok(boxes.length >= 4);
    assert.deepEqual(boxes.filter((box, index) => boxes.slice(index + 1).some(other => overlap(box, other))), []);
    await lecture.close();
});
