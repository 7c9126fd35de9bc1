import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare();
});

const triangle = 'v 0 0 0\nv 3 0 0\nv 0 4 0\nf 1 2 3\n';

test('every key refuses bad values, with a message that names it', async () => {
    await lab.reset({ model: 'cube' });
    const { accepted, before, after } = await lab.page.evaluate(async () => {
        const before = lab.get();
        const accepted = [];
        for (const [key, value] of Object.entries(before)) {
            const isFreeLine = /^(field|sheet\.title|parts\.(hide|ghost)|section\.spare)$/.test(key);
            const texts = key === 'exercise.task' ? [] : [isFreeLine ? 'two\nlines' : 'no such'];
            const ofItsType = { boolean: [1, 'true'], number: [NaN, Infinity, '1', true], string: [...texts, 7] };
            const tooLarge = /^(export\.|sheet\.scale)/.test(key) ? 16385 : 1000;
            const isBounded = typeof value === 'number' && !/yaw|roll|pan/.test(key);
            const outOfRange = isBounded ? [-1000, tooLarge] : [];
            for (const bad of [null, undefined, {}, ...ofItsType[typeof value], ...outOfRange]) {
                const message = await lab.set({ [key]: bad }).catch(error => error.message);
                if (!message?.includes(key)) accepted.push(`${key}=${bad}`);
            }
        }
        return { accepted, before, after: lab.get() };
    });
    assert.deepEqual(accepted, []);
    assert.deepEqual(after, before);
});

test('one bad pair, shader or model keeps all the others from applying', async () => {
    await lab.reset({ model: 'cube' });
    const before = await lab.get();
    await assert.rejects(lab.set({ mode: 'toon', colour: '#000000' }), /"colour" is not a setting/);
    await assert.rejects(lab.set({ 'mode': 'toon', 'custom.source': '' }), /custom\.source/);
    await assert.rejects(lab.set({ mode: 'toon', model: 'nowhere.obj' }), /nowhere\.obj.*404/s);
    assert.deepEqual(await lab.get(), before);
});

test('a change event holds just what changed', async () => {
    await lab.reset({ model: 'cube' });
    const details = await lab.page.evaluate(async () => {
        const details = [];
        const listener = event => details.push(event.detail);
        lab.addEventListener('change', listener);
        await lab.set({ 'mode': 'phong', 'model': 'torus', 'phong.ka': 0.1 });
        await lab.set({ mode: 'phong', model: 'file' });
        await lab.set({ 'camera.yaw': 0.1 + 0.2 });
        lab.removeEventListener('change', listener);
        return details;
    });
    assert.deepEqual(details, [{ mode: 'phong', model: 'torus' }, { 'camera.yaw': 0.1 + 0.2 }]);
});

test('calls take effect in the order they were made, whichever has to wait', async () => {
    session.server.files.set('/triangle.obj', triangle);
    const values = await lab.page.evaluate(async () => {
        const slow = lab.set({ model: 'triangle.obj', mode: 'toon', antialias: false });
        await Promise.all([slow, lab.set({ mode: 'gooch' })]);
        return lab.get();
    });
    assert.deepEqual([values.model, values.mode, values.antialias], ['triangle.obj', 'gooch', false]);
});

test('an opened file gives its figures, and a bad one leaves it on screen', async () => {
    await lab.reset({ mode: 'phong', model: 'cube' });
    const { area, size, ...counts } = await lab.open({ 'triangle.obj': triangle });
    assert.deepEqual(counts, { triangles: 1, vertices: 3, fields: [], warnings: [] });
    assert.deepEqual([area, ...size].map(value => Number(value.toFixed(5))), [6, 3, 4, 0]);
    assert.equal((await lab.get()).model, 'file');
    const before = await lab.screen();
    await assert.rejects(lab.open({ 'blank.obj': '' }), /blank\.obj.*empty/);
    assert.equal((await lab.screen()).countDifferences(before), 0);
});

test('normals follow their settings, for a file as for a built-in model', async () => {
    // A roof whose two faces meet at 20°.
    const roof = 'v -1 -1 0\nv 0 -1 0.1763\nv 1 -1 0\nv -1 1 0\nv 0 1 0.1763\nv 1 1 0\nf 1 2 5 4\nf 2 3 6 5\n';
    const matte = { 'mode': 'phong', 'phong.specular': false, 'light.kind': 'directional', 'antialias': false };
    await lab.reset(matte);
    await lab.open({ 'roof.obj': roof });
    const countTones = async (changes) => {
        await lab.set(changes);
        const picture = await lab.picture(100);
        const tones = new Set();
        picture.count(([red, , blue]) => blue < 255 && tones.add(red));
        return tones.size;
    };
    assert.ok(await countTones({}) > 10);
    assert.equal(await countTones({ 'model.crease': 19 }), 2);
    assert.equal(await countTones({ 'model.crease': 21, 'model.normals': 'flat' }), 2);
    assert.ok(await countTones({ 'model.normals': 'smooth' }) > 10);
});

test('nothing is drawn while nothing changes', async () => {
    await lab.reset({ model: 'cube' });
    await lab.screen();
    const draws = await lab.page.evaluate(async () => {
        const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
        const wait = () => new Promise(resolve => setTimeout(resolve, 400));
        await wait();
        let draws = 0;
        gl.blitFramebuffer = () => draws++;
        await lab.set({ model: 'cube' });
        await wait();
        delete gl.blitFramebuffer;
        return draws;
    });
    assert.equal(draws, 0);
});

test('the canvas has one pixel for each of the device\'s, at any size', async () => {
    const dense = await session.openBare(undefined, { width: 100, height: 60, deviceScaleFactor: 2.5 });
    const size = ({ width, height }) => [width, height];
    assert.deepEqual(size(await dense.screen()), [250, 150]);
    await dense.page.evaluate(() => lab.style.width = '140px');
    await dense.page.waitForFunction(() => lab.shadowRoot.querySelector('canvas').width === 350);
    assert.equal((await dense.screen()).countDifferences(await dense.picture(350, 150)), 0);
    await dense.page.close();
});

test('the link holds what differs from the defaults, and restores it', async () => {
    const site = await session.openSite('model=cube&mode=phong&phong.blinn=true&color=%23102030');
    const waitForLink = link => site.page.waitForFunction(link => location.hash === link, link);
    await site.set({ 'phong.blinn': false, 'camera.yaw': -12.5 });
    await waitForLink('#mode=phong&model=cube&color=%23102030&camera.yaw=-12.5');
    const settings = await site.get();
    await site.page.reload();
    await site.page.evaluate(() => lab.ready);
    assert.deepEqual(await site.get(), settings);

    await site.page.evaluate(() => location.hash = 'model=torus&toon.bands=99&mode=toon');
    await site.page.waitForFunction(() => lab.get().model === 'torus');
    assert.deepEqual(await site.get(), { ...lab.defaults, model: 'torus', mode: 'toon' });
    await site.page.getByText('toon.bands must be a whole number from 0 to 8').first().waitFor();

    await site.open({ 'triangle.obj': triangle });
    await waitForLink('#mode=toon');
    await site.page.close();
});

test('an element without the fragment attribute leaves the URL alone', async () => {
    await lab.set({ mode: 'toon' });
    assert.equal(new URL(lab.page.url()).hash, '');
});
