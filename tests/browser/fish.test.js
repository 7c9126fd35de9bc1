import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { encodeImage, setTexture } from './support/images.js';

const session = useBrowser();
const water = [0x1d, 0x6a, 0x8a];
const still = { mode: 'fish', paused: true };
/** From the side. In a picture 200 pixels square, a scene unit is 90 pixels. */
const side = {
    ...still,
    'antialias': false,
    'fish.floor': false,
    'fish.speed': 0,
    'camera.projection': 'orthographic',
    'camera.yaw': 0,
    'camera.pitch': 0,
};
const above = { ...side, 'camera.pitch': 90 };
const tube = '1,1;1,1;1,1;1,1';

let lab;
before(async () => {
    await session.start();
    lab = await session.openBare('mode=fish&paused=true', { width: 160, height: 120 });
});
beforeEach(() => lab.reset(still));

async function draw(settings, ...size) {
    await lab.reset(settings);
    return lab.picture(...size);
}

const isFish = (picture, x, y) => `${picture.rgb(x, y)}` !== `${water}`;
const probe = (x, y) => lab.page.evaluate(([x, y]) => lab.probe(x, y), [x, y]);

/** For each column, the fish's first row and the row after its last. */
function outline(picture) {
    const rows = [...Array(picture.height).keys()];
    return Array.from({ length: picture.width }, (_, x) => {
        const covered = rows.filter(y => isFish(picture, x, y));
        return covered.length ? [covered[0], covered.at(-1) + 1] : null;
    });
}

/** The farthest that the midline strays from the middle of the picture, in pixels. */
const findBend = picture =>
    Math.max(...outline(picture).filter(Boolean).map(([top, bottom]) => Math.abs(top + bottom - picture.height) / 2));

test('from the side it is symmetric, runs from −1 to 1, and has a wrist and a forked tail', async () => {
    const picture = await draw({ ...side, 'fish.speed': 1, 'fish.phase': 0.3 });
    assert.ok(picture.count((_, x, y) => isFish(picture, x, y) !== isFish(picture, x, 199 - y)) <= 4);
    const spans = outline(picture);
    assert.ok(Math.abs(spans.findIndex(Boolean) - 10) <= 1 && spans.findLastIndex(Boolean) === 189);
    const heightAt = x => spans[x][1] - spans[x][0];
    assert.ok(heightAt(130) > 3 * heightAt(60) && heightAt(14) > 3 * heightAt(60));
    assert.ok(!isFish(picture, 25, 100));
});

test('the outline is the table at a fifth of its size, and both ends close', async () => {
    const shape = { 'fish.profile': '0.5,0.5;2,1;1,0.5;1,1;1,1' };
    // The second row is at x = 0.5, the third at 0, and a radius is 18 pixels.
    const fromSide = outline(await draw({ ...side, ...shape }));
    const fromAbove = outline(await draw({ ...above, ...shape }));
    assert.deepEqual([fromSide[145], fromSide[100]], [[64, 136], [82, 118]]);
    assert.deepEqual([fromAbove[145], fromAbove[100]], [[82, 118], [91, 109]]);
    for (const yaw of [90, -90]) {
        const picture = await draw({ ...side, 'fish.profile': tube, 'camera.yaw': yaw });
        assert.equal(picture.count((_, x, y) => Math.hypot(x - 99.5, y - 99.5) < 17 && !isFish(picture, x, y)), 0);
    }
});

test('from above it is straight at speed 0, bends more with speed, and its front third never moves', async () => {
    const straight = await draw({ ...above, 'fish.phase': 0.25 });
    assert.equal(findBend(straight), 0);
    assert.equal((await draw({ ...above, 'fish.phase': 0.6 })).countDifferences(straight), 0);
    let last = 0;
    for (const speed of [0.25, 0.5, 1]) {
        const picture = await draw({ ...above, 'fish.speed': speed, 'fish.phase': 0.25 });
        assert.ok(findBend(picture) > last + 2);
        last = findBend(picture);
        assert.equal(picture.count((rgba, x, y) => x > 132 && `${rgba}` !== `${straight.rgba(x, y)}`), 0);
    }
});

test('the midline is a growing sine wave that travels toward the tail, and normals follow it', async () => {
    for (const [waves, phase] of [[1, 0.1], [1, 0.35], [2, 0.8]]) {
        const wave = { 'fish.profile': tube, 'fish.speed': 1, 'fish.waves': waves, 'fish.phase': phase };
        const findZ = (x) => {
            const back = Math.max(0.25 - 0.75 * x, 0);
            return 0.2 * 1.6 * back ** 2 * Math.sin(2 * Math.PI * (waves * back - phase));
        };
        const spans = outline(await draw({ ...above, ...wave }));
        for (let x = 20; x < 180; x++)
            assert.ok(Math.abs((spans[x][0] + spans[x][1]) / 2 - 100 - 90 * findZ((x - 99.5) / 90)) < 1, `column ${x}`);

        await lab.reset({ ...side, ...wave, 'fish.bump': 0 });
        const { normal, position: [x] } = await probe(0.3, 0.5);
        assert.ok(Math.abs(-normal[0] / normal[2] - (findZ(x + 1e-4) - findZ(x)) / 1e-4) < 0.02);
    }
});

test('the table and pow agree, and follow the exponent', async () => {
    let last;
    for (const exponent of [1, 40, 256]) {
        const power = await draw({ ...side, 'fish.exponent': exponent });
        const table = await draw({ ...side, 'fish.exponent': exponent, 'fish.specular': 'table' });
        assert.equal(table.countDifferences(power, 1), 0);
        if (last) assert.ok(table.countDifferences(last, 8) > 50);
        last = table;
    }
});

test('the floor has no highlight: a point of it looks the same from every side', async () => {
    // The fish is out of the picture, whose centre is the floor's point (0, 0).
    const floor = { ...above, 'fish.floor': true, 'fish.x': 4, 'fish.bump': 0, 'fish.exponent': 1 };
    const lit = (await draw(floor, 21)).rgb(10, 10);
    // Sand times kd and n·l = sin 40°, and the water's veil.
    [1, 0.82, 0.58].forEach((sand, i) =>
        assert.ok(Math.abs(lit[i] - 255 * 1.12 * sand * Math.sin(40 * Math.PI / 180) - 0.2 * water[i]) <= 1));
    // The first is the mirror direction of the light.
    for (const [yaw, pitch] of [[230, 40], [50, 40], [140, 10]]) {
        const panY = 0.95 * Math.cos(pitch * Math.PI / 180);
        const view = { 'camera.yaw': yaw, 'camera.pitch': pitch, 'camera.panY': panY };
        assert.deepEqual((await draw({ ...floor, ...view, 'fish.x': -4, 'fish.z': 4 }, 21)).rgb(10, 10), lit);
    }
});

test('the floor fades into the water without an edge, has a shadow, and is not drawn from below', async () => {
    const smooth = { ...still, 'fish.bump': 0, 'camera.zoom': 0.5 };
    const picture = await draw(smooth);
    assert.deepEqual(picture.rgb(5, 0), water);
    assert.ok(picture.rgb(5, 199)[0] > water[0] + 80);
    for (let y = 1; y < 200; y++) assert.ok(Math.abs(picture.rgb(5, y)[0] - picture.rgb(5, y - 1)[0]) <= 4);
    // The floor under the origin is 0.95·cos 15° below it, at depth 4 + 0.95·sin 15°: 38 pixels.
    const away = await draw({ ...smooth, 'fish.z': -4 });
    assert.ok(picture.rgb(100, 138)[0] < away.rgb(100, 138)[0] - 40);

    for (const projection of ['perspective', 'orthographic']) {
        const below = { ...still, 'camera.pitch': -30, 'camera.projection': projection };
        assert.equal((await draw(below, 80)).countDifferences(await draw({ ...below, 'fish.floor': false }, 80)), 0);
    }
});

test('the wireframe has the outline of the solid, and gaps', async () => {
    const [solid, wires] = [await draw(side, 400), await draw({ ...side, 'fish.style': 'wireframe' }, 400)];
    const share = wires.count((_, x, y) => isFish(wires, x, y)) / solid.count((_, x, y) => isFish(solid, x, y));
    assert.ok(share > 0.1 && share < 0.5, `${share}`);
    assert.ok(Math.abs(outline(wires)[300][0] - outline(solid)[300][0]) <= 1);
});

test('the light is directional, and fixed to the scene', async () => {
    await lab.reset({ ...side, 'camera.yaw': 90, 'light.azimuth': 0, 'light.elevation': 0 });
    const { light } = await probe(0.5, 0.5);
    [-1, 0, 0].forEach((value, i) => assert.ok(Math.abs(light[i] - value) < 1e-5));
});

test('a transparent export has the fish and the fading floor, and no water', async () => {
    const picture = await draw({ ...still, 'camera.zoom': 0.5 }, 200, 200, { transparent: true });
    assert.deepEqual([picture.rgba(5, 0)[3], picture.rgba(100, 100)[3]], [0, 255]);
    assert.ok(picture.rgba(5, 120)[3] > 20 && picture.rgba(5, 120)[3] < 235);
});

test('a picture of several tiles is the same as its middle drawn in one', async () => {
    // The wider picture has the same scale, and a tile's edge runs through the fish.
    const [wide, narrow] = [await draw(still, 4096, 64), await draw(still, 256, 64)];
    const isOff = (rgba, x, y) => rgba.some((value, i) => Math.abs(value - wide.rgba(x + 1920, y)[i]) > 8);
    assert.ok(narrow.count(isOff) < 30, `${narrow.count(isOff)}`);
});

test('the probe adds up to the pixel, on fish and floor', async () => {
    const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    for (const settings of [{}, { 'camera.yaw': 200, 'light.azimuth': -150, 'camera.projection': 'orthographic' }]) {
        const picture = await draw({ ...still, antialias: false, ...settings }, 160, 120);
        const errors = [];
        for (let i = 0; i < 30; i++) {
            const [x, y] = i < 24 ? [68 + i, 53 + 5 * i % 14] : [26 * (i - 24), 110];
            const { color, terms, normal, light, details } = await probe((x + 0.5) / 160, (y + 0.5) / 120);
            const names = i < 24 ? 'ambient,diffuse,specular,reflection' : 'diffuse,water';
            assert.equal(`${Object.keys(terms)}`, `${names},total`);
            assert.ok(Math.abs(dot(normal, light) - details.NoL) < 0.02);
            details.transmitted?.forEach((share, c) => {
                const product = details.kd * details.base[c] * details.NoL * details.shadow * share;
                assert.ok(Math.abs(product - terms.diffuse[c]) < 1e-4);
            });
            errors.push(Math.max(...color.map((value, c) => Math.abs(255 * value - picture.rgb(x, y)[c]))));
        }
        assert.ok(Math.max(...errors) <= 2, `${errors.map(Math.round)}`);
    }
    await lab.reset(still);
    assert.equal(await probe(0.02, 0.02), null);
});

test('it swims until paused, and draws nothing once it has come to rest', async () => {
    await lab.set({ paused: false });
    await lab.page.waitForFunction(() => lab.get()['fish.phase'] > 0);
    await lab.set({ 'fish.speed': 0 });
    await lab.page.waitForFunction(async () => {
        const phase = lab.get()['fish.phase'];
        await new Promise(resolve => setTimeout(resolve, 700));
        return lab.get()['fish.phase'] === phase;
    });
    await lab.page.waitForTimeout(700);
    const [rested, straight] = [await lab.screen(), await draw({ ...still, 'fish.speed': 0 }, 160, 120)];
    assert.equal(rested.countDifferences(straight), 0);
});

test('a picture paused in mid-beat is reproduced by its settings', async () => {
    await lab.set({ 'paused': false, 'fish.speed': 1 });
    await lab.page.waitForFunction(() => lab.get()['fish.phase'] > 0.1);
    await lab.set({ 'paused': true, 'fish.speed': 0.8 });
    await lab.page.evaluate(() => lab.frame());
    const [shown, values] = [await lab.screen(), await lab.get()];
    const other = await session.openBare(`${new URLSearchParams(values)}`, { width: 160, height: 120 });
    assert.equal((await other.screen()).countDifferences(shown), 0);
    await other.page.close();
});

test('the mouth stays dark where the whole skin meets at the tip of the snout', async () => {
    // Head on and lit from behind. The gape is over 0.01 units high, which is 7 pixels.
    const view = { 'camera.yaw': 90, 'camera.zoom': 8, 'light.azimuth': -90, 'fish.reflection': 0 };
    const picture = await draw({ ...side, ...view });
    assert.equal(picture.count(([red], x, y) => Math.hypot(x - 99.5, y - 99.5) < 3.5 && red > 80), 0);
});

test('after a lost context it comes back the same, with the user\'s texture', async () => {
    const own = await session.openBare('mode=fish&paused=true&fish.specular=table');
    await setTexture(own, 'fish.color', encodeImage('png', 4, 4, () => [0, 255, 0]));
    const picture = await own.picture(100);
    await own.page.evaluate(async () => {
        const canvas = lab.shadowRoot.querySelector('canvas');
        const next = type =>
            new Promise(resolve => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
        const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        control.loseContext();
        await next('webglcontextlost');
        control.restoreContext();
        await next('webglcontextrestored');
    });
    assert.equal((await own.picture(100)).countDifferences(picture), 0);
    await own.page.close();
});
