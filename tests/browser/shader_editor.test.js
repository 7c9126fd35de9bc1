import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { assertAxeFindsNothing } from './support/axe.js';
import { useBrowser } from './support/browser.js';
import { button, control, reaches } from './support/controls.js';
import { strictPolicy } from './support/samples.js';

const session = useBrowser({ headers: { 'content-security-policy': strictPolicy } });
let site, page, editor;

before(async () => {
    await session.start();
    const options = { viewport: { width: 600, height: 400 }, reducedMotion: 'reduce' };
    site = await session.openSite('mode=phong&model=sphere', options);
    ({ page } = site);
    page.setDefaultTimeout(30000);
    site.defaults = await site.get();
    editor = page.getByRole('textbox', { name: 'Your shader’s GLSL' });
});

const flat = color => `vec3 shade(Surface s) { return vec3(${color}); }`;
const text = async () => (await editor.locator('.cm-line').allTextContents()).join('\n');
const middle = async () => (await site.picture(20)).rgb(10, 10);

async function enter(source) {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(source);
}

test('the starting shader equals Phong, and picking it fetches the editor', async () => {
    const phong = await site.picture(160);
    assert.ok(!session.server.requests.some(name => name.includes('shader_editor')));
    await control(page, 'mode', 'custom').check();
    await editor.waitFor();
    assert.equal((await site.picture(160)).countDifferences(phong, 1), 0);
    assert.equal(await text(), site.defaults['custom.source']);
    // Its styles got past the Content-Security-Policy.
    assert.equal(await editor.evaluate(element => getComputedStyle(element).whiteSpace), 'break-spaces');
});

test('Undo in a fresh editor leaves its text', async () => {
    await editor.press('ControlOrMeta+z');
    assert.equal(await text(), site.defaults['custom.source']);
    assert.equal((await site.get()).mode, 'custom');
});

test('each starting point equals the built-in mode that it is named for', async () => {
    const twins = {
        Blinn: { 'mode': 'phong', 'phong.blinn': true },
        Gooch: { 'mode': 'gooch', 'gooch.silhouette': 'none' },
        Cel: { 'mode': 'toon', 'toon.threshold': 1 },
        Phong: { mode: 'phong' },
    };
    const choose = async (name) => {
        const { 'custom.source': earlier } = await site.get();
        await button(page, name).click();
        await page.waitForFunction(earlier => lab.get()['custom.source'] !== earlier, earlier);
    };
    for (const [name, settings] of Object.entries(twins)) {
        // Zoomed in, to leave toon's outline out of the picture.
        await site.reset({ 'antialias': false, 'camera.zoom': 1.7, 'custom.source': flat(0), ...settings });
        const builtIn = await site.picture(100);
        await site.set({ mode: 'custom' });
        await choose(name);
        // A pixel on the very border of two bands may fall either way.
        assert.ok((await site.picture(100)).countDifferences(builtIn, 1) <= (name === 'Cel' ? 2 : 0), name);
    }
    await choose('Normals');
    const [red, green, blue] = (await site.picture(101)).rgb(50, 50);
    assert.ok(Math.abs(red - 127.5) <= 1 && Math.abs(green - 127.5) <= 1 && blue === 255);
});

test('typing recompiles, and no letter is taken for a shortcut', async () => {
    await site.reset({ 'mode': 'custom', 'camera.yaw': 70 });
    await editor.press('ControlOrMeta+a');
    await page.keyboard.type(flat('0.2, 0.4, 1.0 - fract(0.0)'));
    await reaches(page, { 'custom.source': flat('0.2, 0.4, 1.0 - fract(0.0)'), 'camera.yaw': 70, 'camera.zoom': 1 });
    assert.deepEqual(await middle(), [51, 102, 255]);
    await page.keyboard.press('Tab');
    assert.equal(await page.locator('.cm-content:focus').count(), 0);
});

test('a broken shader keeps the picture, and its errors are at the user’s own lines', async () => {
    await site.reset({ 'mode': 'custom', 'custom.source': flat('0, 1, 0') });
    await enter('// one\nvec3 shade(Surface s) {\n  float a = 1.0;\n  vec3 b = colour * a;\n  return s.nrm;\n}');
    await button(page, 'Line 4 colour: undeclared identifier').waitFor();
    assert.deepEqual(await page.locator('.problem b').allTextContents(), ['Line 4', 'Line 5']);
    assert.deepEqual(await page.locator('.cm-lintRange-error').first().textContent(), 'colour');
    assert.equal((await site.get())['custom.source'], flat('0, 1, 0'));
    assert.deepEqual(await middle(), [0, 255, 0]);
    await assertAxeFindsNothing(page);

    await site.set({ 'camera.yaw': 10 });
    assert.match(await text(), /colour/);
    for (const [source, message] of [
        ['float other() { return 1.0; }', /Define the function vec3 shade/],
        ['vec3 shade(Surface s) {\n  return s.color;\n', /^Line 3 .*syntax error/],
        ['#error <img src=x>\n', /^Line 1 .*<img src=x>/],
    ]) {
        await enter(source);
        await page.locator('.problem').filter({ hasText: message }).waitFor();
    }

    await enter(flat('1, 0, 0'));
    await page.getByText('Compiled. It runs').waitFor();
    assert.equal(await page.locator('.problem, .cm-lintRange').count(), 0);
    assert.deepEqual(await middle(), [255, 0, 0]);
});

test('a comparison says how far the shader is from the built-in one, and shows where', async () => {
    await site.reset({ 'mode': 'custom', 'camera.projection': 'orthographic', 'antialias': false });
    await button(page, 'Compare with Phong').click();
    await page.getByText('Matches Phong.').waitFor();

    // 20 steps more red on the sphere's right half.
    const extra = 'vec3(s.normal.x > 0.0 ? 20.0 / 255.0 : 0.0, 0, 0)';
    await enter(site.defaults['custom.source'].replace('return ', `return ${extra} + `));
    await page.getByText(/Differs from Phong on (49|50|51)% of the model. By 2[01] of 255 at most, and (9.9|10.\d) on/).waitFor();

    await button(page, 'Show where').click();
    await page.getByText('Shader against Phong').waitFor();
    assert.ok(await page.locator('.divider').isHidden());
    const map = await site.picture(100);
    const isGrey = ([red, green, blue]) => red === green && green === blue;
    assert.equal(map.count((rgba, x) => x < 49 && !isGrey(rgba)), 0);
    const halfDisc = Math.PI * 45 ** 2 / 2;
    assert.ok(Math.abs(map.count(rgba => !isGrey(rgba)) - halfDisc) < 0.02 * halfDisc);
    await assertAxeFindsNothing(page);
});

test('a shader in a link can be read, but runs only after a click', async () => {
    const follow = async (source) => {
        await site.reset({ 'mode': 'custom', 'custom.source': flat(0) });
        const link = `mode=custom&model=sphere&custom.source=${encodeURIComponent(source)}`;
        await page.evaluate(link => location.hash = link, link);
        await button(page, 'Run it').waitFor();
        assert.equal(await text(), source);
    };
    await follow(flat('0, 0, 1'));
    await editor.press('End');
    await page.keyboard.type(' ');
    await assertAxeFindsNothing(page);
    assert.equal(await text(), flat('0, 0, 1'));
    assert.deepEqual(await middle(), [0, 0, 0]);
    await button(page, 'Run it').click();
    await reaches(page, { 'custom.source': flat('0, 0, 1') });
    assert.deepEqual(await middle(), [0, 0, 255]);

    await follow(flat('1, 1, 0'));
    await button(page, 'Discard it').click();
    assert.equal(await text(), flat(0));
    assert.ok(await button(page, 'Run shader').isHidden());

    await follow(flat('oops'));
    await button(page, 'Run it').click();
    await button(page, 'Line 1 oops: undeclared identifier').waitFor();
    assert.deepEqual(await middle(), [0, 0, 0]);
});

test('a shader in an exported picture waits for a click too', async () => {
    await site.reset({ 'mode': 'custom', 'custom.source': flat('1, 0, 1') });
    const { bytes } = await site.picture(20);
    await site.set({ 'custom.source': flat(0) });
    await site.open({ 'figure.png': bytes });
    await button(page, 'Run it').waitFor();
    assert.deepEqual(await middle(), [0, 0, 0]);
    await button(page, 'Run shader').click();
    await button(page, 'Run it').waitFor({ state: 'hidden' });
    assert.deepEqual(await middle(), [255, 0, 255]);
    assert.equal(await text(), flat('1, 0, 1'));
});

test('text that doesn’t compile gets no verdict, and outlives a reload', async () => {
    await site.reset({ mode: 'custom', compare: 'phong' });
    await page.getByText('Matches Phong.').waitFor();
    await enter(flat('oops'));
    await button(page, 'Line 1 oops: undeclared identifier').waitFor();
    assert.equal(await page.getByText(/Matches|Differs/).filter({ visible: true }).count(), 0);

    await page.waitForFunction(() => location.hash.includes('oops'));
    await page.reload();
    await button(page, 'Run it').waitFor();
    assert.equal(await text(), flat('oops'));
    assert.equal(await page.getByText(/Matches|Differs/).filter({ visible: true }).count(), 0);
});
