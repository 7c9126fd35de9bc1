import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { encodeImage, setTexture } from './support/images.js';
import { root } from './support/server.js';

const session = useBrowser();
/** A tube of radius 0.4 from the side. In a picture 200 pixels square, a scene unit is 90 pixels. */
const tube = {
    'mode': 'fish',
    'paused': true,
    'antialias': false,
    'fish.floor': false,
    'fish.speed': 0,
    'fish.reflection': 0,
    'fish.exponent': 256,
    'fish.profile': '2,2;2,2;2,2;2,2',
    'camera.projection': 'orthographic',
    'camera.yaw': 0,
    'camera.pitch': 0,
};

let lab;
before(async () => {
    await session.start();
    lab = await session.openBare('mode=fish&paused=true');
});

async function draw(settings) {
    await lab.reset({ ...tube, ...settings });
    return lab.picture();
}

const grey = (width, height, level) => encodeImage('png', width, height, (u, v) => Array(3).fill(level(u, v)));
const assertNear = (actual, expected, tolerance) =>
    assert.ok(actual.every((value, i) => Math.abs(value - expected[i]) <= tolerance), `${actual} is not ${expected}`);
const lightFrom = (azimuth, elevation) => ({ 'light.azimuth': azimuth, 'light.elevation': elevation });

test('every pixel of a smooth grey tube is the equation', async () => {
    await setTexture(lab, 'fish.color', grey(1, 1, () => 102));
    const picture = await draw({ 'fish.bump': 0, 'fish.exponent': 10, ...lightFrom(0, 50) });
    for (let y = 67; y < 133; y++) {
        // The normal's angle above the horizon; l is at 50° and h at 25°.
        const angle = Math.asin((99.5 - y) / 36);
        const [NoL, NoH] = [50, 25].map(degrees => Math.cos(angle - degrees * Math.PI / 180));
        const level = 255 * (0.7 * 0.4 + (NoL > 0 ? 0.6 * 0.4 * NoL + 0.5 * NoH ** 10 : 0));
        for (let x = 20; x < 180; x++) assertNear(picture.rgb(x, y), [level, level, level], 2);
    }
});

test('there is no seam where the flanks meet, along the back or the belly', async () => {
    await setTexture(lab, 'fish.color', grey(1, 1, () => 102));
    for (const pitch of [90, -90]) {
        const picture = await draw({ 'camera.pitch': pitch, 'fish.bump': 0, ...lightFrom(0, pitch / 3) });
        for (let y = 92; y < 108; y++) {
            // The normal leans toward +Z by this angle, and l by 60°.
            const angle = Math.asin(Math.sign(pitch) * (y - 99.5) / 36);
            const level = 255 * 0.4 * (0.7 + 0.6 * Math.cos(angle - Math.PI / 3));
            assertNear(picture.rgb(100, y), [level, level, level], 2);
        }
    }
});

test('a ramp height field gives the normal worked out by hand', async () => {
    // 0.25 radii of relief over a twentieth of 10 radii: a slope of 1/2, rising toward the snout.
    await setTexture(lab, 'fish.height', grey(340, 2, u => 255 * Math.min(Math.max(0.5 + 20 * (u - 0.5), 0), 1)));
    for (const [yaw, bump, slope] of [[0, 1, 0.5], [180, 1, -0.5], [0, 2, 1]]) {
        await lab.reset({ ...tube, 'camera.yaw': yaw, 'camera.zoom': 4, 'fish.bump': bump });
        const { normal } = await lab.page.evaluate(() => lab.probe(0.5, 0.5));
        assertNear(normal, [-slope, 0, 1].map(value => value / Math.hypot(slope, 1)), 0.01);
    }
});

/** The red of the pixels to the right, left, top and bottom of the centre. */
const ring = (picture, reach) =>
    [[reach, 0], [-reach, 0], [0, -reach], [0, reach]].map(([x, y]) => picture.rgb(100 + x, 100 + y)[0]);

test('a bump lights up on the side that faces the light, on both flanks', async () => {
    await setTexture(lab, 'fish.color', grey(1, 1, () => 128));
    const hill = (u, v) => 255 * Math.exp(-(((u - 0.5) * 10) ** 2 + ((v - 0.5) * 7.5) ** 2) / 0.16);
    await setTexture(lab, 'fish.height', grey(200, 150, hill));
    for (const yaw of [0, 180]) {
        for (const [facing, [azimuth, elevation]] of [[60, 0], [-60, 0], [0, 60], [0, -60]].entries()) {
            const view = { 'camera.yaw': yaw, ...lightFrom((yaw + azimuth + 180) % 360 - 180, elevation) };
            const [bumped, smooth] = [ring(await draw(view), 5), ring(await draw({ ...view, 'fish.bump': 0 }), 5)];
            assert.ok(bumped[facing] > smooth[facing] + 10, `yaw ${yaw}, side ${facing}`);
            assert.ok(bumped[facing ^ 1] < smooth[facing ^ 1] - 10, `yaw ${yaw}, side ${facing}`);
        }
    }
});

test('a bump lights up on the side that faces the light, on the floor', async () => {
    // A cone: its normals lean away from the image's centre, green toward the top.
    await setTexture(lab, 'floor.normal', encodeImage('png', 64, 64, (u, v) => {
        const reach = Math.hypot(u - 0.5, v - 0.5);
        return [0.6 * (u - 0.5) / reach, 0.6 * (0.5 - v) / reach, 0.8].map(value => 127.5 * (value + 1));
    }));
    // From above, +X is to the right and −Z is up.
    for (const [facing, azimuth] of [90, -90, 180, 0].entries()) {
        const picture = await draw({ 'camera.pitch': 90, 'fish.floor': true, 'fish.x': 4, ...lightFrom(azimuth, 30) });
        const levels = ring(picture, 40);
        levels.forEach((level, i) => assert.ok(i === facing || levels[facing] > level + 60, `${levels}`));
    }
});

test('each format lands upright, with the snout at its right, on both flanks', async () => {
    const quarters = shift => (u, v) => [u > 0.5 ? 200 : 0, v < 0.5 ? 200 : 0, shift];
    const files = ['png', 'bmp', 'tga', 'rgb']
        .map((format, i) => [format, encodeImage(format, 16, 16, quarters(40 * i))]);
    files.push(['jpg', Buffer.from(await lab.page.evaluate(async (png) => {
        const canvas = new OffscreenCanvas(16, 16);
        canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
        const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 1 });
        return [...new Uint8Array(await jpeg.arrayBuffer())];
    }, [...encodeImage('png', 16, 16, quarters(160))]))]);

    for (const [i, [format, bytes]] of files.entries()) {
        await setTexture(lab, 'fish.color', bytes, `skin.${format}`);
        for (const yaw of [0, 180]) {
            // Lit from behind, only the ambient term shows.
            const picture = await draw({ 'camera.yaw': yaw, 'fish.bump': 0, ...lightFrom(180 - yaw, 0) });
            const snout = yaw ? 50 : 150;
            assertNear(picture.rgb(snout, 80), [140, 140, 28 * i], 3);
            assertNear(picture.rgb(200 - snout, 120), [0, 0, 28 * i], 3);
        }
    }
});

test('alpha cuts the fish', async () => {
    await setTexture(lab, 'fish.color', encodeImage('png', 16, 1, u => [255, 0, 0, u < 0.5 ? 0 : 255]));
    const picture = await draw({});
    assert.deepEqual(picture.rgb(60, 100), [0x1d, 0x6a, 0x8a]);
    assert.ok(picture.rgb(140, 100)[0] > 170);
    assert.equal(await lab.page.evaluate(() => lab.probe(0.3, 0.5)), null);
});

test('a damaged or oversized image is refused by name, and the old texture stays', async () => {
    const picture = await draw({});
    const blue = format => encodeImage(format, 16, 16, () => [0, 0, 255]);
    for (const format of ['png', 'bmp', 'tga', 'rgb']) {
        const cut = blue(format).subarray(0, -40);
        await assert.rejects(setTexture(lab, 'fish.color', cut, `cut.${format}`), new RegExp(`cut\\.${format}: `));
    }
    const huge = blue('bmp');
    for (const at of [18, 22]) huge.writeUInt32LE(10000, at);
    await assert.rejects(setTexture(lab, 'fish.color', huge, 'huge.bmp'), /huge\.bmp: .*64 megapixels/);
    await assert.rejects(setTexture(lab, 'fish.color', 'Not an image', 'notes.png'), /notes\.png: /);
    await assert.rejects(setTexture(lab, 'fish.colour', blue('png')), /fish\.colour .*fish\.color/);
    assert.equal((await lab.picture()).countDifferences(picture), 0);
});

test('the images are fetched on first use, a failure can be retried, and an earlier setTexture stays', async () => {
    const { files, requests } = session.server;
    const folder = path.join(root, 'dist/fish');
    assert.ok(readdirSync(folder).reduce((sum, name) => sum + statSync(path.join(folder, name)).size, 0) < 400e3);

    requests.length = 0;
    const fresh = await session.openBare();
    await setTexture(fresh, 'fish.color', grey(1, 1, () => 200));
    assert.deepEqual(requests.filter(name => name.includes('/fish/')), []);

    files.set('/site/fish/dunes.jpg', (_, response) => response.writeHead(503).end());
    await assert.rejects(fresh.set(tube), /dunes\.jpg.*503/);
    assert.equal((await fresh.get()).mode, 'phong');
    files.delete('/site/fish/dunes.jpg');
    await fresh.set({ ...tube, ...lightFrom(180, 0), 'fish.bump': 0 });
    assertNear((await fresh.picture()).rgb(100, 100), [140, 140, 140], 1);
});
