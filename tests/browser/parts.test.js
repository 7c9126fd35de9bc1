// The Parts tab, and the handles and labels on the picture.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { writeBoxObj, writeBoxStl } from '../node/support/models.js';
import { useBrowser } from './support/browser.js';
import { button, control, dismissAll, openTab, reaches } from './support/controls.js';
import { drop } from './support/files.js';
import { kit, kitRadius } from './support/samples.js';

const session = useBrowser();
const fromFront = 'camera.yaw=0&camera.pitch=0&camera.projection=orthographic';
const [paint, white] = [[0, 0, 255], [255, 255, 255]];
/** Points of the kit's front view. */
const [lid, base, leftBolt, rightBolt] = [[0, 1.5], [0, -1.5], [-2, 0], [2, 0]];
let site, page, picture, pixelsPerUnit;

before(async () => {
    await session.start();
    const flat = 'mode=phong&phong.ka=1&phong.kd=0&phong.ks=0&color=%230000ff';
    site = await session.openSite(`model=cube&${flat}&${fromFront}`, { viewport: { width: 640, height: 420 } });
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
    picture = await page.locator('canvas').boundingBox();
    pixelsPerUnit = 0.45 * Math.min(picture.width, picture.height) / kitRadius;
});
beforeEach(async () => {
    await site.reset();
    await dismissAll(page);
    await site.open(kit);
    await openTab(page, 'Parts');
});

const toPixel = ([x, y]) => [picture.width / 2 + x * pixelsPerUnit, picture.height / 2 - y * pixelsPerUnit];
const item = name => page.getByRole('treeitem', { name, exact: true });
const listItems = (state = '') =>
    page.locator(`[role=treeitem]${state}`).evaluateAll(items => items.map(item => item.ariaLabel));
const listSelected = () => listItems('[aria-selected=true]');

async function assertColors(points, expected) {
    await page.evaluate(() => lab.frame());
    const screen = await site.screen();
    assert.deepEqual(points.map(point => screen.rgb(...toPixel(point).map(Math.round))), expected);
}

async function dragKnob(selector, dx, dy) {
    const { x, y, width, height } = await page.locator(`${selector} .knob`).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
    await page.mouse.up();
}

test('parts() gives each part in the file’s units, wherever it has been moved', async () => {
    await site.set({ 'parts.explode': 2, 'parts.hide': 'lid', 'model.up': 'z' });
    const round = numbers => numbers.map(number => Math.round(number * 1e4) / 1e4 + 0);
    const parts = await page.evaluate(() => lab.parts());
    assert.deepEqual(parts.map(part => ({ ...part, size: round(part.size), center: round(part.center) })), [
        { id: 'base', name: 'base', triangles: 12, size: [6, 1, 2], center: [0, -1.5, 0] },
        { id: 'bolt', name: 'bolt', triangles: 12, size: [1, 1.5, 1], center: [-2, 0, 0] },
        { id: 'bolt#2', name: 'bolt', triangles: 12, size: [1, 1.5, 1], center: [2, 0, 0] },
        { id: 'lid', name: 'lid', triangles: 12, size: [6, 1, 2], center: [0, 1.5, 0] },
    ]);
});

test('a model of one part shows none of this, but what it inherits can be cleared', async () => {
    await item('lid').click();
    await site.set({ 'parts.numbers': true });
    await site.set({ model: 'cube' });
    assert.ok(await page.getByRole('tab', { name: 'Parts' }).isHidden());
    assert.equal(await page.locator('.tree, .handles, [name^="parts."]').filter({ visible: true }).count(), 0);
    await button(page, 'Clear: Numbered').click();
    await reaches(page, { 'parts.numbers': false });
});

test('a click in the picture selects a part, Ctrl adds one, and the background selects none', async () => {
    assert.deepEqual(await listItems(), ['base', 'fasteners', 'bolt', 'bolt#2', 'lid']);
    await page.mouse.click(...toPixel(leftBolt));
    assert.deepEqual(await listSelected(), ['bolt']);
    await page.keyboard.down('Control');
    await page.mouse.click(...toPixel(rightBolt));
    await page.keyboard.up('Control');
    assert.deepEqual(await listSelected(), ['fasteners', 'bolt', 'bolt#2']);
    await page.mouse.click(5, 200);
    assert.deepEqual(await listSelected(), []);
    assert.equal(await page.locator('.probe-point').count(), 0);
});

test('hiding, isolating, ghosting and colouring are settings, and each is one step to undo', async () => {
    const all = [lid, base, leftBolt, rightBolt];
    await item('bolt').click();
    await button(page, 'Hide').click();
    await assertColors(all, [paint, paint, white, paint]);
    await item('fasteners').click();
    await button(page, 'Isolate').click();
    await reaches(page, { 'parts.hide': 'base;lid' });
    await assertColors(all, [white, white, paint, paint]);
    await button(page, 'Undo').click();
    await assertColors(all, [paint, paint, white, paint]);
    await button(page, 'Show all').click();

    await page.getByLabel('Colour of the selection').fill('#ff0000');
    await reaches(page, { 'parts.color': 'fasteners=#ff0000', 'parts.hide': '' });
    await assertColors(all, [paint, paint, [255, 0, 0], [255, 0, 0]]);
    await item('lid').click();
    await button(page, 'Ghost').click();
    await reaches(page, { 'parts.ghost': 'lid' });
    const [red] = (await site.screen()).rgb(...toPixel(lid).map(Math.round));
    assert.ok(red > 150 && red < 255, `${red}`);
    await page.waitForFunction(() => location.hash.includes('parts.ghost=lid'));
});

test('an arrow drags the selection along its axis, as far as the pointer goes', async () => {
    await item('bolt#2').click();
    assert.ok(await page.locator('.grip.z').isHidden(), 'z points at the eye');
    await dragKnob('.grip.x', -2 * pixelsPerUnit, 17);
    const [, x] = /^bolt#2=(.*),0,0$/.exec((await site.get())['parts.move']);
    assert.ok(Math.abs(Number(x) + 2) < 1 / pixelsPerUnit, x);
    await assertColors([[0, 0.5], [2, 0.5]], [paint, white]);
    assert.equal(await page.getByLabel('Move along x').inputValue(), x);
    await button(page, 'Undo').click();
    await reaches(page, { 'parts.move': '', 'camera.yaw': 0 });

    await page.getByLabel('Move along y').fill('0.25');
    await page.keyboard.press('Enter');
    await reaches(page, { 'parts.move': 'bolt#2=0,0.25,0' });
});

test('the slider explodes the whole, and a label on the picture clears that', async () => {
    await control(page, 'parts.explode').fill('0.5');
    await assertColors([[0, 1.5], [0, 2.25], [2, 0], [3, 0]], [white, paint, white, paint]);
    await button(page, 'Clear: Exploded').click();
    await assertColors([lid, rightBolt], [paint, paint]);
    assert.equal(await page.locator('.label').filter({ visible: true }).count(), 0);
});

test('the section’s knob slides the plane, and a selection can be left uncut', async () => {
    await site.set({ 'section.hatch': false });
    await control(page, 'section', 'x').check();
    await assertColors([[-1, 1.5], [1, 1.5]], [paint, white]);
    await dragKnob('.grip.slide', -1.5 * pixelsPerUnit, 0);
    const { 'section.at': at } = await site.get();
    assert.ok(Math.abs(at - 0.25) < 0.01, `${at}`);
    await item('lid').click();
    await button(page, 'Uncut').click();
    await assertColors([[-1, -1.5], [-2, -1.5], [1, 1.5]], [white, paint, paint]);
    await button(page, 'Clear: Cut open').click();
    await page.locator('.grip.slide').waitFor({ state: 'hidden' });
});

test('picking a section cuts away the side that faces the eye', async () => {
    for (const [view, axis, isFlipped] of [
        [{ 'camera.yaw': 25 }, 'x', false],
        [{ 'camera.yaw': 160 }, 'z', true],
        [{ 'camera.yaw': -40, 'camera.roll': 100 }, 'x', true],
        [{ 'camera.yaw': 0, 'model.up': 'z' }, 'y', true],
        [{ 'camera.pitch': 30, 'camera.projection': 'perspective' }, 'z', false],
    ]) {
        await site.set({ ...view, section: 'off' });
        await control(page, 'section', axis).check();
        await reaches(page, { 'section': axis, 'section.flip': isFlipped });
    }
});

test('a pattern that matches nothing is kept and reported, until the user drops it', async () => {
    await site.set({ 'parts.hide': 'lid;nut*', 'parts.color': 'washer=#ff0000' });
    await page.locator('.notice').getByText(/"nut\*" in Hidden.*"washer" in Part colours/s).waitFor();
    await item('base').locator('.eye').click();
    await reaches(page, { 'parts.hide': 'lid;nut*;base' });
    await button(page, 'Forget them').click();
    await reaches(page, { 'parts.hide': 'lid;base', 'parts.color': '' });
    assert.equal(await page.locator('.notice').count(), 0);
});

test('the keys walk the tree, and the search narrows it', async () => {
    await page.getByRole('tree').focus();
    for (const key of ['ArrowDown', 'ArrowLeft', 'Shift+ArrowDown', 'h']) await page.keyboard.press(key);
    assert.deepEqual(await listItems(), ['base', 'fasteners', 'lid']);
    await reaches(page, { 'parts.hide': 'fasteners;lid', 'camera.pitch': 0 });
    await page.getByLabel('Find a part').fill('BOLT#');
    assert.deepEqual(await listItems(), ['fasteners', 'bolt#2']);
    await page.getByLabel('Find a part').fill('nut');
    await page.getByText('No part has that in its name').waitFor();
});

test('files that are dropped together are the parts of one model', async () => {
    await drop(page, { 'left.stl': writeBoxStl([1, 1, 1]), 'right.stl': writeBoxStl([1, 1, 1], [2, 0, 0]) });
    await item('right').waitFor();
    assert.deepEqual(await listItems(), ['left', 'right']);
    await openTab(page, 'Model');
    await control(page, 'model.together').click();
    await page.locator('.facts').getByText('12 triangles').waitFor();
    assert.ok(await page.getByRole('tab', { name: 'Parts' }).isHidden());
});

test('of 10,000 parts only those in view are in the page, and any can be found and isolated', async () => {
    const boxes = Array.from({ length: 10000 }, (_, i) =>
        `o cell ${i}\n${writeBoxObj([1, 1, 1], [2 * (i % 100), 2 * Math.floor(i / 100), 0])}`);
    await site.open({ 'grid.obj': boxes.join('') });
    await item('cell 0').waitFor();
    await page.getByRole('tree').evaluate(tree => tree.scrollTop = tree.scrollHeight);
    await item('cell 9999').waitFor();
    assert.ok((await listItems()).length < 40);
    await page.getByLabel('Find a part').fill('cell 505');
    await page.keyboard.press('Enter');
    await page.getByRole('group', { name: 'Selection' }).getByText('11 parts').waitFor();
    await button(page, 'Isolate').click();
    await page.waitForFunction(() => lab.get()['parts.hide'].split(';').length === 10000 - 11);
});
