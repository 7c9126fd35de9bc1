import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { encodeImage } from './support/images.js';

const session = useBrowser();
const fromFront = 'model=cube&paused=true&camera.yaw=0&fish.floor=false&antialias=false';

const findPlace = async lab => lab.get().then(values => [values['fish.x'], values['fish.z']]);

test('the arrows work straight after a click on Fish, and a tabbed-to control keeps its own', async () => {
    const lab = await session.openSite(fromFront, { viewport: { width: 760, height: 420 } });
    const { keyboard } = lab.page;
    // The mode's script arrives only after the keys.
    const held = new Promise(resolve => lab.page.route('**/fish-*.js', resolve));
    await lab.page.locator('label:has([name=mode][value=fish])').click();
    await keyboard.press('ArrowRight');
    await keyboard.press('ArrowUp');
    await (await held).continue();
    await lab.page.waitForFunction(() => lab.get()['fish.x'] > 0.1 && lab.get()['fish.z'] < -0.1);
    assert.equal((await lab.get()).mode, 'fish');

    for (const key of ['+', '+', '-']) await keyboard.press(key);
    assert.equal((await lab.get())['fish.speed'], 0.6);

    // Held, it moves in steps until the edge of the picture stops it.
    await lab.page.evaluate(() => lab.frame());
    await keyboard.down('ArrowLeft');
    await lab.page.waitForFunction(() => lab.get()['fish.x'] < -0.3);
    await lab.page.waitForTimeout(1500);
    await keyboard.up('ArrowLeft');
    const place = await findPlace(lab);
    const picture = await lab.screen();
    const countFish = columns => picture.count(([red], column) => column < columns && red !== 0x1d);
    assert.ok(countFish(1) === 0 && countFish(0.1 * picture.width) > 0);

    await lab.page.locator('[type=range][name="fish.speed"]').focus();
    await keyboard.press('ArrowRight');
    assert.equal((await lab.get())['fish.speed'], 0.61);
    await lab.page.locator('[name=mode][value=fish]').focus();
    await keyboard.press('Tab');
    await keyboard.press('Shift+Tab');
    await keyboard.press('ArrowRight');
    assert.notEqual((await lab.get()).mode, 'fish');
    assert.deepEqual(await findPlace(lab), place);
    await lab.page.close();
});

test('picking Fish and Fit both centre it, and leaving brings the earlier framing back', async () => {
    const lab = await session.openSite(`mode=phong&camera.zoom=9&camera.panX=0.8&fish.x=4&${fromFront}`);
    const pick = mode => lab.page.locator(`label:has([name=mode][value=${mode}])`).click();
    const keys = ['camera.zoom', 'camera.panX', 'fish.x'];
    const findFraming = () => lab.get().then(values => keys.map(key => values[key]));
    await pick('fish');
    assert.deepEqual(await findFraming(), [0.7, 0, 0]);
    await lab.set({ 'fish.x': 3, 'camera.zoom': 5 });
    await lab.page.getByRole('button', { name: 'Fit' }).click();
    assert.deepEqual(await findFraming(), [0.7, 0, 0]);
    await pick('phong');
    assert.deepEqual(await findFraming(), [9, 0.8, 0]);
    await lab.page.close();
});

test('the page names a damaged image, and can restore the built-in ones', async () => {
    const lab = await session.openSite(`mode=fish&${fromFront}`);
    const builtIn = await lab.picture(60);
    await lab.page.getByText('Your own textures').click();
    const choose = (name, buffer) =>
        lab.page.locator('input[aria-label="Skin colour"]').setInputFiles({ name, buffer, mimeType: '' });
    const green = encodeImage('tga', 4, 4, () => [0, 255, 0]);
    await choose('green.tga', green);
    await lab.page.locator('.chosen').getByText('green.tga').waitFor();
    const painted = await lab.picture(60);
    assert.ok(painted.rgb(35, 30)[1] > 150 && painted.rgb(35, 30)[0] < 100);

    await choose('cut.tga', green.subarray(0, 30));
    await lab.page.getByText('cut.tga: ').first().waitFor();
    assert.equal((await lab.picture(60)).countDifferences(painted), 0);

    await lab.page.getByRole('button', { name: 'Restore the built-in images' }).click();
    await lab.page.locator('.chosen').getByText('green.tga').waitFor({ state: 'detached' });
    assert.equal((await lab.picture(60)).countDifferences(builtIn), 0);
    await lab.page.close();
});

test('an embedded fish leaves its page the keys until it has the focus', async () => {
    const lab = await session.openPage(`<shade-lab settings="mode=fish&camera.zoom=0.5&${fromFront}"
        style="width: 200px; height: 150px"></shade-lab><div style="height: 300vh"></div>`);
    await lab.painted();
    await lab.page.keyboard.press('ArrowDown');
    await lab.page.waitForFunction(() => scrollY > 0);
    assert.deepEqual(await findPlace(lab), [0, 0]);
    await lab.page.locator('canvas').click();
    await lab.page.keyboard.press('ArrowDown');
    assert.ok((await findPlace(lab))[1] > 0.1);
    await lab.page.close();
});

test('a touch screen gets arrow buttons, in fish mode only', async () => {
    const lab = await session.openSite(`mode=fish&camera.zoom=0.6&${fromFront}`, {
        viewport: { width: 360, height: 640 },
        hasTouch: true,
    });
    const button = lab.page.getByRole('button', { name: 'Move the fish left' });
    await button.tap();
    const [x] = await findPlace(lab);
    assert.ok(x < -0.1);
    await lab.page.waitForTimeout(200);
    assert.deepEqual(await findPlace(lab), [x, 0]);
    await lab.set({ mode: 'phong' });
    assert.equal(await button.isVisible(), false);
    await lab.page.close();
});
