import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import puppeteer from 'puppeteer-core';

import { Lab, useBrowser } from '../browser/support/browser.js';
import { pyramid, shader, strictPolicy } from '../browser/support/samples.js';

const session = useBrowser({ headers: { 'content-security-policy': strictPolicy } });
let browser, firefox, chromium, defaults;

/** WebGL leaves anisotropic filtering to the driver, and Mesa's is far softer than SwiftShader's. */
function hideAnisotropy() {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name.includes('anisotropic') ? null : getExtension.call(this, name);
    };
}

before(async () => {
    await session.start();
    // scripts/test sets FIREFOX, and gives it a display: it has no WebGL2 when headless.
    browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: process.env.FIREFOX,
        headless: false,
        extraPrefsFirefox: { 'webgl.force-enabled': true },
    });
    const page = await browser.newPage();
    page.on('pageerror', error => session.problems.push(`Firefox: ${error.message}`));
    await page.evaluateOnNewDocument(hideAnisotropy);
    await page.setViewport({ width: 640, height: 400 });
    await page.goto(`${session.server.site}#model=cube`);
    await page.evaluate(() => (window.lab = document.querySelector('shade-lab')).ready);
    firefox = new Lab(page);
    chromium = new Lab(await session.newPage({ viewport: { width: 300, height: 300 } }));
    await chromium.page.addInitScript(hideAnisotropy);
    await chromium.page.goto(`${session.server.site}#model=cube`);
    await chromium.page.evaluate(() => lab.ready);
    defaults = { ...await chromium.get(), paused: true };
});
after(() => browser?.close());

const inBoth = act => Promise.all([firefox, chromium].map(act));

/**
 * Rasterisers round vertices differently, so pixels along edges may differ: up to 1.5 % of the picture, and never
 * more than a tenth of what is drawn, so that a thin drawing can't go missing.
 */
async function assertAlike(t, tolerance, options) {
    const [ours, theirs] = await inBoth(each => each.picture(240, 180, options));
    const background = theirs.rgba(0, 0);
    const drawn = theirs.count(pixel => pixel.some((value, c) => Math.abs(value - background[c]) > tolerance));
    assert.ok(drawn > 300, 'there is a picture');
    const differing = ours.countDifferences(theirs, tolerance);
    t.diagnostic(`${differing} pixels differ by more than ${tolerance}/255, and ${drawn} are drawn`);
    assert.ok(differing <= Math.min(0.015 * 240 * 180, drawn / 10));
    const readError = () => lab.shadowRoot.querySelector('canvas').getContext('webgl2').getError();
    assert.equal(await firefox.page.evaluate(readError), 0);
}

for (const [name, settings, tolerance = 3] of [
    ['Phong', { mode: 'phong', model: 'torus' }],
    ['Phong per vertex', { mode: 'phong', model: 'teapot', evaluate: 'vertex', antialias: false }],
    ['Gooch with lines', { model: 'bunny' }],
    ['Gooch with the threshold', { 'model': 'teapot', 'gooch.silhouette': 'threshold' }],
    ['toon', { mode: 'toon', model: 'teapot' }],
    ['toon\'s textures', { 'mode': 'toon', 'model': 'teapot', 'toon.view': 'pass2' }],
    ['lines', { 'mode': 'lines', 'model': 'teapot', 'lines.hidden': 'dashed' }],
    ['a user\'s shader', { 'mode': 'custom', 'model': 'sphere', 'custom.source': shader }],
    ['a comparison', { mode: 'phong', compare: 'toon', model: 'torus' }],
    ['physical shading', { 'mode': 'physical', 'model': 'torus', 'physical.metallic': 0.5 }],
    ['a section', { 'model': 'torus', 'section': 'x', 'camera.yaw': 60 }],
    ['a sheet', { 'mode': 'phong', 'model': 'cylinder', 'sheet': 'three', 'export.dpi': 20 }],
    // Each driver rounds a depth map's texels in its own way.
    [
        'shadows',
        { 'mode': 'physical', 'model': 'torus', 'model.segments': 24, 'shadows': true, 'occlusion': 1, 'ground': 1 },
        8,
    ],
    // Its fine textures are far smaller than life here, and drivers may estimate the mipmap level.
    ['the fish', { 'mode': 'fish', 'fish.phase': 0.3 }, 16],
    ['the fish\'s wireframe', { 'mode': 'fish', 'fish.style': 'wireframe', 'fish.floor': false }],
]) {
    test(`${name}: Firefox draws what Chromium does`, async (t) => {
        await inBoth(each => each.set({ ...defaults, ...settings }));
        await assertAlike(t, tolerance);
    });
}

test('a textured file, its transparent export, its SVG and its probe are alike', async (t) => {
    await inBoth(each => each.set({ ...defaults, mode: 'phong' }));
    assert.deepEqual(...await inBoth(each => each.open(pyramid)));
    await assertAlike(t, 3, { transparent: true });
    assert.equal(...await inBoth(each => each.page.evaluate(() => lab.exportSvg({ width: 300, height: 200 }))));
    const [ours, theirs] = await inBoth(each => each.page.evaluate(() => lab.probe(0.5, 0.5)));
    for (const axis of [0, 1, 2]) assert.ok(Math.abs(ours.normal[axis] - theirs.normal[axis]) < 1e-4);
});

test('a shader\'s error names the user\'s line', async () => {
    const broken = 'vec3 shade(Surface s) {\n    return nothing;\n}';
    await assert.rejects(firefox.set({ 'custom.source': broken }), /\b2\b.*nothing/);
});

test('the controls, the mouse and a lost context work', async () => {
    const { page } = firefox;
    await firefox.set(defaults);
    await (await page.$('shade-lab >>> [name=mode][value=toon]')).click();
    await page.mouse.move(100, 150);
    await page.mouse.down();
    await page.mouse.move(140, 150, { steps: 4 });
    await page.mouse.up();
    const { mode, 'camera.yaw': yaw } = await firefox.get();
    assert.ok(mode === 'toon' && yaw < 20, `${mode} ${yaw}`);

    await page.evaluate(() => lab.frame());
    const before = await firefox.screen();
    await page.evaluate(() => new Promise((resolve) => {
        const canvas = lab.shadowRoot.querySelector('canvas');
        const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        canvas.addEventListener('webglcontextlost', () => setTimeout(() => control.restoreContext()));
        canvas.addEventListener('webglcontextrestored', () => resolve());
        control.loseContext();
    }));
    assert.equal((await firefox.screen()).countDifferences(before), 0);
});

test('the shader editor takes typing, and marks an error on its line', async () => {
    const { page } = firefox;
    await firefox.set({ ...defaults, mode: 'custom' });
    await (await page.waitForFunction(() => lab.shadowRoot.querySelector('.cm-content'))).focus();
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    await page.keyboard.type('vec3 shade(Surface s) {\nreturn nothing; }');
    const problem = await page.waitForFunction(() => {
        const text = lab.shadowRoot.querySelector('.problem')?.textContent;
        return text?.includes('nothing') && text;
    });
    assert.equal(await problem.jsonValue(), 'Line 2 nothing: undeclared identifier');
});

test('the inspector opens', async () => {
    await firefox.set({ ...defaults, mode: 'toon' });
    await firefox.page.evaluate(() => lab.frame());
    const before = await firefox.screen();
    await firefox.set({ inspector: true });
    await firefox.page.evaluate(() => lab.frame());
    assert.ok((await firefox.screen()).countDifferences(before) > 5000);
});

test('twenty elements take turns with their contexts, and each draws again', async () => {
    const sizes = await firefox.page.evaluate(async () => {
        const all = Array.from({ length: 20 }, () => document.createElement('shade-lab'));
        await Promise.all(all.map(each => each.set({ mode: 'phong', model: 'cube' })));
        const draw = () => Promise.all(all.map(async each => (await each.exportImage({ width: 40, height: 40 })).size));
        return [...await draw(), ...await draw()];
    });
    assert.deepEqual(sizes, Array(40).fill(sizes[0]));
    assert.ok(sizes[0] > 400, 'a blank picture would be smaller');
});
