// The panel's layout, and what the page says about its own state.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { PNG } from 'pngjs';

import { useBrowser } from './support/browser.js';
import { button, control, openTab, reaches } from './support/controls.js';
import { download, pick } from './support/files.js';
import { Picture } from './support/picture.js';

const session = useBrowser();
const small = { width: 700, height: 400 };
let site, page, firstRequests;

/** Ten times as long as it is high. */
const rod = 'v 0 0 0\nv 10 0 0\nv 10 1 0\nv 0 1 0\nf 1 2 3 4\n';

before(async () => {
    await session.start();
    site = await session.openSite('model=cube&mode=phong', { viewport: small });
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
    firstRequests = [...session.server.requests];
});
beforeEach(async () => {
    await page.keyboard.press('Escape');
    await site.reset();
});

async function atSize(viewport, work) {
    await page.setViewportSize(viewport);
    await work().finally(() => page.setViewportSize(small));
}

test('no tab’s or sheet’s script is fetched before it is opened', () => {
    const lazy = /\/(model|view|learn|parts|share|export|overlays|mismatches|inspector|fish)-/;
    assert.deepEqual(firstRequests.filter(name => lazy.test(name)), []);
});

test('at 1280×720 the modes, models, Phong’s terms and the lights are on the first screen', () =>
    atSize({ width: 1280, height: 720 }, async () => {
        const names = ['mode', 'model', 'light', 'phong.ambient', 'phong.diffuse', 'phong.specular'];
        const listUnseen = names => page.locator(names.map(name => `input[name="${name}"]`).join()).evaluateAll(
            inputs => inputs.filter((input) => {
                const { x, y, width, height } = input.getBoundingClientRect();
                return lab.shadowRoot.elementFromPoint(x + width / 2, y + height / 2) !== input;
            }).map(input => `${input.name}=${input.value}`),
        );
        assert.deepEqual(await listUnseen(names), []);

        await openTab(page, 'Learn');
        await page.getByText('Shortcuts').click();
        await page.getByText('Shadelab runs in').scrollIntoViewIfNeeded();
        assert.deepEqual(await listUnseen(['mode', 'model']), []);
        await button(page, 'Export').click();
        await button(page, 'Download').waitFor();
        assert.deepEqual(await listUnseen(['mode', 'model']), []);
    }));

test('the widened editor shows 80 columns beside the picture', () =>
    atSize({ width: 1280, height: 720 }, async () => {
        const source = `${'// '.padEnd(80, 'x')}\n${site.defaults['custom.source']}`;
        await site.set({ 'mode': 'custom', 'custom.source': source });
        await button(page, 'Widen the panel').click();
        const [long, short] = await Promise.all([0, 2].map(line => page.locator('.cm-line').nth(line).boundingBox()));
        assert.equal(long.height, short.height);
        assert.ok((await page.locator('canvas').boundingBox()).width > 600);
    }));

test('a script can work a control whose tab is closed', async () => {
    await control(page, 'camera.projection', 'orthographic').evaluate(input => input.click());
    await control(page, 'export.crop').evaluate(input => input.click());
    await reaches(page, { 'camera.projection': 'orthographic', 'export.crop': true });
});

test('Undo and Redo take a click and a whole drag back and forth', async () => {
    await control(page, 'phong.diffuse').click();
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.mouse.move(160, 100, { steps: 3 });
    await page.mouse.up();
    const { 'camera.yaw': yaw } = await site.get();
    await button(page, 'Undo').click();
    await reaches(page, { 'camera.yaw': 25, 'phong.diffuse': false });
    await button(page, 'Undo').click();
    await reaches(page, { 'phong.diffuse': true });
    for (let step = 0; step < 2; step++) await button(page, 'Redo').click();
    await reaches(page, { 'camera.yaw': yaw, 'phong.diffuse': false });
    assert.ok(await button(page, 'Redo').isDisabled());
});

test('Pause is on the picture while anything moves', async () => {
    assert.ok(await button(page, 'Pause').isHidden());
    await site.set({ 'camera.spin': true });
    await page.locator('.mat').getByRole('button', { name: 'Pause' }).click();
    await reaches(page, { paused: true });
    await button(page, 'Resume').click();
    await reaches(page, { paused: false });
});

test('zoom and pan are named when another model inherits them, and when they leave nothing to see', async () => {
    await site.set({ 'camera.zoom': 2 });
    assert.equal(await page.locator('.label').filter({ visible: true }).count(), 0);
    await site.set({ model: 'cylinder' });
    await button(page, 'Clear: Zoom and pan of the last model').click();
    await reaches(page, { 'camera.zoom': 1 });

    // Through the ring's hole.
    await site.set({ 'model': 'torus', 'camera.zoom': 20, 'camera.yaw': 0, 'camera.pitch': 0 });
    await button(page, 'Clear: Zoom and pan leave nothing to see').click();
    await reaches(page, { 'camera.zoom': 1 });
});

test('captions and advice fit what is shown', async () => {
    const caption = () => page.locator('.caption').textContent();
    await site.set({ 'phong.specular': false });
    assert.doesNotMatch(await caption(), /exponent/);
    await site.set({ compare: 'toon' });
    assert.match(await caption(), /^Phong on the left and Toon on the right/);
    await site.set({ compare: 'phong' });
    assert.match(await page.locator('.advice').textContent(), /compared with itself/);
    await site.set({ mode: 'lines', compare: 'off', background: '#000000' });
    assert.match(await page.locator('.advice').textContent(), /outline has the background’s colour/);
});

test('the picture takes the export’s shape, and a fitted model is whole in it', async () => {
    await site.open({ 'rod.obj': rod });
    await site.set({ 'camera.yaw': 0, 'camera.pitch': 0 });
    const whole = await page.locator('canvas').boundingBox();
    await button(page, 'Fit').click();
    await button(page, 'Export').click();
    await control(page, 'export.size', 'page').check();
    await button(page, 'Swap width and height').click();
    await reaches(page, { 'export.width': 2480, 'export.height': 3508, 'export.dpi': 300 });
    await page.getByText('210 × 297 mm').waitFor();
    const { width, height } = await page.locator('canvas').boundingBox();
    assert.ok(Math.abs(width / height - 2480 / 3508) < 0.01);

    await control(page, 'export.width').fill('100');
    await control(page, 'export.height').fill('141');
    const picture = new Picture((await download(page)).bytes);
    const isRod = x => picture.rgb(x, 70).some(value => value < 250);
    assert.deepEqual([0, 12, 87, 99].map(isRod), [false, true, true, false]);

    await page.locator('canvas').press('Escape');
    assert.ok(await button(page, 'Download').isHidden());
    assert.deepEqual(await page.locator('canvas').boundingBox(), whole);
});

test('a side file can be added while Export is open', async () => {
    await site.open({ 'rod.obj': `mtllib paint.mtl\nusemtl green\n${rod}` });
    await button(page, 'Export').click();
    await button(page, 'Download').waitFor();
    await pick(page, 'Add the file', 'paint.mtl', 'newmtl green\nKd 0 1 0');
    await page.locator('.missing').waitFor({ state: 'hidden' });
});

test('Share promises the picture only if a link can bring it', async () => {
    const promise = page.getByText('A link opens this picture');
    await button(page, 'Share').click();
    await promise.waitFor();

    session.server.files.set('/rod.obj', rod);
    await site.set({ model: '/rod.obj' });
    await page.getByText('The model is served from this device').waitFor();
    assert.ok(await promise.isHidden());

    await site.set({ mode: 'fish', paused: true });
    await promise.waitFor();
    const bytes = [...PNG.sync.write({ width: 1, height: 1, data: Buffer.from([0, 255, 0, 255]) })];
    await page.evaluate(bytes => lab.setTexture('fish.color', new File([Uint8Array.from(bytes)], 'mine.png')), bytes);
    await page.getByText('leaves out your own images (mine.png)').waitFor();
    assert.ok(await promise.isHidden());
});

test('the iframe snippet brings the picture back, with or without controls', async () => {
    await button(page, 'Share').click();
    await page.getByRole('radio', { name: 'Iframe' }).check();
    await page.getByLabel('With controls').uncheck();
    const host = await session.newPage();
    await host.goto(session.servePage(await page.getByLabel('Embed snippet').inputValue()));
    const embedded = host.frameLocator('iframe').locator('shade-lab:defined');
    assert.deepEqual(await embedded.evaluate(lab => lab.ready.then(() => lab.get())), await site.get());
    assert.equal(await embedded.locator('.panel').count(), 0);
    await host.close();
});

test('the inspector leaves toon’s quadrants as they are, and can still be read and closed', async () => {
    await site.set({ 'mode': 'toon', 'toon.view': 'pass2' });
    await page.evaluate(() => lab.frame());
    const quadrants = await site.screen();
    await site.set({ inspector: true });
    await page.evaluate(() => lab.frame());
    assert.equal((await site.screen()).countDifferences(quadrants), 0);

    const canvas = await page.locator('.stage canvas').boundingBox();
    const close = await button(page, 'Close').boundingBox();
    assert.ok((await page.getByRole('group', { name: 'Inspector window' }).boundingBox()).x >= canvas.width);
    assert.match(await page.getByRole('group', { name: 'Frame' }).textContent(), /12 triangles/);
    await page.mouse.click(close.x + close.width / 2, close.y + close.height / 2);
    await reaches(page, { inspector: false });
});

test('a browser below the floor is told so', async () => {
    const old = await session.newPage();
    await old.addInitScript(() => delete window.DecompressionStream);
    await old.goto(session.server.site);
    assert.match(await old.locator('#too-old:visible').textContent(), /Safari 16\.6/);
    await old.close();
});

test('the styles need no :has(), and no size container on the host', async () => {
    const styles = await page.evaluate(() => ({
        text: lab.shadowRoot.adoptedStyleSheets.flatMap(sheet => [...sheet.cssRules].map(rule => rule.cssText)).join(),
        container: getComputedStyle(lab).containerType,
    }));
    assert.doesNotMatch(styles.text, /:has\(/);
    assert.equal(styles.container, 'normal');
});
