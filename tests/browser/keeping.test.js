// The page loses nothing that the user did, and what it says of a failure is true.

import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { before, beforeEach, test } from 'node:test';

import { zip } from '../node/support/models.js';
import { useBrowser } from './support/browser.js';
import { button, control, dismissAll, openTab, reaches } from './support/controls.js';
import { download, drop, dropPaths, writeFolder } from './support/files.js';
import { Picture } from './support/picture.js';
import { chequer, pyramid } from './support/samples.js';

const session = useBrowser();
const triangle = 'v 0 0 0\nv 3 0 0\nv 0 4 0\nf 1 2 3\n';
const square = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n';
let site, page;

before(async () => {
    await session.start();
    site = await session.openSite('model=cube&mode=phong', { viewport: { width: 600, height: 400 } });
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
});
beforeEach(async () => {
    await site.reset();
    await dismissAll(page);
});

const facts = text => page.locator('.facts').getByText(text, { exact: true }).waitFor();
const notice = text => page.locator('.notice').getByText(text).waitFor();

async function reload(fragment) {
    if (fragment) await page.goto('about:blank');
    await (fragment ? page.goto(`${session.server.site}#${fragment}`) : page.reload());
    await page.evaluate(() => lab.ready);
}

test('a cropped, transparent figure states its resolution, and brings back all its options', async () => {
    await button(page, 'Export').click();
    await control(page, 'export.size', 'page').check();
    await control(page, 'export.width').fill('300');
    await control(page, 'export.height').fill('200');
    await control(page, 'export.transparent').check();
    await control(page, 'export.crop').check();
    const [settings, first] = [await site.get(), await download(page)];
    const start = first.bytes.indexOf('pHYs') + 4;
    // 300 dpi is 11,811 pixels a metre.
    assert.deepEqual([0, 4].map(offset => first.bytes.readUInt32BE(start + offset)), [11811, 11811]);

    await reload('model=torus');
    await drop(page, { [first.name]: first.bytes });
    await reaches(page, settings);
    await button(page, 'Export').click();
    assert.equal(new Picture((await download(page)).bytes).countDifferences(new Picture(first.bytes)), 0);
});

test('an old figure leaves the user’s model in place, dropped after it or with it', async () => {
    session.server.files.set('/old.obj', triangle);
    for (const model of ['torus', '/old.obj']) {
        await site.reset({ model, mode: 'toon' });
        const { bytes } = await site.picture(20);
        await site.reset();
        await drop(page, { 'mine.obj': square });
        await facts('mine.obj');
        await drop(page, { 'old.png': bytes });
        await notice('Restored the settings of old.png');
        await reaches(page, { mode: 'toon', model: 'file' });

        await site.reset();
        await drop(page, { 'old.png': bytes, 'both.obj': square });
        await facts('both.obj');
        await reaches(page, { mode: 'toon', model: 'file' });
        await dismissAll(page);
    }
});

test('a link keeps a model that is gone, so that a reload tries again', async () => {
    await reload('mode=toon&model=gone.obj');
    await notice(/gone\.obj.*404/);
    await site.set({ 'toon.bands': 2 });
    await page.waitForFunction(() => location.hash === '#mode=toon&model=gone.obj&toon.bands=2');
    session.server.files.set('/site/gone.obj', triangle);
    await reload();
    await facts('gone.obj');
    assert.equal(await page.locator('.notice').count(), 0);
});

test('the open model outlasts its file being overwritten, and a cancelled attempt to open that', async () => {
    const file = path.join(await writeFolder({ 'part.obj': square }), 'part.obj');
    await dropPaths(page, [file]);
    await facts('2 triangles');
    const picture = await site.picture(60);
    await writeFile(file, triangle + 'f 1 2 3\n'.repeat(2e6));
    await page.evaluate(() => {
        const cancel = () => setTimeout(() => lab.shadowRoot.querySelector('.progress button').click());
        lab.addEventListener('progress', () => window.cancelled = new Promise(done => setTimeout(done, 50, cancel())), {
            once: true,
        });
    });
    await dropPaths(page, [file]);
    await page.waitForFunction(() => window.cancelled?.then(() => true));
    await page.getByRole('progressbar').waitFor({ state: 'hidden' });
    // These have the model prepared again.
    await site.set({ 'mode': 'lines', 'model.crease': 10 });
    await site.set({ 'mode': 'phong', 'model.crease': 40 });
    assert.equal((await site.picture(60)).countDifferences(picture), 0);
    await facts('2 triangles');
});

test('a model from a URL is read afresh, however long its server lets it be cached', async () => {
    for (const [text, triangles] of [[triangle, 1], [square, 2]]) {
        const answer = (_, response) => response.writeHead(200, { 'cache-control': 'max-age=99999' }).end(text);
        session.server.files.set('/cached.obj', answer);
        assert.equal((await page.evaluate(() => lab.open('/cached.obj'))).triangles, triangles);
    }
});

test('a reload names the local model that it lost, and keeps the settings', async () => {
    await site.set({ mode: 'toon' });
    await drop(page, { 'bracket.obj': square });
    await page.waitForFunction(() => location.hash === '#mode=toon' && history.state?.shadelabFile === 'bracket.obj');
    await reload();
    await notice('bracket.obj was opened from this device');
    await drop(page, { 'bracket.obj': square });
    await page.locator('.notice').waitFor({ state: 'detached' });
    assert.equal((await site.get()).mode, 'toon');
});

test('a stray vertex that makes the model a speck is warned of, with a frame that shows the rest', async () => {
    const { warnings } = await site.open({ 'speck.obj': `${square}${'f 1 2 3 4\n'.repeat(9)}v 1000 0 0\nf 1 2 5\n` });
    await page.getByLabel('Warnings').getByText('a stray vertex').waitFor();
    await site.set({ 'model.frame': /to (\S+)\.$/.exec(warnings.find(text => text.includes('stray')))[1] });
    assert.ok((await site.picture(60)).count(([, , blue]) => blue < 200) > 600);
    await button(page, 'Clear: Fixed frame').waitFor();
});

test('side files are taken in any order, for a model from a URL too', async () => {
    const names = Object.keys(pyramid);
    await site.open(pyramid);
    const expected = await site.picture(40);
    const assertWhole = async (message) => {
        await page.waitForFunction(() => /^pyramid\.obj[^]*2$/.test(lab.shadowRoot.querySelector('.facts').textContent));
        assert.equal((await site.picture(40)).countDifferences(expected), 0, message);
    };
    for (const order of [[0, 2, 1], [1, 0, 2], [2, 1, 0]]) {
        await site.reset();
        for (const index of order) await drop(page, { [names[index]]: pyramid[names[index]] });
        await assertWhole(`${order}`);
    }

    await site.reset();
    session.server.files.set('/alone/pyramid.obj', pyramid['pyramid.obj']);
    await page.evaluate(() => lab.open('/alone/pyramid.obj'));
    await drop(page, { 'chequer.tga': chequer });
    await drop(page, { 'pyramid.mtl': pyramid['pyramid.mtl'] });
    await assertWhole('URL');
    assert.equal((await site.get()).model, '/alone/pyramid.obj');
});

test('a URL typed without its scheme is looked for on its own host', async () => {
    session.server.files.set('/typed.obj', triangle);
    await openTab(page, 'Model');
    await page.getByLabel('Model URL').fill(`${new URL(session.server.origin).host}/typed.obj`);
    await button(page, 'Load').click();
    await reaches(page, { model: `${session.server.origin}/typed.obj` });
});

test('a locked zip is called locked, and the error goes with the next success', async () => {
    const locked = zip({ 'part.obj': square });
    // Bit 0 of the flags, in the entry's header and in the directory.
    for (const flags of [6, locked.indexOf('PK\x01\x02') + 8]) locked[flags] |= 1;
    await drop(page, { 'locked.zip': locked });
    await notice(/locked\.zip.*password/);
    await drop(page, { 'part.obj': square });
    await facts('part.obj');
    assert.equal(await page.locator('.notice').count(), 0);
});

test('a side file that the server withholds is not called missing', async () => {
    session.server.files.set('/kept/pyramid.obj', pyramid['pyramid.obj']);
    const withhold = (_, response) => response.writeHead(404, { 'shadelab-withheld': '1' }).end();
    session.server.files.set('/kept/pyramid.mtl', withhold);
    const { warnings } = await page.evaluate(() => lab.open('/kept/pyramid.obj'));
    assert.match(warnings.join(), /pyramid\.mtl.*where the local server doesn't reach/);
    assert.doesNotMatch(await page.locator('.report').innerText(), /missing/i);
});

test('Undo brings back a local model that another replaced', async () => {
    await drop(page, { 'first.obj': square });
    await facts('first.obj');
    await control(page, 'model', 'torus').click();
    await facts('Torus');
    await button(page, 'Undo').click();
    await facts('first.obj');
});
