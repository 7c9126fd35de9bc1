import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { assertAxeFindsNothing } from './support/axe.js';
import { useBrowser } from './support/browser.js';
import { button, control, reaches } from './support/controls.js';
import { largestDifference } from './support/equations.js';
import { encodeImage, setTexture } from './support/images.js';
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
    await page
        .getByText(/Differs from Phong on (49|50|51)% of the model. By 2[01] of 255 at most, and (9.9|10.\d) on/)
        .waitFor();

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

test('a right shader beside a mode that it can’t equal is told why, and the contest can be made fair', async () => {
    await site.reset({ 'mode': 'custom', 'compare': 'phong', 'evaluate': 'vertex', 'model.segments': 8 });
    await page
        .getByText(/Even a correct shader would: Phong is worked out per vertex.*Apart from that, it matches/)
        .waitFor();
    await button(page, 'Make it fair').click();
    await page.getByText('Matches Phong.').waitFor();
});

test('the verdict names a mistake, even one that this view hides', async () => {
    const source = site.defaults['custom.source'].replace('max(NoL, 0.0)', 'NoL');
    const headlight = { 'light.azimuth': 0, 'light.elevation': 0, 'model': 'cube' };
    await site.reset({ 'mode': 'custom', 'compare': 'phong', 'custom.source': source, ...headlight });
    await page.getByText(/Differs from Phong, though not in this view. The dark side is too dark/).waitFor();
});

test('a pasted desktop shader is told what to change', async () => {
    const desktop = '#version 330 core\nin vec3 normal;\nout vec4 color;\nvoid main() { color = vec4(normal, 1); }';
    await site.reset({ mode: 'custom' });
    await enter(desktop);
    const advice = /remove the #version line; turn main into vec3 shade\(Surface s\).*remove the in and out variables/;
    await page.locator('.problem').filter({ hasText: advice }).waitFor();
    await assert.rejects(site.set({ 'custom.source': desktop }), advice);
});

test('uniforms become controls, which start at their comments’ values and write custom.values', async () => {
    await site.reset({ 'mode': 'custom', 'custom.source': `uniform float gain;  // 0 to 2 = 0.5
        uniform vec3 tint;  // #ff8000
        uniform bool isBlue;
        vec3 shade(Surface s) { return gain * tint + vec3(0, 0, isBlue); }` });
    const uniforms = page.getByRole('group', { name: 'Uniforms' });
    const gain = uniforms.getByRole('slider', { name: 'gain' });
    assert.deepEqual(await gain.evaluate(({ min, max, value }) => [min, max, value]), ['0', '2', '0.5']);
    assert.ok(largestDifference(await middle(), [127.5, 64, 0]) <= 0.5);

    await gain.fill('1');
    await uniforms.getByLabel('tint', { exact: true }).fill('#336600');
    await uniforms.getByLabel('isBlue').check();
    await reaches(page, { 'custom.values': 'gain=1;tint=#336600;isBlue=true' });
    assert.deepEqual(await middle(), [0x33, 0x66, 255]);
    await assertAxeFindsNothing(page);

    await site.set({ 'custom.values': 'gain=2' });
    assert.deepEqual([await gain.inputValue(), await uniforms.getByLabel('isBlue').isChecked()], ['2', false]);
    await site.set({ 'custom.source': flat(0) });
    await uniforms.waitFor({ state: 'hidden' });
});

test('a shader reads the user’s image, and one that is no image leaves it in place', async () => {
    const reads = uv => `vec3 shade(Surface s) { return shadelabImage(vec2(${uv})).rgb; }`;
    await site.reset({ 'mode': 'custom', 'custom.source': reads('0.5, 0.25') });
    assert.deepEqual(await middle(), [255, 255, 255]);
    const buffer = encodeImage('png', 8, 8, (u, v) => (v < 0.5 ? [200, 0, 0] : [0, 0, 100]));
    await page.getByLabel('The shader’s image').setInputFiles({ name: 'halves.png', mimeType: 'image/png', buffer });
    await page.getByText('halves.png').waitFor();
    assert.deepEqual(await middle(), [200, 0, 0]);
    await assert.rejects(setTexture(site, 'custom.image', 'words', 'notes.png'), /notes\.png/);
    await site.set({ 'custom.source': reads('0.5, 0.75') });
    assert.deepEqual(await middle(), [0, 0, 100]);
});

test('a shader reads the tangent, the model’s own space, and a time that Pause holds', async () => {
    const show = (vector, more) =>
        site.reset({ 'mode': 'custom', 'custom.source': flat(`0.5 + 0.5 * ${vector}`), ...more });
    const isNear = async color => largestDifference((await site.picture(101)).rgb(50, 50), color) <= 3;
    // From +x, the middle of the picture is the model's (1, 0, 0), and u grows to the right.
    const fromTheSide = { 'camera.yaw': 90, 'camera.pitch': 0 };
    for (const name of ['shadelabTangent', 'shadelabModelPosition', 'shadelabModelNormal']) {
        await show(`${name}()`, fromTheSide);
        assert.ok(await isNear([255, 127.5, 127.5]), name);
    }

    await show('sin(vec3(5, 7, 11) * shadelabTime())');
    const [first] = await middle();
    while ((await middle())[0] === first) await site.screen();
    await button(page, 'Pause').click();
    const held = await middle();
    await site.screen();
    assert.deepEqual(await middle(), held);
});
