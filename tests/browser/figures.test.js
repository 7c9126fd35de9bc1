// Fit, looks, values on a surface, sheets and PDF, on the element and in the panel.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { button, control, dismissAll, openTab, reaches, unfoldAll } from './support/controls.js';
import { download, drop } from './support/files.js';
import { Picture } from './support/picture.js';
import { heatedPlate, kit, looks } from './support/samples.js';
import { Svg } from './support/svg.js';

const session = useBrowser();
let site, page;

before(async () => {
    await session.start();
    site = await session.openSite('model=cube&mode=phong', { viewport: { width: 600, height: 300 } });
    ({ page } = site);
    page.setDefaultTimeout(30000);
    site.defaults = await site.get();
});
beforeEach(async () => {
    await dismissAll(page);
    await site.reset();
});

const look = name => page.evaluate(name => lab.look(name), name);
const advice = () => page.locator('.advice').innerText();

test('fit() fills a picture of any shape with what is shown', async () => {
    await site.open(kit);
    for (const changes of [{}, { 'parts.hide': 'lid;base' }, { 'parts.hide': '', 'parts.explode': 3 }]) {
        await site.set(changes);
        for (const size of [{ width: 400, height: 100 }, { width: 100, height: 400 }]) {
            const text = await page.evaluate(size => lab.fit(size).then(() => lab.exportSvg(size)), size);
            const box = new Svg(text).measure();
            const where = JSON.stringify([changes, size, box]);
            assert.ok(Math.abs(box.left + box.right - size.width) < 2, where);
            assert.ok(Math.abs(box.top + box.bottom - size.height) < 2, where);
            const share = Math.max(box.width / size.width, box.height / size.height);
            assert.ok(share > 0.85 && share < 1, where);
        }
    }
    await assert.rejects(page.evaluate(() => lab.fit({ width: 0 })), /width must be/);
});

test('a look leaves nothing of the last one, and the model, camera, parts, section and sheet alone', async () => {
    const kept = { 'camera.yaw': 70, 'parts.explode': 1, 'section': 'x', 'sheet.paper': 'a3', 'model': 'cube' };
    await site.set(kept);
    const rounds = await page.evaluate(async (looks) => {
        const rounds = [{}, {}];
        for (const round of rounds) {
            for (const name of looks.reverse()) round[name] = await lab.look(name).then(() => lab.get());
        }
        return rounds;
    }, looks);
    assert.deepEqual(rounds[0], rounds[1]);
    assert.equal(new Set(Object.values(rounds[0]).map(values => JSON.stringify(values))).size, looks.length);
    for (const values of Object.values(rounds[0])) assert.deepEqual({ ...values, ...kept }, values);
    await assert.rejects(look('oil'), /look must be one of technical/);
});

test('each look has a thumbnail, which applies it in one step and is marked while it holds', async () => {
    await openTab(page, 'Style');
    const picker = page.getByRole('group', { name: 'Looks' });
    await picker.getByRole('button', { name: 'Patent' }).click();
    assert.deepEqual(await picker.getByRole('button', { pressed: true }).allTextContents(), ['Patent']);
    const clicked = await site.get();
    await button(page, 'Undo').click();
    await reaches(page, site.defaults);
    assert.equal(await picker.getByRole('button', { pressed: true }).count(), 0);
    await look('patent');
    assert.deepEqual(await site.get(), clicked);
    const thumbnails = await picker.locator('.thumbnail').all();
    assert.equal(thumbnails.length, looks.length);
    for (const thumbnail of thumbnails) {
        const picture = new Picture(await thumbnail.screenshot());
        const isInside = (...place) => place.every(at => at > 4 && at < picture.width - 4);
        assert.ok(picture.count(([, , blue], x, y) => isInside(x, y) && blue < 220) > 20);
    }
});

test('picking Toon turns on whole creases, and Lines its tangent edges and detail, which set() doesn’t', async () => {
    for (const mode of ['toon', 'lines']) await site.set({ mode });
    assert.deepEqual(await site.get(), { ...site.defaults, mode: 'lines' });
    await control(page, 'mode', 'toon').click();
    await reaches(page, { 'toon.creases': true });
    await control(page, 'mode', 'lines').click();
    await page.waitForFunction(() => lab.get()['lines.tangentWidth'] > 0 && lab.get()['lines.detail'] > 0);
});

test('a slider skips the values that its setting refuses', async () => {
    await site.set({ model: 'cylinder' });
    await openTab(page, 'Model');
    await unfoldAll(page);
    for (const [key, segments] of [['Right', 3], ['Right', 4], ['Left', 3], ['Left', 0]]) {
        await control(page, 'model.segments').press(`Arrow${key}`);
        await reaches(page, { 'model.segments': segments });
    }
    assert.equal(await page.locator('.notice').count(), 0);
});

test('a model’s values are offered by name, and one that the next model lacks is reported', async () => {
    await openTab(page, 'Model');
    assert.ok(await page.getByText('Values on the surface').isHidden());
    await site.open(heatedPlate);
    assert.ok(await control(page, 'field.colors', 'grey').isHidden());
    await control(page, 'field', 'heat').check();
    await control(page, 'field.colors', 'grey').check();
    await site.set({ 'phong.ka': 1, 'phong.kd': 0, 'phong.ks': 0, 'field.bar': false, 'camera.yaw': 0 });
    const picture = await site.picture(60);
    const [left, middle, right] = [16, 30, 43].map(x => picture.rgb(x, 30));
    assert.ok(left[0] < 64 && Math.abs(middle[0] - 128) < 16 && right[0] > 192, `${[left, middle, right]}`);

    assert.match(await page.locator('.caption').textContent(), /click the model for an exact value/);
    await page.locator('canvas').click();
    const [, value] = /^heat (.*)/.exec(await page.locator('.equation .line').first().textContent());
    assert.ok(Math.abs(value - 5) < 0.2, value);

    await site.set({ model: 'cube' });
    await page.locator('.notice').getByText('no values called "heat"').waitFor();
    await button(page, 'Forget it').click();
    await reaches(page, { field: '' });
});

test('settings that make no sense together are said to', async () => {
    await site.open(kit);
    for (const [changes, expected] of [
        [{ 'parts.row': true, 'parts.explode': 1 }, /in a row/],
        [{ 'parts.palette': true, 'color': '#808080' }, /Colour by part/],
        [{ sheet: 'one', ground: 0.5 }, /no ground shadow/],
        [{ 'sheet': 'three', 'camera.spin': true, 'paused': true }, /don’t spin/],
        [{ 'sheet': 'one', 'mode': 'toon', 'toon.view': 'pass2' }, /sheet isn’t shown/],
        [{ 'sheet': 'one', 'compare': 'toon', 'compare.difference': true }, /where two modes differ/],
        [{ sheet: 'one' }, /^$/],
    ]) {
        await site.reset({ model: 'file', ...changes });
        assert.match(await advice(), expected);
    }
    await site.open(heatedPlate);
    await site.reset({ model: 'file', mode: 'lines', field: 'heat' });
    assert.match(await advice(), /line drawing has no colours/);
});

test('a PDF has the size that its resolution gives, and brings its settings back', async () => {
    await site.set({ 'mode': 'lines', 'camera.yaw': 70, 'export.dpi': 144 });
    const { type, text, bytes } = await page.evaluate(async () => {
        const file = await lab.exportPdf({ width: 400, height: 200 });
        return { type: file.type, text: await file.text(), bytes: [...new Uint8Array(await file.arrayBuffer())] };
    });
    assert.equal(type, 'application/pdf');
    const { PDFDocument } = await import('pdf-lib');
    const pages = (await PDFDocument.load(Uint8Array.from(bytes))).getPages();
    assert.deepEqual(pages.map(page => page.getSize()), [{ width: 200, height: 100 }]);
    assert.doesNotMatch(text, /\/Image\b/);

    await site.reset();
    await drop(page, { 'figure.pdf': Buffer.from(bytes) });
    await reaches(page, { 'mode': 'lines', 'camera.yaw': 70, 'export.width': 400, 'export.dpi': 144 });
    await site.set({ mode: 'fish', paused: true });
    await assert.rejects(page.evaluate(() => lab.exportPdf()), /fish has no line drawing/);
});

test('the Export panel fills a drawing, warns of lines that won’t show, and writes the command', async () => {
    await site.open({ 'my kit.gltf': kit['kit.gltf'] });
    await site.set({ 'mode': 'gooch', 'lines.creaseColor': '#ffffff', 'parts.color': 'lid=#ff0000' });
    await button(page, 'Export').click();
    await control(page, 'export.width').fill('200');
    await control(page, 'export.height').fill('100');
    assert.ok(await control(page, 'export.fill', 'flat').isHidden());
    await control(page, 'export.format', 'svg').check();
    await download(page);
    await page.locator('.notice.warning').waitFor();
    await control(page, 'export.fill', 'flat').check();
    assert.match(`${(await download(page)).bytes}`, /<g id="fill".*fill="#ff0000"/s);
    assert.equal(await page.locator('.notice.warning').count(), 0);

    const words = (await page.getByLabel('Command', { exact: true }).inputValue()).match(/('.*?'|\S)+/g);
    assert.deepEqual(words.slice(0, 5), ['shadelab', 'render', '\'my kit.gltf\'', '-o', 'my-kit-gooch.svg']);
    assert.deepEqual(words.slice(5, -2).sort(), [
        'export.fill=flat',
        'lines.creaseColor=\'#ffffff\'',
        'parts.color=\'lid=#ff0000\'',
    ]);
    assert.deepEqual(words.slice(-2), ['--size', '200x100']);
});

test('with a sheet, the paper decides the size of each export', async () => {
    await site.set({ 'mode': 'lines', 'export.dpi': 25.4 });
    await button(page, 'Export').click();
    await page.locator('summary').getByText('Views to scale').click();
    await control(page, 'sheet', 'three').check();
    await control(page, 'sheet.orientation', 'portrait').check();
    await page.getByText('The paper is 210 × 297 mm').waitFor();
    assert.ok(await control(page, 'export.width').isHidden());
    await control(page, 'export.format', 'png').check();
    const { width, height } = new Picture((await download(page)).bytes);
    assert.deepEqual([width, height], [210, 297]);
    await control(page, 'export.format', 'svg').check();
    assert.match(`${(await download(page)).bytes}`, /<svg [^>]*width="210mm" height="297mm"/);
    await button(page, 'Clear: Drawing sheet').click();
    await control(page, 'export.width').waitFor();
});
