import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { useBrowser } from './support/browser.js';
import { button, control, openTab, reaches, unfoldAll } from './support/controls.js';
import { root } from './support/server.js';

const session = useBrowser({ headers: { 'content-security-policy': 'default-src \'self\' \'wasm-unsafe-eval\'' } });
let site, page;

before(async () => {
    await session.start();
    site = await session.openSite('model=cube', { viewport: { width: 600, height: 400 } });
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
});
beforeEach(async () => {
    await site.reset({ mode: 'phong' });
    await openTab(page, 'Style');
});

const linkHas = pair => page.waitForFunction(pair => location.hash.slice(1).split('&').includes(pair), pair);

test('every setting but the shaders has exactly one labelled control', async () => {
    const inputs = await page.locator('input[name]').evaluateAll(inputs => inputs.map(
        ({ name, type, value, labels }) => ({ name, type, value, label: labels[0]?.textContent }),
    ));
    for (const [key, value] of Object.entries(site.defaults)) {
        if (key === 'custom.source' || key === 'exercise.reference') continue;
        const own = inputs.filter(input => input.name === key);
        assert.ok(own.length > 0 && own.every(input => input.label), key);
        if (own[0].type === 'radio') assert.equal(own.filter(input => input.value === value).length, 1, key);
        else assert.equal(own.length, 1, key);
        assert.equal(own[0].type === 'checkbox', typeof value === 'boolean', key);
        const numeric = /^export\.(width|height)$/.test(key) ? 'number' : 'range';
        assert.equal(own[0].type === numeric, typeof value === 'number', key);
    }
});

test('clicks change the picture and the link', async () => {
    const clicks = [['model', 'cylinder'], ['phong.diffuse'], ['mode', 'toon'], ['camera.projection', 'orthographic']];
    for (const [key, value] of clicks) {
        const earlier = await site.screen();
        if (key.startsWith('camera.')) await openTab(page, 'View');
        await control(page, key, value).click();
        await linkHas(`${key}=${value ?? false}`);
        assert.ok((await site.screen()).countDifferences(earlier, 4) > 500, key);
    }
});

test('only the shown modes’ controls appear, and the picture keeps its size', async () => {
    const keys = [
        'phong.diffuse',
        'gooch.blue',
        'gooch.epsilon',
        'toon.bands',
        'fish.speed',
        'lines.width',
        'compare.split',
    ];
    const cases = [
        [{ mode: 'phong' }, ['phong.diffuse']],
        [{ mode: 'gooch' }, ['gooch.blue', 'lines.width']],
        [{ 'gooch.silhouette': 'threshold' }, ['gooch.blue', 'gooch.epsilon']],
        [{ mode: 'lines', compare: 'toon' }, ['toon.bands', 'lines.width', 'compare.split']],
        [{ mode: 'fish', paused: true }, ['fish.speed']],
    ];
    const box = await page.locator('canvas').boundingBox();
    for (const [changes, expected] of cases) {
        await site.set(changes);
        const visible = [];
        for (const tab of ['Style', 'Learn']) {
            await openTab(page, tab);
            await unfoldAll(page);
            for (const key of keys) if (await control(page, key).isVisible()) visible.push(key);
        }
        assert.deepEqual(visible, expected);
        assert.deepEqual(await page.locator('canvas').boundingBox(), box);
    }
});

test('the light’s six radio buttons set both of its angles, and follow them', async () => {
    const places = {
        'Viewer': [0, 0],
        'Top': [0, 90],
        'Bottom': [0, -90],
        'Left': [-90, 0],
        'Right': [90, 0],
        'Upper right': [50, 40],
    };
    for (const [name, [azimuth, elevation]] of Object.entries(places)) {
        await page.getByRole('radio', { name, exact: true }).check();
        await reaches(page, { 'light.azimuth': azimuth, 'light.elevation': elevation });
    }
    await site.set({ 'light.azimuth': 51 });
    assert.equal(await page.locator('input[name=light]:checked').count(), 0);
});

test('Bright, Vivid, Defaults and the views set what they promise', async () => {
    await button(page, 'Bright').click();
    await reaches(page, { 'phong.ka': 0.2, 'phong.kd': 0.7, 'phong.ks': 0.5 });
    await button(page, 'Defaults').click();
    await reaches(page, { 'phong.ka': 0.1, 'phong.kd': 0.4, 'phong.ks': 0.4 });
    await site.set({ mode: 'gooch' });
    await button(page, 'Vivid').click();
    await reaches(page, { 'gooch.yellow': 0.4, 'gooch.beta': 0.6 });
    await openTab(page, 'View');
    await button(page, 'Isometric').click();
    await reaches(page, { 'camera.yaw': 45, 'camera.pitch': 35.264, 'camera.projection': 'orthographic' });
    await button(page, 'Reset view').click();
    await reaches(page, { 'camera.yaw': 25, 'camera.pitch': 15 });
});

test('a typed number is taken exactly, and a bad one is refused and put back', async () => {
    await openTab(page, 'View');
    const box = page.getByLabel('Turn, exact value');
    await box.fill('−372,5');
    await box.press('Enter');
    await reaches(page, { 'camera.yaw': -372.5 });
    assert.equal(await control(page, 'camera.yaw').inputValue(), '-12'); // A turn less, to the slider's step.

    await openTab(page, 'Style');
    const exponent = page.getByRole('textbox', { name: 'Exponent, exact value' });
    for (const text of ['600', 'big', '']) {
        await exponent.fill(text);
        await exponent.press('Enter');
        await page.getByRole('alert').getByText(/^Exponent .*from 1 to 512/).waitFor();
        assert.equal(await exponent.inputValue(), '24');
        await button(page, 'Dismiss').click();
    }
});

test('the exponent is dragged on a logarithmic scale, but stepped and filled in real numbers', async () => {
    const slider = control(page, 'phong.exponent');
    await site.set({ 'phong.exponent': 300 });
    await slider.click();
    const middle = (await site.get())['phong.exponent'];
    assert.ok(Math.abs(middle - Math.sqrt(512)) < 3, `${middle}`); // A pixel there is worth about 2.
    await slider.fill('100');
    await slider.press('ArrowRight');
    await reaches(page, { 'phong.exponent': 101 });
    // cos(a)^101 = 1/2.
    assert.match(await page.locator('.caption').textContent(), /larger exponent.*smaller.* 6\.7° apart/);
});

test('a colour can be picked, typed and handed back to the model', async () => {
    await unfoldAll(page);
    await control(page, 'color').fill('#102030');
    await reaches(page, { color: '#102030' });
    await page.getByLabel('Background, as #rrggbb').fill('AABBCC');
    await button(page, 'Model\'s own').click();
    await reaches(page, { color: 'auto', background: '#aabbcc' });
});

test('picking Fish zooms out and leaving zooms back, which set() doesn’t do', async () => {
    await site.set({ 'camera.zoom': 1.5, 'paused': true });
    await control(page, 'mode', 'fish').click();
    assert.ok((await site.get())['camera.zoom'] < 1);
    await control(page, 'mode', 'toon').click();
    await reaches(page, { 'mode': 'toon', 'camera.zoom': 1.5 });
    await site.set({ mode: 'fish' });
    assert.equal((await site.get())['camera.zoom'], 1.5);
});

test('toon’s pass views label each texture in its own quadrant', async () => {
    await site.set({ 'mode': 'toon', 'toon.view': 'pass2' });
    const picture = await page.locator('canvas').boundingBox();
    const quadrants = { Normals: [0, 0], Depth: [1, 0], Colour: [0, 1], Laplacian: [1, 1] };
    for (const [name, quadrant] of Object.entries(quadrants)) {
        const { x, y } = await page.locator('.quadrants').getByText(name).boundingBox();
        assert.deepEqual([x / picture.width, y / picture.height].map(place => Math.floor(2 * place)), quadrant);
    }
    await site.set({ 'toon.view': 'plain' });
    assert.ok(await page.locator('.quadrants').isHidden());
});

test('the divider is labelled, and follows the pointer and the keys without turning the model', async () => {
    await site.set({ compare: 'toon' });
    assert.deepEqual(await page.locator('.divider .tag').allTextContents(), ['Phong', 'Toon']);
    const { width } = await page.locator('canvas').boundingBox();
    await page.mouse.move(width / 2, 100);
    await page.mouse.down();
    await page.mouse.move(width / 4, 120);
    await page.mouse.up();
    await reaches(page, { 'compare.split': 0.25 });
    await page.locator('.handle').press('ArrowRight');
    await reaches(page, { 'compare.split': 0.26, 'camera.yaw': 25 });
});

test('the controls come and go with their attribute', async () => {
    await page.evaluate(() => lab.removeAttribute('controls'));
    await page.locator('.panel').waitFor({ state: 'detached' });
    assert.deepEqual(await page.locator('canvas').boundingBox(), { x: 0, y: 0, ...page.viewportSize() });
    await page.evaluate(() => lab.setAttribute('controls', ''));
    await unfoldAll(page);
    await control(page, 'phong.blinn').check();
    await reaches(page, { 'phong.blinn': true });
});

test('the page says why it can’t run from disk or without JavaScript', async () => {
    assert.ok(await page.locator('#from-disk').isHidden());
    const fromDisk = await session.browser.newPage();
    await fromDisk.goto(pathToFileURL(`${root}/dist/index.html`).href);
    await fromDisk.getByText('from a file:// address').waitFor();
    const withoutScripts = await session.browser.newPage({ javaScriptEnabled: false });
    await withoutScripts.goto(session.server.site);
    assert.ok(await withoutScripts.locator('noscript p').isVisible());
});
