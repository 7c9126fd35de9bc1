// Files into and out of the page, through its controls.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { PNG } from 'pngjs';

import { useBrowser } from './support/browser.js';
import { button, control, dismissAll, openTab, reaches } from './support/controls.js';
import { download, drop, pick } from './support/files.js';
import { Picture } from './support/picture.js';

const session = useBrowser();
let site, page;

/** A 4 by 2 rectangle, green if its materials are there. */
const plate = 'mtllib paint.mtl\nusemtl green\nv 0 0 0\nv 4 0 0\nv 4 2 0\nv 0 2 0\nf 1 2 3 4\n';
const paint = 'newmtl green\nKd 0 1 0\n';

before(async () => {
    await session.start();
    const options = { viewport: { width: 600, height: 400 }, permissions: ['clipboard-read', 'clipboard-write'] };
    site = await session.openSite('model=cube', options);
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
});
beforeEach(async () => {
    await site.reset({ mode: 'phong' });
    await dismissAll(page);
});

const facts = text => page.locator('.facts').getByText(text, { exact: true }).waitFor();
const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

async function assertGreen() {
    const [red, green, blue] = (await site.picture(40)).rgb(20, 20);
    assert.ok(green > 20 && red === 0 && blue === 0, `${[red, green, blue]}`);
}

test('a dropped folder opens with its side files, and the panel describes it', async () => {
    await drop(page, { 'part/plate.obj': plate, 'part/materials/paint.mtl': paint, 'part/.git/old.obj': 'no model' });
    await facts('plate.obj');
    assert.equal(await page.locator('.facts').textContent(), 'plate.obj 2 triangles 4 × 2 × 0');
    assert.equal(await page.locator('input[name=model]:checked').count(), 0);
    await assertGreen();
});

test('a dropped folder’s files of one name are told apart by their paths', async () => {
    const wrong = paint.replace('0 1 0', '1 0 0');
    const model = plate.replace('paint', 'b/paint');
    const paints = { 'kit/a/paint.mtl': wrong, 'kit/b/paint.mtl': paint, 'kit/c/paint.mtl': wrong };
    await drop(page, { 'kit/kit.obj': model, ...paints });
    await facts('kit.obj');
    await assertGreen();
});

test('a missing file is named, and can be added by its button or by dropping it', async () => {
    const addByButton = () => pick(page, 'Add the file', 'paint.mtl', paint);
    for (const add of [addByButton, () => drop(page, { 'Paint.MTL': paint })]) {
        await pick(page, 'Open', 'plate.obj', plate);
        await page.getByText('Needs: paint.mtl').waitFor();
        await add();
        await page.locator('.missing').waitFor({ state: 'hidden' });
        await assertGreen();
    }
});

test('a model dropped on the fish takes its place', async () => {
    await site.set({ mode: 'fish', paused: true });
    await drop(page, { 'plate.obj': plate, 'paint.mtl': paint });
    await reaches(page, { mode: 'gooch', model: 'file' });
});

test('markup in the names of files stays text, and a bad file leaves the model', async () => {
    await pick(page, 'Open', '<img src=x>.obj', plate.replace('paint.mtl', '<u>.mtl'));
    await facts('<img src=x>.obj');
    await page.getByText('Needs: <u>.mtl').waitFor();
    await pick(page, 'Open', '<u>empty.obj', '');
    await page.getByRole('alert').getByText('<u>empty.obj').waitFor();
    await facts('<img src=x>.obj');
    assert.equal(await page.locator('img, u').count(), 0);
});

test('a URL opens from its field, with progress that can be cancelled', async () => {
    session.server.files.set('/plate.obj', plate).set('/stalled.obj', (_request, response) => response.write('# '));
    await openTab(page, 'Model');
    await page.getByLabel('Model URL').fill('/stalled.obj');
    await button(page, 'Load').click();
    await page.getByRole('progressbar').waitFor();
    assert.notEqual(await page.locator('.progress p').textContent(), '');
    await button(page, 'Cancel').click();
    await page.getByRole('progressbar').waitFor({ state: 'hidden' });
    assert.equal(await page.locator('.notice').count(), 0);
    assert.equal((await site.get()).model, 'cube');

    await page.getByLabel('Model URL').fill(' /plate.obj ');
    await page.keyboard.press('Enter');
    await reaches(page, { model: '/plate.obj' });
});

test('a texture picker repaints the fish', async () => {
    await site.set({ 'mode': 'fish', 'paused': true, 'fish.reflection': 0, 'fish.floor': false });
    await openTab(page, 'Style');
    await page.getByText('Your own textures').click();
    const green = PNG.sync.write({ width: 1, height: 1, data: Buffer.from([0, 255, 0, 255]) });
    await pick(page, 'Replace skin colour', 'green.png', green);
    await page.locator('.chosen').getByText('green.png').waitFor();
    await assertGreen();
});

test('exports have the size asked for and the model’s and mode’s names, and restore their settings', async () => {
    await site.set({ 'mode': 'toon', 'toon.bands': 5 });
    await button(page, 'Export').click();
    await control(page, 'export.size', '4k').check();
    assert.equal(await page.getByLabel('Width', { exact: true }).inputValue(), '3840');
    await control(page, 'export.width').fill('120');
    await control(page, 'export.height').fill('80');
    await control(page, 'export.transparent').check();
    const png = await download(page);
    const picture = new Picture(png.bytes);
    assert.deepEqual([png.name, picture.width, picture.height], ['cube-toon.png', 120, 80]);
    assert.deepEqual([picture.rgba(0, 0)[3], picture.rgba(60, 40)[3]], [0, 255]);

    await control(page, 'export.crop').check();
    assert.ok(new Picture((await download(page)).bytes).width < 80);
    await button(page, 'Copy to clipboard').click();
    await page.getByText('Copied to the clipboard').waitFor();
    assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ['image/png']);

    await site.open({ 'My Plate (v2).obj': plate });
    await site.set({ 'mode': 'lines', 'toon.bands': 1 });
    await control(page, 'export.crop').uncheck();
    await control(page, 'export.format', 'svg').check();
    const svg = await download(page);
    assert.equal(svg.name, 'My-Plate-v2-lines.svg');
    assert.match(`${svg.bytes}`, /viewBox="0 0 120 80"/);

    await drop(page, { [png.name]: png.bytes });
    await reaches(page, { 'mode': 'toon', 'toon.bands': 5 });
});

test('the copied link and snippet bring the picture back, and say when the model is left out', async () => {
    await site.set({ 'background': '#102030', 'phong.blinn': true });
    const settings = await site.get();
    await button(page, 'Share').click();
    await button(page, 'Copy link').click();
    await page.getByText('Link copied.', { exact: true }).waitFor();
    const link = await clipboard();
    assert.equal(link, `${session.server.site}#mode=phong&model=cube&background=%23102030&phong.blinn=true`);

    await button(page, 'Copy embed snippet').click();
    await page.getByText('Embed snippet copied.').waitFor();
    const snippet = await clipboard();
    assert.ok(snippet.startsWith(`<script type="module" src="${session.server.site}shadelab.js">`));
    const embed = await session.openPage(snippet);
    assert.deepEqual(await embed.get(), settings);
    await embed.page.close();

    await site.open({ 'plate.obj': plate });
    await button(page, 'Copy link').click();
    await page.getByText('Link copied. The link holds the settings but not the model').waitFor();
    assert.doesNotMatch(await clipboard(), /model/);
});
