import assert from 'node:assert/strict';
import { test } from 'node:test';

import { StepWriter } from '../node/support/cad.js';
import { write3mf, writeBoxObj, writeBoxObject, writeModelPart } from '../node/support/models.js';
import { useBrowser } from './support/browser.js';
import { button, control, openTab } from './support/controls.js';
import { download } from './support/files.js';
import { chequer, heatedPlate, kit, modes, pyramid, shader, strictPolicy } from './support/samples.js';

// The session fails a test in which the policy refuses anything.
const session = useBrowser({ headers: { 'content-security-policy': strictPolicy } });
const markup = '"\'><marquee id=planted>&amp;]]>';
const viewport = { width: 700, height: 400 };

const readNotices = async page => (await page.locator('.notice').allTextContents()).join('\n');

async function assertShownAsText(page, text = markup) {
    await page.getByText(text).first().waitFor({ state: 'attached' });
    assert.equal(await page.locator('marquee').count(), 0);
}

test('a mangled link keeps its good pairs, and reports the rest', async () => {
    const element = await session.openSite('model=cube', { viewport });
    const { page } = element;
    const start = await element.get();
    for (const [pair, named] of [
        ['phong.exponent=', 'phong.exponent'],
        ['phong.exponent=1e999', 'phong.exponent'],
        ['camera.yaw=NaN', 'camera.yaw'],
        ['camera.zoom=2)', 'camera.zoom'],
        ['toon.bands=2.5', 'toon.bands'],
        ['color=%23ff00', 'color'],
        ['background=%E0%A4%A', 'background'],
        ['antialias', 'antialias'],
        ['light.kind=point%00x', 'light.kind'],
        ['light.kind%00x=directional', 'light.kind'],
        ['__proto__=1', '__proto__'],
        ['amp;paused=true', 'amp;paused'],
        ['fish.profile=1,1;1', 'fish.profile'],
        [`${'x'.repeat(100000)}=1`, 'xxx'],
    ]) {
        await page.evaluate(hash => new Promise((resolve) => {
            addEventListener('hashchange', resolve, { once: true });
            location.hash = hash;
        }), `model=cube&${pair}&&mode=phong`);
        const notices = await readNotices(page);
        assert.ok(notices.includes(named) && notices.length < 500, `${pair.slice(0, 50)}: ${notices}`);
        assert.deepEqual(await element.get(), { ...start, mode: 'phong' });
        await page.getByRole('button', { name: 'Dismiss' }).click();
    }
    await page.close();
});

test('markup in a link stays text, as a key, a value or a model\'s address', async () => {
    for (const pairs of [{ [markup]: '1' }, { mode: markup }, { model: `${markup}.obj` }]) {
        const { page } = await session.openSite(new URLSearchParams({ model: 'cube', ...pairs }), { viewport });
        await assertShownAsText(page, 'mode' in pairs ? 'mode must' : '<marquee id=planted>');
        await page.close();
    }
});

test('a link can name no model but a built-in one or a web address', async () => {
    for (const model of ['javascript:alert(1).obj', 'data:text/plain,v 0 0 0', 'file:///model.obj']) {
        const element = await session.openSite(new URLSearchParams({ mode: 'phong', model }), { viewport });
        assert.equal((await element.get()).model, 'bunny');
        assert.match(await readNotices(element.page), /model must/);
        await element.page.close();
    }
});

test('markup in the names of files, materials and textures stays text, in the page and in exports', async () => {
    const element = await session.openSite('model=cube', { viewport });
    const { page } = element;
    const name = `${markup}.obj`;
    const broken = { name, mimeType: 'text/plain', buffer: Buffer.from('v') };
    await page.locator('input[aria-label="Model files"]').setInputFiles(broken);
    await assertShownAsText(page, name);

    const { warnings } = await element.open({
        [name]: pyramid['pyramid.obj'].replace('f 1/1 4/2', `usemtl a${markup}\nf 1/1 4/2`),
        'pyramid.mtl': `newmtl paint\nmap_Kd b${markup}.png\n`,
    });
    assert.ok(warnings.join().includes(`b${markup}.png`), warnings.join());
    for (const warning of warnings) await assertShownAsText(page, warning);

    await element.set({ 'custom.source': `${shader} // </metadata>${markup}` });
    const found = await page.evaluate(async () => {
        const svg = new DOMParser().parseFromString(await lab.exportSvg({ width: 50, height: 50 }), 'image/svg+xml');
        return ['parsererror, marquee', 'path'].map(selector => !!svg.querySelector(selector));
    });
    assert.deepEqual(found, [false, true]);
    await page.close();
});

test('markup in the names of parts and in a title stays text, in the tree and on a sheet', async () => {
    const element = await session.openSite('model=cube&mode=lines', { viewport });
    const { page } = element;
    const name = '"\'><marquee>&]]>';
    const [left, right] = [0, 2].map(x => writeBoxObj([1, 1, 1], [x, 0, 0]));
    await element.open({ 'two.obj': `o ${name}\n${left}o plain\n${right}` });
    await openTab(page, 'Parts');
    await page.getByRole('treeitem').first().click();
    await assertShownAsText(page, name);
    await element.set({ 'sheet': 'one', 'sheet.title': markup, 'parts.numbers': true });
    const words = await page.evaluate(async () => {
        const svg = new DOMParser().parseFromString(await lab.exportSvg(), 'image/svg+xml');
        return [...svg.querySelectorAll('text')].map(text => text.textContent);
    });
    assert.ok(words.includes(name) && words.includes(markup), `${words}`);
    await page.close();
});

test('parts, looks, values, sheets, 3MF and PDF work under the strict policy', async () => {
    const element = await session.openSite('model=cube&mode=phong', { viewport: { width: 560, height: 300 } });
    const { page } = element;
    await page.getByRole('button', { name: 'Clay' }).click();
    await page.evaluate(() => lab.frame().then(() => lab.look('manual')));
    const project = write3mf(writeModelPart(writeBoxObject('id="1"', [1, 2, 3]), '<item objectid="1"/>'));
    assert.equal((await element.open({ 'box.3mf': project })).triangles, 12);
    await element.open(heatedPlate);
    await element.set({ field: 'heat' });
    await page.evaluate(() => lab.frame());

    await element.open(kit);
    await element.set({ 'field': '', 'parts.color': 'lid=#ff0000', 'parts.numbers': true, 'section': 'x' });
    await openTab(page, 'Parts');
    await page.getByRole('treeitem', { name: 'lid' }).click();
    await page.locator('.grip.y').waitFor();
    await element.set({ 'sheet': 'three', 'sheet.title': 'Вал', 'export.fill': 'picture', 'export.dpi': 20 });
    await button(page, 'Export').click();
    await control(page, 'export.format', 'pdf').check();
    assert.match((await download(page)).bytes.toString('latin1'), /^%PDF-/);
    assert.deepEqual(await page.locator('.notice.error').allTextContents(), []);
    await page.close();
});

test('STEP says what it needs of the policy, and the model stays', async () => {
    const element = await session.openSite('model=cube&mode=phong', { viewport: { width: 300, height: 300 } });
    const writer = new StepWriter();
    const step = writer.write([writer.addBox('block', [1, 2, 3])]);
    await assert.rejects(element.open({ 'block.step': step }), /block\.step.*'unsafe-eval'/);
    assert.equal((await element.get()).model, 'cube');
    await element.page.close();
});

test('every mode and tool works under the strict policy', async () => {
    const element = await session.openSite('model=cube&paused=true', { viewport: { width: 900, height: 500 } });
    const { page } = element;
    await element.open(pyramid);
    await page.evaluate(bytes => lab.setTexture('fish.color', new Blob([new Uint8Array(bytes)])), [...chequer]);
    for (const mode of modes) {
        await element.set({ mode, inspector: mode === 'toon', compare: mode === 'custom' ? 'phong' : 'off' });
        await page.locator('details').evaluateAll(folds => folds.forEach(fold => fold.open = true));
        if (mode === 'custom') await page.locator('.cm-content[contenteditable=true]').pressSequentially('x');
        await page.locator('.stage').click({ force: true });
        await page.evaluate(() => lab.probe(0.5, 0.5).then(() => lab.frame()));
    }
    await element.set({ mode: 'gooch' });
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByRole('button', { name: 'Copy link' }).waitFor();
    await page.getByRole('button', { name: 'Export', exact: true }).click();
    for (const format of ['svg', 'png']) {
        await page.locator(`input[value=${format}]`).check({ force: true });
        assert.equal((await download(page)).name, `pyramid-gooch.${format}`);
    }
    assert.deepEqual(await page.locator('.notice.error').allTextContents(), []);
    await page.close();
});
