// Shadows, occlusion, the ground and values on a surface, held against geometry. Pictures are orthographic, and
// framed so that a unit of the file is 18 pixels.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { writeBoxObj } from '../node/support/models.js';
import { useBrowser } from './support/browser.js';
import { largestDifference } from './support/equations.js';
import { heatedPlate } from './support/samples.js';

const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare();
});

const [side, unit] = [200, 18];
const box = (name, size, low) => `o ${name}\n${writeBoxObj(size, low)}`;
/** A wall that faces the eye at z = 0, and a thin square plate 2 in front of it. */
const wallAndPlate = box('wall', [6, 6, 0.2], [-3, -3, -0.2]) + box('plate', [1, 1, 0.01], [-0.5, -0.5, 2]);
const white = { 'mode': 'phong', 'color': '#ffffff', 'phong.specular': false, 'light.kind': 'directional' };
const lit = { ...white, 'phong.ka': 0, 'phong.kd': 1, 'light.azimuth': 45, 'light.elevation': 0, 'shadows': true };
const full = 255 * Math.SQRT1_2;

async function show(obj, settings) {
    const view = { 'camera.projection': 'orthographic', 'camera.yaw': 0, 'camera.pitch': 0 };
    await lab.reset({ ...view, 'model': 'cube', 'model.frame': '0,0,0,5', ...settings });
    await lab.open({ 'scene.obj': obj });
    return lab.picture(side);
}

const toPixel = (x, y) => [Math.floor(side / 2 + unit * x), Math.floor(side / 2 - unit * y)];
const levelAt = (picture, x, y) => picture.rgb(...toPixel(x, y))[0];

function assertNear(actual, expected, tolerance, what = '') {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${what} ${actual} is not within ${tolerance} of ${expected}`);
}

test('a hard shadow falls where the light is cut off, and nowhere else', async () => {
    const picture = await show(wallAndPlate, { ...lit, 'shadows.softness': 0 });
    // The light comes in at 45°, so the shadow is 2 to the left of the plate.
    const wrong = picture.count(([level], column, row) => {
        const [x, y] = [(column + 0.5 - side / 2) / unit, (side / 2 - row - 0.5) / unit];
        const outside = Math.max(Math.abs(x + 2), Math.abs(y)) - 0.5;
        const isClear = Math.abs(outside) > 0.06 && Math.max(Math.abs(x), Math.abs(y)) < 2.9;
        return isClear && Math.abs(level - (outside < 0 ? 0 : full)) > 2;
    });
    assert.equal(wrong, 0);
});

test('a shadow follows a part that is moved, and goes with one that is hidden, ghosted or cut away', async () => {
    const moved = await show(wallAndPlate, {
        ...lit,
        'shadows.softness': 0,
        'parts.move': 'plate=1,1,0',
        'parts.trails': false,
    });
    assert.equal(levelAt(moved, -1, 1), 0);
    assertNear(levelAt(moved, -2, 0), full, 2);
    for (const gone of [{ 'parts.hide': 'plate' }, { 'parts.ghost': 'plate' }, { section: 'z' }]) {
        await lab.set({ 'parts.move': '', 'parts.hide': '', 'parts.ghost': '', ...gone });
        assertNear(levelAt(await lab.picture(side), -2, 0), full, 2, JSON.stringify(gone));
    }
});

test('a soft shadow is half dark at the hard one\'s edge, and widens with distance', async () => {
    const widths = [];
    for (const height of [0.5, 2]) {
        const screen = box('wall', [6, 6, 0.2], [-3, -3, -0.2]) + box('plate', [3.5, 4, 0.01], [0.5, -2, height]);
        const picture = await show(screen, { ...lit, 'shadows.softness': 0.4 });
        const edge = 0.5 - height;
        assertNear((levelAt(picture, edge - 0.01, 0) + levelAt(picture, edge + 0.01, 0)) / 2, full / 2, 0.15 * full);
        widths.push(
            picture.count(([level], x, y) => y === side / 2 && x < side / 2 + 8 && level > 5 && level < full - 5),
        );
    }
    assertNear(widths[1] / widths[0], 4, 1.5, `${widths}:`);
});

test('shadows dim toon and physical shading too, but leave their ambient light', async () => {
    const common = { ...lit, 'shadows.softness': 0, 'toon.outline': false, 'toon.highlight': false };
    const toon = await show(wallAndPlate, { ...common, 'mode': 'toon', 'toon.ambient': 0.2, 'toon.bands': 0 });
    assertNear(levelAt(toon, -2, 0), 0.2 * 255, 2);
    assertNear(levelAt(toon, 2, 0), 0.2 * 255 + 0.8 * full, 2);
    await lab.set({ 'mode': 'physical', 'physical.ambient': 0.1, 'physical.fill': 0.2 });
    assertNear(levelAt(await lab.picture(side), -2, 0), 255 * (1.055 * 0.3 ** (1 / 2.4) - 0.055), 2);
});

test('occlusion is the share of the sky that is hidden, weighed by the cosine', async () => {
    // Beside an endless wall of height h, at a distance d, that share is (1 − d/√(d² + h²))/2.
    const height = 0.8;
    const corner = box('floor', [2, 9, 0.1], [-1, -4.5, -0.1]) + box('wall', [0.1, 9, height], [-1, -4.5, 0]);
    const picture = await show(corner, { ...white, 'phong.ka': 1, 'phong.kd': 0, 'occlusion': 1 });
    for (const column of [86, 90, 98, 112]) {
        const distance = (column + 0.5 - side / 2) / unit + 0.9;
        const hidden = (1 - distance / Math.hypot(distance, height)) / 2;
        assertNear(1 - picture.rgb(column, side / 2)[0] / 255, hidden, 0.06, `at ${distance}:`);
    }
});

test('a convex model hides none of its own sky', async () => {
    await lab.reset({
        ...white,
        'model': 'sphere',
        'model.segments': 24,
        'phong.ka': 0.8,
        'phong.kd': 0,
        'occlusion': 1,
    });
    assert.equal(
        (await lab.picture(120)).count(([level]) => level < 0.8 * 255 - 4),
        0,
    );
});

test('the ground shadow is black with alpha, darkest under the model, and gone within three radii', async () => {
    await lab.reset({ 'mode': 'phong', 'model': 'cube', 'camera.projection': 'orthographic', 'camera.zoom': 0.3 });
    await lab.set({ 'camera.yaw': 0, 'camera.pitch': 90, 'ground': 1 });
    const picture = await lab.picture(side, side, { transparent: true });
    const radius = 0.3 * 0.45 * side,
        edge = Math.ceil(side / 2 + radius / Math.sqrt(3)) + 1;
    const alphas = [0, 3, 6, 9].map(step => picture.rgba(edge + step, side / 2)[3]);
    assert.ok(alphas[0] > 60 && alphas.every((alpha, i) => i === 0 || alpha < alphas[i - 1]), `${alphas}`);
    assert.deepEqual(picture.rgb(edge, side / 2), [0, 0, 0]);
    assert.equal(
        picture.count((rgba, x, y) => rgba[3] > 0 && Math.hypot(x - side / 2, y - side / 2) > 3 * radius),
        0,
    );
    const cropped = await lab.picture(side, side, { transparent: true, crop: true });
    assert.equal(
        cropped.count(rgba => rgba[3] > 2),
        picture.count(rgba => rgba[3] > 2),
    );
});

test('the ground is seen only from above', async () => {
    const cube = { 'mode': 'phong', 'model': 'cube', 'camera.zoom': 0.4, 'camera.roll': 130 };
    // In perspective the eye sinks below the cube's foot at asin(1 / (4 √3)), which is 8.3°.
    const views = { perspective: [-6, -10, -90], orthographic: [3, 0, -3] };
    for (const [projection, [above, ...others]] of Object.entries(views)) {
        for (const pitch of [above, ...others]) {
            await lab.reset({ ...cube, 'camera.projection': projection, 'camera.pitch': pitch });
            const bare = await lab.picture();
            await lab.set({ ground: 1 });
            const isSeen = (await lab.picture()).countDifferences(bare, 2) > 0;
            assert.equal(isSeen, pitch === above, `${projection} at ${pitch}°`);
        }
    }
});

test('shadows are the same on screen, in each export and across tiles', async () => {
    await show(wallAndPlate, { ...lit, 'phong.ka': 0.3, 'occlusion': 1, 'ground': 0.8, 'camera.pitch': 20 });
    const [whole, again, tiled] = [await lab.picture(120), await lab.picture(120), await lab.picture(4080, 120)];
    assert.equal(whole.countDifferences(again), 0);
    assert.ok(whole.count((rgba, x, y) => largestDifference(rgba, tiled.rgba(x + 1980, y)) > 2) < 20);
    await lab.page.evaluate(() => lab.frame());
    assert.equal((await lab.screen()).countDifferences(whole), 0);
});

test('a field is its colour map at the interpolated value, with isolines and a bar', async () => {
    const flat = { 'mode': 'phong', 'phong.ka': 1, 'phong.kd': 0, 'phong.ks': 0, 'field': 'heat', 'field.bar': false };
    await show(wallAndPlate, { ...flat, 'model.frame': '0.5,0.5,0,0.9', 'field.colors': 'grey' });
    assert.deepEqual((await lab.open(heatedPlate)).fields, [{ name: 'heat', min: 0, max: 10 }]);
    // The plate spans columns 50 to 150.
    const row = async (changes) => {
        await lab.set(changes);
        const picture = await lab.picture(side);
        return Array.from({ length: 100 }, (_, x) => picture.rgb(50 + x, 100));
    };
    (await row({})).forEach(([level], x) => assertNear(level, 2.55 * (x + 0.5), 1.5));
    (await row({ 'field.range': '2,6' })).forEach(([level], x) =>
        assertNear(level, 255 * Math.min(Math.max((x + 0.5 - 20) / 40, 0), 1), 1.5));
    const viridis = await row({ 'field.colors': 'viridis' });
    assert.deepEqual(
        [viridis[0], viridis[99]],
        [
            [0x44, 0x01, 0x54],
            [0xfd, 0xe7, 0x25],
        ],
    );

    const plain = await row({ 'field.range': 'auto' }),
        lined = await row({ 'field.lines': 3 });
    const darkened = lined.flatMap((color, x) => (largestDifference(color, plain[x]) > 10 ? [x] : []));
    assert.deepEqual(darkened, [24, 25, 49, 50, 74, 75]);
    assertNear((await lab.page.evaluate(() => lab.probe(0.6, 0.5))).terms.value, 7, 0.05);

    const countBeside = async () => (await lab.picture(400, side)).count(([red], x) => x > 300 && red < 200);
    assert.equal(await countBeside(), 0);
    await lab.set({ 'field.bar': true });
    assert.ok((await countBeside()) > 100);
});
