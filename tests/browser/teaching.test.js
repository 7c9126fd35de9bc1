// The probe on the page, the light handle, comparisons, the source view and the lessons.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { before, test } from 'node:test';

import { lessons } from '../../web/teach/lessons.js';
import { assertAxeFindsNothing } from './support/axe.js';
import { useBrowser } from './support/browser.js';
import { button, control, openTab, reaches, unfoldAll } from './support/controls.js';
import { largestDifference } from './support/equations.js';
import { strictPolicy } from './support/samples.js';
import { root } from './support/server.js';

const session = useBrowser({ headers: { 'content-security-policy': strictPolicy } });
let site, page, canvas, firstRequests;

before(async () => {
    await session.start();
    const options = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' };
    site = await session.openSite('mode=phong&model=sphere', options);
    ({ page } = site);
    page.setDefaultTimeout(30000);
    site.defaults = await site.get();
    firstRequests = [...session.server.requests];
    await openTab(page, 'Learn');
    canvas = await page.locator('canvas').boundingBox();
});

const drawn = () => page.evaluate(() => lab.frame());
const point = () => button(page, 'Probed point');

async function show(settings) {
    await site.reset(settings);
    await drawn();
}

/** In pixels of the picture. */
async function centerOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2 - canvas.x, y + height / 2 - canvas.y];
}

/** The numbers at the end of one of the probe's lines. */
async function readLine(name) {
    const line = page.locator('.equation .line').filter({ has: page.locator(`b:text-is("${name}")`) });
    return (await line.locator('.value').textContent()).trim().replaceAll('−', '-').split(/\s+/).map(Number);
}

async function assertTotalIsPixel(name = 'Pixel') {
    const pixel = (await site.screen()).rgb(...(await centerOf(point())).map(Math.floor));
    const total = (await readLine(name)).map(value => 255 * value);
    assert.ok(largestDifference(total, pixel) <= 2, `${total} is not the pixel ${pixel}`);
}

async function drag(locator, [x, y]) {
    await locator.hover();
    await page.mouse.down();
    await page.mouse.move(canvas.x + x, canvas.y + y, { steps: 2 });
    await page.mouse.up();
}

test('none of the tools is fetched before it is used', () => {
    const tools = /probe|learn|shader_editor|source_view|light_handle|legend|diagnose|task_card|author|screenshot/;
    assert.deepEqual(firstRequests.filter(name => tools.test(name)), []);
});

test('a tap shows arrows and the equation, and the point stays on the surface as light and camera move', async () => {
    await show({ 'camera.yaw': 0, 'camera.pitch': 0, 'camera.projection': 'orthographic' });
    const [middle, radius] = [[canvas.width / 2, canvas.height / 2], 0.45 * canvas.height];
    await page.touchscreen.tap(canvas.x + middle[0], canvas.y + middle[1]);
    await point().waitFor();
    assert.deepEqual((await page.locator('.probe-marks text').allTextContents()).sort(), ['l', 'n', 'r', 'v']);
    // The light is at 4·(cos 40°·sin 50°, sin 40°, cos 40°·cos 50°) and the point at (0, 0, 1): n·l = 0.268.
    assert.ok(largestDifference(await readLine('Diffuse'), [0.107, 0.059, 0.043]) < 0.005);
    await assertTotalIsPixel();

    await site.set({ 'light.azimuth': 0, 'light.elevation': 0, 'phong.blinn': true });
    await drawn();
    assert.deepEqual(await readLine('Diffuse'), [0.4, 0.22, 0.16]);
    assert.equal(await page.locator('.probe-marks .badge.vector-h').count(), 1);

    await site.set({ 'camera.yaw': 30 });
    await drawn();
    assert.ok(largestDifference(await centerOf(point()), [middle[0] - radius / 2, middle[1]]) < 1.5);
    await assertTotalIsPixel();

    await site.set({ 'camera.yaw': 180 });
    await page.getByText('Phong, out of sight').waitFor();
    await page.touchscreen.tap(canvas.x + 4, canvas.y + 4);
    await point().waitFor({ state: 'hidden' });
});

test('the keyboard starts the probe, moves it across a hole and ends it, and the camera stays still', async () => {
    await show({ 'model': 'torus', 'camera.yaw': 0, 'camera.pitch': 0 });
    await page.locator('canvas').press('Enter');
    await page.locator('.probe-point:focus').waitFor();
    await drag(point(), [canvas.width / 2 + 0.2 * canvas.height, canvas.height / 2]);
    const [x, y] = await centerOf(point());
    await page.keyboard.press('Shift+ArrowUp');
    assert.ok(largestDifference(await centerOf(point()), [x, y - 1]) < 0.1);
    for (let press = 0; press < 2; press++) await page.keyboard.press('ArrowLeft');
    assert.ok((await centerOf(point()))[0] < canvas.width / 2 - 0.15 * canvas.height);
    assert.equal((await site.get())['camera.yaw'], 0);
    await page.keyboard.press('Escape');
    await point().waitFor({ state: 'hidden' });
    assert.equal(await page.locator('canvas:focus').count(), 1);
});

test('the probe follows every mode, a new model and both sides of a comparison, and axe finds nothing', async () => {
    await show({ paused: true });
    await page.touchscreen.tap(canvas.x + canvas.width / 2 + 12, canvas.y + canvas.height / 2);
    const cases = [
        [{ 'mode': 'gooch', 'gooch.silhouette': 'threshold' }, 'Cool Warm Blend Highlight Silhouette'],
        [{ model: 'cube', evaluate: 'vertex' }, 'Corner 1 Corner 2 Corner 3'],
        [{ mode: 'toon' }, 'Band Depth Laplacian Distance'],
        [{ mode: 'lines' }, 'Facing'],
        [{ mode: 'custom' }, 'Place'],
    ];
    for (const [settings, names] of cases) {
        await site.set(settings);
        await drawn();
        assert.match(await page.locator('.equation').textContent(), new RegExp(names.replaceAll(' ', '.*')));
        await assertTotalIsPixel();
    }

    await site.set({ mode: 'gooch', compare: 'custom', evaluate: 'pixel' });
    await drawn();
    await assertTotalIsPixel('Your shader');
    const hidden = await readLine('Gooch');
    await site.set({ 'compare.split': 1 });
    await drawn();
    await assertTotalIsPixel('Gooch');
    assert.deepEqual(await readLine('Gooch'), hidden);

    await site.set({ mode: 'fish' });
    await drawn();
    assert.equal((await page.locator('.probe-marks text').allTextContents()).sort().join(''), 'BNThlnv');
    await assertAxeFindsNothing(page);
    await button(page, 'Close the probe').click();
    await point().waitFor({ state: 'hidden' });
});

test('the point rides on the fish, and its arrow keys leave the fish where it is', async () => {
    await show({ 'mode': 'fish', 'paused': true, 'camera.yaw': 0, 'camera.projection': 'orthographic' });
    await openTab(page, 'Learn');
    await button(page, 'Probe a point').click();
    await page.locator('.probe-point:focus').waitFor();
    await page.keyboard.press('ArrowLeft');
    assert.equal((await site.get())['fish.x'], 0);
    const [[x, y], skin] = [await centerOf(point()), await readLine('Base colour')];
    await site.set({ 'fish.x': 0.25 });
    await drawn();
    assert.ok(largestDifference(await centerOf(point()), [x + 0.25 * 0.45 * canvas.height, y]) < 0.5);
    assert.ok(largestDifference(await readLine('Base colour'), skin) < 0.01);
    assert.equal(await page.locator('.probe-marks.behind').count(), 0);
    await page.keyboard.press('Escape');
});

test('the light follows its handle, goes behind the model past the ring, and takes the arrow keys', async () => {
    await show({});
    await openTab(page, 'Style');
    await unfoldAll(page);
    await page.getByLabel('Drag the light on the picture').check();
    const sun = page.getByRole('slider', { name: 'Light direction' });
    await sun.waitFor();
    const orbit = await page.locator('.orbit').boundingBox();
    const at = (x, y) => [canvas.width / 2 + x * orbit.width / 2, canvas.height / 2 - y * orbit.height / 2];
    const assertLight = async (expected) => {
        const settings = await site.get();
        const angles = [settings['light.azimuth'], settings['light.elevation']];
        assert.ok(largestDifference(angles, expected) <= 1, `${angles}, not ${expected}`);
    };

    await drag(sun, at(-0.5, 0));
    await assertLight([-30, 0]);
    await drag(sun, at(0, 0.5));
    await assertLight([0, 30]);
    await drag(sun, at(1.1, 0));
    await assertLight([108, 0]);
    await drag(sun, at(0.5, 0));
    await assertLight([150, 0]);
    await sun.press('ArrowUp');
    await assertLight([150, 5]);
    assert.equal((await site.get())['camera.yaw'], 25);
    await page.getByLabel('Drag the light on the picture').uncheck();
    await sun.waitFor({ state: 'hidden' });
});

test('each side of a comparison is that mode alone', async () => {
    const [width, height, divider] = [120, 90, 54];
    const pairs = [['phong', 'gooch'], ['gooch', 'toon'], ['toon', 'lines'], ['lines', 'custom'], ['custom', 'phong']];
    const alone = {};
    for (const [mode] of pairs) {
        await site.reset({ model: 'teapot', mode });
        alone[mode] = await site.picture(width, height);
    }
    for (const [mode, compare] of pairs) {
        await site.set({ mode, compare, 'compare.split': divider / width });
        const both = await site.picture(width, height);
        const wrong = both.count((rgba, x, y) =>
            largestDifference(rgba, alone[x < divider ? mode : compare].rgba(x, y)) > 0);
        assert.equal(wrong, 0, `${mode} beside ${compare}`);
    }
});

test('the right side takes its own settings, and the labels and the probe say so', async () => {
    await site.reset({ 'model.segments': 8, 'evaluate': 'vertex', 'phong.ka': 0.5 });
    const right = await site.picture(60);
    await show({ 'model.segments': 8, 'compare': 'phong', 'compare.settings': 'evaluate=vertex&phong.ka=0.5' });
    assert.equal(
        (await site.picture(60)).count((rgba, x, y) => x >= 30 && largestDifference(rgba, right.rgba(x, y)) > 1),
        0,
    );
    await page.locator('.divider').waitFor();
    assert.deepEqual(await page.locator('.divider .tag').allTextContents(), [
        'Phong (per pixel, ambient strength 0.1)',
        'Phong (per vertex, ambient strength 0.5)',
    ]);
    assert.equal(await page.getByText('compared with itself').count(), 0);

    await site.set({ 'compare.settings': 'phong.ambient=false' });
    await page.touchscreen.tap(canvas.x + canvas.width / 2 + 0.25 * canvas.height, canvas.y + canvas.height / 2);
    await page.locator('.equation').getByText('switched off').waitFor();
    await assertTotalIsPixel('Phong (without ambient)');
    await button(page, 'Close the probe').click();
});

test('the source view holds the files that draw the picture, and follows the mode', async () => {
    await show({});
    await page.evaluate(() => {
        navigator.clipboard.writeText = async text => window.copied = text;
    });
    await openTab(page, 'Learn');
    await page.locator('details').evaluateAll(folds => folds.forEach(fold => fold.open = false));
    await page.getByText('Shader source').click();
    for (const [settings, name, file] of [
        [{}, 'phong.glsl + per_pixel.frag', 'phong.glsl'],
        [{ mode: 'gooch', evaluate: 'vertex' }, 'gooch.glsl + per_vertex.vert', 'gooch.glsl'],
        [{ mode: 'toon' }, 'toon_bands.glsl + toon.frag', 'toon_bands.glsl'],
        [{ mode: 'fish', paused: true }, 'fish.frag', 'fish.frag'],
    ]) {
        await site.set(settings);
        await drawn();
        assert.equal(await page.getByLabel('Shader to show').inputValue(), name);
        await button(page, 'Copy').click();
        const text = await readFile(`${root}/shaders/${(await site.get()).mode}/${file}`, 'utf8');
        const copied = await page.evaluate(() => window.copied);
        assert.ok(copied.startsWith('#version 300 es') && copied.includes(text.split(/#include.*\n/).at(-1)), name);
    }
    await assertAxeFindsNothing(page);
    await page.getByText('Shader source').click();
});

test('one click starts each lesson, whatever was set before, and each step shows from the back of a room', async () => {
    await show({ 'color': '#ff0000', 'phong.diffuse': false, 'compare': 'lines' });
    await openTab(page, 'Learn');
    for (const { name, settings, steps, startsAtFirstStep } of lessons) {
        await button(page, name).click();
        await reaches(page, { color: 'auto', compare: 'off', ...settings, ...startsAtFirstStep && steps[0][2] });
        // This device asks for reduced motion.
        if (settings['camera.spin'] || settings.mode === 'fish') await reaches(page, { paused: true });
        const seen = [];
        for (const [label] of steps) {
            const step = page.locator('.lesson').getByRole('button', { name: label, exact: true });
            await step.click();
            await step.and(page.locator('[aria-pressed="true"]')).waitFor();
            // From afar a picture is this small, and it takes an eighth of the range to tell two shades apart.
            const picture = await site.picture(64);
            assert.ok(seen.every(earlier => picture.countDifferences(earlier, 32) >= 25), `${name}: ${label}`);
            seen.push(picture);
        }
    }
    assert.equal(await page.getByText('Zoom and pan of the last model').filter({ visible: true }).count(), 0);
    await assertAxeFindsNothing(page);
    assert.ok(await control(page, 'mode', 'fish').isChecked());
    assert.equal((await site.get())['fish.profile'], site.defaults['fish.profile']);
});

test('taking the controls away takes the tools off the picture', async () => {
    await show({});
    await openTab(page, 'Learn');
    await button(page, 'Probe a point').click();
    await point().waitFor();
    await page.evaluate(() => lab.removeAttribute('controls'));
    await page.locator('.probe-marks, .sun').first().waitFor({ state: 'detached' });
    assert.equal((await page.evaluate(() => lab.probe(0.5, 0.5))).mode, 'phong');
});
