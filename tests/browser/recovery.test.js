import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { launchChromium } from './support/chromium.js';
import { loseContext } from './support/instruments.js';
import { chequer, heatedPlate, kit, modes, pyramid, shader } from './support/samples.js';

const session = useBrowser({ isInstrumented: true });

/** A page whose requests that match fail in this way, until `mend` is called. */
async function openBroken(pattern, fragment, fail = route => route.abort()) {
    const page = await session.newPage({ viewport: { width: 700, height: 400 } });
    let isBroken = true;
    await page.context().route(pattern, route => isBroken ? fail(route) : route.continue());
    await page.goto(`${session.server.site}#${fragment}`);
    return { page, mend: () => isBroken = false };
}

const notFound = route => route.fulfill({ status: 404, body: '' });
const failureOf = (page, call) => page.evaluate(call).then(() => assert.fail('it succeeded'), error => error.message);
const openTriangle = () => lab.open([new File(['v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3'], 'one.obj')]);

test('after a lost context every mode comes back by itself, with its model, textures and shader', async () => {
    const element = await session.openBare('model=cube&paused=true');
    const { page } = element;
    await element.open(pyramid);
    await element.set({ 'custom.source': shader, 'lines.hidden': 'dashed', 'fish.specular': 'table' });
    await page.evaluate(bytes => lab.setTexture('fish.color', new Blob([new Uint8Array(bytes)])), [...chequer]);
    for (const settings of [...modes.map(mode => ({ mode })), { mode: 'toon', compare: 'custom' }]) {
        await element.set(settings);
        await page.evaluate(() => lab.frame());
        const [screen, picture] = [await element.screen(), await element.picture(64)];
        assert.ok(screen.count(pixel => `${pixel}` !== `${screen.rgba(0, 0)}`) > 100);

        await page.evaluate(loseContext);
        assert.match(await page.locator('.notice').textContent(), /graphics context/);
        await page.evaluate(() => window.restoreContext());
        assert.equal((await element.screen()).countDifferences(screen), 0, settings.mode);
        assert.equal((await element.picture(64)).countDifferences(picture), 0, settings.mode);
        assert.equal(await page.locator('.notice').count(), 0);
    }
    await page.close();
});

test('parts, sections, shadows, values, notes and sheets come back too', async () => {
    const element = await session.openBare('model=cube', { width: 64 });
    const { page } = element;
    const arranged = { 'parts.ghost': 'lid', 'parts.move': 'bolt#2=1,0,0', 'parts.color': 'base=#2050c0' };
    for (const [model, settings] of [
        [kit, { ...arranged, 'section': 'z', 'parts.numbers': true }],
        [kit, { mode: 'physical', shadows: true, occlusion: 1, ground: 0.5 }],
        [kit, { mode: 'phong', sheet: 'three', wireframe: true }],
        [heatedPlate, { 'mode': 'phong', 'field': 'heat', 'field.lines': 4 }],
    ]) {
        await element.open(model);
        await element.reset({ ...settings, model: 'file' });
        await page.evaluate(() => lab.frame());
        const screen = await element.screen();
        assert.ok(screen.count(pixel => `${pixel}` !== `${screen.rgba(0, 0)}`) > 100);
        await page.evaluate(loseContext);
        await page.evaluate(() => window.restoreContext().then(() => lab.frame()));
        assert.equal((await element.screen()).countDifferences(screen), 0, JSON.stringify(settings));
    }
    await page.close();
});

test('what is set or opened while the context is lost shows when Retry brings it back', async () => {
    const element = await session.openBare('model=cube', { width: 400, height: 200 });
    const { page } = element;
    await page.evaluate(loseContext);
    assert.match(await failureOf(page, () => lab.exportImage()), /graphics context/);
    await element.set({ mode: 'toon', model: 'torus' });
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.waitForFunction(() => instruments.countLive() === 1);
    const screen = await element.screen();
    assert.ok(screen.count(([r, g, b]) => r === 0 && g > 100 && g === b) > 1000, 'the torus is cyan');
    await page.close();
});

test('an export in progress fails with a message, and the next one works', async () => {
    const element = await session.openBare();
    const { page } = element;
    const before = await element.picture(64);
    await page.evaluate(`lab.addEventListener('progress', () => window.losing = (${loseContext})(), { once: true })`);
    assert.match(await failureOf(page, () => lab.exportImage({ width: 3000, height: 3000 })), /export failed.*context/);
    await page.evaluate(() => window.losing.then(() => window.restoreContext()));
    assert.equal((await element.picture(64)).countDifferences(before), 0);
    await page.close();
});

test('a context that is lost before the first picture only delays it', async () => {
    let release;
    const { page } = await openBroken('**/bunny.mesh.gz', 'mode=phong', route => release = () => route.continue());
    await page.waitForFunction(() => instruments.contexts.size > 0);
    await page.evaluate(loseContext);
    while (!release) await page.waitForTimeout(20);
    await release();
    await page.locator('.fatal p').waitFor();
    await page.evaluate(() => window.restoreContext().then(() => lab.ready));
    assert.equal(await page.locator('.fatal p, .notice').count(), 0);
    await page.close();
});

test('without WebGL2 the element says so, and its promises reject', async (t) => {
    const browser = await launchChromium(['--disable-webgl', '--disable-webgl2']);
    t.after(() => browser.close());
    const page = await browser.newPage();
    page.on('pageerror', error => session.problems.push(error.stack));
    await page.goto(session.server.site);
    await page.evaluate(() => void (window.lab = document.querySelector('shade-lab')));
    for (const call of [() => lab.ready, () => lab.frame(), () => lab.exportImage(), () => lab.probe(0.5, 0.5)])
        assert.match(await failureOf(page, call), /needs WebGL2/);
    assert.match(await page.locator('.fatal').textContent(), /needs WebGL2/);
    assert.equal(await page.locator('.fatal button').count(), 0);
});

for (const [what, pattern, fail, fragment = 'model=cube'] of [
    ['viewer.wasm', '**/viewer.wasm'],
    ['viewer.wasm', '**/viewer.wasm', route => route.fulfill({ body: '<!doctype html>A host\'s error page' })],
    ['the controls', '**/controls-*.js*'],
    ['bunny.mesh.gz', '**/bunny.mesh.gz', notFound, 'mode=phong'],
    ['bunny.mesh.gz', '**/bunny.mesh.gz', route => route.fulfill({ body: '<!doctype html>' }), 'mode=phong'],
    ['bunny.mesh.gz', '**/bunny.mesh.gz', route => route.fulfill({ body: Buffer.of(31, 139, 8) }), 'mode=phong'],
    ['shaders.txt', '**/shaders.txt', notFound, 'model=cube&mode=toon'],
    ['color.jpg', '**/color.jpg', notFound, 'mode=fish&paused=true'],
    ['color.jpg', '**/color.jpg', route => route.fulfill({ body: '<!doctype html>' }), 'mode=fish&paused=true'],
]) {
    test(`a start without ${what} says so, and can be tried again`, async () => {
        const { page, mend } = await openBroken(pattern, fragment, fail);
        assert.ok((await failureOf(page, () => lab.ready)).includes(what));
        assert.ok((await page.locator('.fatal').textContent()).includes(what));
        mend();
        await page.getByRole('button', { name: 'Try again' }).click();
        await page.evaluate(() => lab.ready);
        assert.equal(await page.locator('.fatal p').count(), 0);
        assert.equal(await page.locator('.panel').count(), 1);
        await page.close();
    });
}

test('a failed start is tried again when the device comes online', async () => {
    const { page, mend } = await openBroken('**/viewer.wasm', 'model=cube');
    await page.locator('.fatal p').waitFor();
    mend();
    for (const isOffline of [true, false]) await page.context().setOffline(isOffline);
    await page.locator('.fatal p').waitFor({ state: 'detached' });
    await page.evaluate(() => lab.ready);
    await page.close();
});

test('picking another model gets past a first one that can\'t be downloaded', async () => {
    const { page } = await openBroken('**/bunny.mesh.gz', '');
    await page.locator('.fatal p').waitFor();
    await page.locator('[name=model][value=cube]').click({ force: true });
    await page.locator('.fatal p').waitFor({ state: 'detached' });
    await page.evaluate(() => lab.ready);
    await page.close();
});

test('a mode whose images can\'t be downloaded leaves the old one, and offers Retry', async () => {
    const { page, mend } = await openBroken('**/dunes.jpg', 'model=cube&paused=true');
    await page.locator('[name=mode][value=fish]').click({ force: true });
    assert.match(await page.locator('.notice.error').textContent(), /dunes\.jpg/);
    assert.equal(await page.evaluate(() => lab.get().mode), 'gooch');
    mend();
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.evaluate(() => lab.frame());
    assert.equal(await page.evaluate(() => lab.get().mode), 'fish');
    await page.close();
});

test('shaders are fetched only for the settings that need them, which stay as they were if that fails', async () => {
    const { page, mend } = await openBroken('**/shaders.txt', 'model=cube');
    for (const mode of ['gooch', 'lines', 'custom', 'phong'])
        await page.evaluate(mode => lab.set({ mode }).then(() => lab.frame()), mode);
    const before = await page.evaluate(() => lab.get());
    const wishes = [{ mode: 'toon' }, { compare: 'physical' }, { shadows: true }, { occlusion: 1 }, { ground: 1 }];
    for (const wish of wishes) {
        assert.match(await page.evaluate(wish => lab.set(wish).catch(error => error.message), wish), /shaders\.txt/);
        assert.deepEqual(await page.evaluate(() => lab.get()), before);
    }
    mend();
    await page.evaluate(() => lab.set({ mode: 'toon' }).then(() => lab.frame()));
    assert.equal(await page.evaluate(() => lab.get().mode), 'toon');
    await page.close();
});

test('whatever is fetched on first use works once the connection is back', async () => {
    const { page } = await session.openSite('model=cube&mode=phong');
    const calls = [openTriangle, () => lab.exportImage({ width: 9, height: 9 }), () => lab.exportSvg()];
    await page.context().setOffline(true);
    for (const call of calls) assert.match(await failureOf(page, call), /download/);
    await page.getByRole('button', { name: 'Share' }).click();
    assert.match(await page.locator('.notice.error').textContent(), /Could not download/);
    await page.context().setOffline(false);
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.getByRole('button', { name: 'Copy link' }).waitFor();
    for (const call of calls) await page.evaluate(call);
    await page.close();
});

for (const [what, pattern, fail, message] of [
    ['whose module is missing', '**/loader.wasm', notFound, /one\.obj.*loader\.wasm/],
    ['whose script is missing', '**/worker.js', notFound, /one\.obj.*worker\.js/],
    ['that crashes', '**/worker.js', route => route.fulfill({
        contentType: 'text/javascript',
        body: 'onmessage = () => { throw new Error("crash"); };',
    }), /one\.obj.*worker stopped/],
]) {
    test(`a worker ${what} is reported and replaced`, async () => {
        const { page, mend } = await openBroken(pattern, 'model=cube', fail);
        assert.match(await failureOf(page, openTriangle), message);
        assert.equal(await page.evaluate(() => lab.get().model), 'cube');
        mend();
        assert.equal((await page.evaluate(openTriangle)).triangles, 1);
        await page.close();
    });
}

test('a worker that ends without a word is noticed, at work or at rest', async () => {
    const { page } = await session.openBare();
    const asked = new Promise(resolve => session.server.files.set('/endless.obj', resolve));
    const failure = failureOf(page, () => lab.open('/endless.obj'));
    await asked;
    await page.workers().at(-1).evaluate(() => self.close()).catch(() => {});
    assert.match(await failure, /endless\.obj.*worker stopped/);

    await page.evaluate(openTriangle);
    const ended = page.workers().map(worker => new Promise(resolve => worker.once('close', resolve)));
    for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
    await Promise.all(ended);
    await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 0);
    assert.equal((await page.evaluate(openTriangle)).triangles, 1);
    await page.close();
});
