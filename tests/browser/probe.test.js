import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import {
    add,
    cel,
    dot,
    gooch,
    hitSphere,
    largestDifference,
    parseColor,
    phong,
    scale,
    shine,
    toBytes,
} from './support/equations.js';
import { encodeImage } from './support/images.js';

const session = useBrowser();
const [width, height] = [160, 120];
let bare;

before(async () => {
    await session.start();
    bare = await session.openBare('model=sphere&mode=phong', { width, height });
});

/** Pixels in the highlight, in the half-light and on the unlit side of the sphere. */
const pixels = [[98, 42], [94, 45], [80, 60], [110, 70], [60, 40], [55, 85], [80, 100]];

/** The readings at the centres of some pixels. */
function probe(places = pixels) {
    return bare.page.evaluate(
        places => Promise.all(places.map(([x, y]) => lab.probe(x, y))),
        places.map(([x, y]) => [(x + 0.5) / width, (y + 0.5) / height]),
    );
}

async function show(settings) {
    await bare.reset({ 'model': 'sphere', 'antialias': false, 'gooch.silhouette': 'none', ...settings });
    return { settings: await bare.get(), picture: await bare.picture(width, height) };
}

function assertNear(actual, expected, tolerance, what) {
    const [a, b] = [[actual].flat(), [expected].flat()];
    assert.ok(a.length === b.length && largestDifference(a, b) <= tolerance, `${what}: ${a}, not ${b}`);
}

/** One step for the GPU's rounding, and one for its interpolation. */
function assertIsPixel(reading, picture, [x, y], what) {
    assertNear(toBytes(reading.color), picture.rgb(x, y), 2, `${what}: the total at ${x}, ${y}`);
}

/** Every pixel of a coarse grid that shows a surface, with its reading. */
async function probeGrid(step = 9) {
    const places = [];
    for (let y = 4; y < height; y += step) for (let x = 4; x < width; x += step) places.push([x, y]);
    const readings = await probe(places);
    return readings.map((reading, index) => ({ reading, place: places[index] })).filter(hit => hit.reading);
}

test('Phong’s vectors and terms on a sphere are those of the equation, and their sum is the pixel', async () => {
    const cases = [
        {},
        { 'camera.projection': 'orthographic', 'light.kind': 'directional', 'phong.blinn': true, 'color': '#4080c0' },
        { 'phong.ambient': false, 'phong.kd': 1, 'phong.ks': 1, 'phong.exponent': 8, 'camera.panX': 0.05 },
    ];
    for (const changes of cases) {
        const { settings, picture } = await show({ mode: 'phong', ...changes });
        const c = parseColor(changes.color ?? '#ff8c66');
        for (const [index, reading] of (await probe()).entries()) {
            const point = hitSphere(settings, width, height, ...pixels[index]);
            // The sphere's facets lie up to 0.001 inside it.
            assertNear(reading.position, add(point.n, [0, 0, -4]), 0.003, 'position');
            assertNear(reading.normal, point.n, 0.003, 'normal');
            assertNear(reading.light, point.l, 0.002, 'light');
            assertNear(reading.view, point.v, 0.002, 'view');
            const { ambient, diffuse, specular } = reading.terms;
            assertNear(ambient, scale(c, settings['phong.ambient'] ? settings['phong.ka'] : 0), 1e-6, 'ambient');
            assertNear(diffuse, scale(c, settings['phong.kd'] * Math.max(dot(point.n, point.l), 0)), 0.003, 'diffuse');
            assertNear(specular, scale([1, 1, 1], settings['phong.ks'] * shine(settings, point)), 0.005, 'specular');
            assertNear(toBytes(reading.color), toBytes(add(ambient, diffuse, specular)), 0.01, 'the sum');
            assertNear(toBytes(reading.color), toBytes(phong(settings, point)), 1, 'the equation');
            assertIsPixel(reading, picture, pixels[index], 'Phong');
        }
    }
});

test('Gooch’s terms are those of the equation, swapped or on the threshold silhouette', async () => {
    for (const changes of [{}, { 'gooch.swap': true }, { 'gooch.silhouette': 'threshold', 'gooch.epsilon': 0.7 }]) {
        const { settings, picture } = await show({ mode: 'gooch', ...changes });
        const readings = await probe();
        for (const [index, reading] of readings.entries()) {
            const point = hitSphere(settings, width, height, ...pixels[index]);
            assertNear(reading.terms.t, (1 + dot(point.n, point.l)) / 2, 0.002, 't');
            assertNear(reading.terms.cool, [0.25, 0.25 * 140 / 255, 0.55 + 0.25 * 0.4], 1e-6, 'cool');
            assertNear(reading.terms.warm, [0.8, 0.3 + 0.5 * 140 / 255, 0.5 * 0.4], 1e-6, 'warm');
            assertNear(toBytes(reading.color), toBytes(gooch(settings, point)), 1, 'the equation');
            assertIsPixel(reading, picture, pixels[index], 'Gooch');
        }
        assert.equal(readings.some(({ terms }) => terms.silhouette === 1), 'gooch.epsilon' in changes);
    }
});

test('per vertex, the total blends the corners’ colours, and misses a highlight inside a face', async () => {
    const shiny = { 'model': 'cube', 'evaluate': 'vertex', 'light.azimuth': 0, 'light.elevation': 0, 'camera.yaw': 8 };
    for (const mode of ['gooch', 'phong']) {
        const { picture } = await show({ mode, ...shiny, 'camera.pitch': 0, 'gooch.silhouette': 'threshold' });
        const hits = await probeGrid();
        assert.ok(hits.length > 40);
        for (const { reading, place } of hits) {
            const { weights, color1, color2, color3 } = reading.details;
            assertNear(weights[0] + weights[1] + weights[2], 1, 1e-5, 'the weights');
            const blend = add(...[color1, color2, color3].map((color, corner) => scale(color, weights[corner])));
            assertNear(reading.color, blend, 1e-5, 'the blend');
            assertIsPixel(reading, picture, place, mode);
        }
        assert.ok(hits.some(({ reading }) => reading.details.perPixel[2] - reading.color[2] > 0.2));
    }
});

test('toon reports its band, its depth, and the Laplacian and edge distance that make the outline', async () => {
    const inPixels = { 'toon.scale': false, 'camera.projection': 'orthographic' };
    const { settings, picture } = await show({ mode: 'toon', ...inPixels });
    const depthAt = (x, y) => hitSphere(settings, width, height, x, y)?.depth ?? 1;
    const laplacianAt = (x, y) =>
        [-1, 0, 1].flatMap(dx => [-1, 0, 1].map(dy => depthAt(x + dx, y + dy) - depthAt(x, y))).reduce((a, b) => a + b);
    for (const [index, reading] of (await probe()).entries()) {
        const point = hitSphere(settings, width, height, ...pixels[index]);
        assert.equal(reading.terms.band, Math.ceil(3 * Math.max(dot(point.n, point.l), 0)));
        assertNear(reading.terms.depth, point.depth, 0.001, 'depth');
        assertNear(toBytes(reading.color), toBytes(cel(settings, point)), 1, 'the equation');
    }

    // The sphere's radius is 54 pixels, so its last pixel on this row is 133.
    const row = [133, 132, 131, 130, 129, 126].map(x => [x, 60]);
    const readings = await probe(row);
    assertNear(readings[0].terms.laplacian, laplacianAt(133, 60), 0.02, 'the Laplacian at the rim');
    const edge = Math.min(...row.filter((_, index) => readings[index].terms.laplacian >= 0.015).map(([x]) => x));
    for (const [index, reading] of readings.entries()) {
        const distance = Math.max(edge - row[index][0], 0);
        assertNear(reading.terms.edgeDistance, distance, 0.01, 'the distance');
        assertNear(reading.terms.fade, Math.min(Math.max((distance - 1.5) / 3, 0), 1), 0.01, 'the fade');
        assertIsPixel(reading, picture, row[index], 'toon');
    }
    assert.ok(readings.some(({ terms }) => terms.fade > 0 && terms.fade < 1));
});

test('the equation’s total, its clamping and its smoothing add up to the pixel', async () => {
    const bright = { 'mode': 'toon', 'antialias': true, 'color': '#ffffff', 'phong.ks': 1, 'phong.exponent': 4 };
    const { picture } = await show(bright);
    const row = Array.from({ length: 52 }, (_, index) => [82 + index, 42]);
    const readings = (await probe(row)).filter(reading => reading?.terms.fade !== undefined);
    for (const [index, { terms, details, color }] of readings.entries()) {
        assertNear(terms.total, scale(add(terms.diffuse, terms.highlight), terms.fade), 1e-5, 'the equation');
        assertNear(add(terms.total, details.clamping), toBytes(terms.total).map(byte => byte / 255), 1e-5, 'clamped');
        assertNear(add(terms.total, details.clamping, details.smoothing), color, 1e-5, 'the sum');
        assertNear(toBytes(color), picture.rgb(...row[index]), 1.01, 'the pixel');
    }
    for (const change of ['clamping', 'smoothing'])
        assert.ok(readings.some(({ details }) => details[change][0]), change);
    assert.ok(readings.some(({ terms }) => terms.fade > 0 && terms.fade < 1));
});

test('a built-in shader that the driver refuses is reported, with its log', async () => {
    const broken = await session.openBare('model=cube&mode=phong', { width: 40 });
    await broken.page.evaluate(() => {
        const { shaderSource } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
            shaderSource.call(this, shader, text.replace('mix(cool, warm', 'mix(chilly, warm'));
        };
    });
    await broken.set({ mode: 'gooch' });
    const log = /graphics driver refused .*gooch.glsl.*chilly/s;
    await broken.page.getByText(log).waitFor();
    await assert.rejects(broken.picture(20), log);
    await assert.rejects(broken.page.evaluate(() => lab.probe(0.5, 0.5)), log);
    await broken.page.close();
    session.problems.length = 0; // WebGL has rightly complained.
});

test('the total is the pixel on the teapot in the other modes, and on each side of a divider', async () => {
    const source = 'vec3 shade(Surface s) { return abs(s.normal) * s.color.r + 0.1 * fract(gl_FragCoord.x / 8.0); }';
    const cases = [
        { mode: 'toon', antialias: true },
        { 'mode': 'toon', 'toon.view': 'plain' },
        { 'mode': 'custom', 'custom.source': source },
        { mode: 'phong', compare: 'gooch' },
        { 'mode': 'lines', 'lines.color': '#336699', 'lines.creaseColor': '#336699', 'background': '#336699' },
    ];
    for (const changes of cases) {
        const { picture } = await show({ 'model': 'teapot', 'camera.zoom': 1.3, ...changes });
        const hits = await probeGrid(17);
        assert.ok(hits.length > 12);
        for (const { reading, place } of hits) {
            assert.equal(reading.mode, changes.compare && place[0] >= width / 2 ? changes.compare : changes.mode);
            assertIsPixel(reading, picture, place, JSON.stringify(changes));
        }
    }
});

test('a textured face, seen from behind, reads its texel and its flipped normal', async () => {
    await bare.open({
        'sheet.obj': 'mtllib sheet.mtl\nusemtl a\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n'
            + 'vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n',
        'sheet.mtl': 'newmtl a\nKd 1 1 1\nmap_Kd sheet.png\n',
        'sheet.png': encodeImage('png', 8, 1, u => (u < 0.5 ? [255, 0, 0] : [0, 0, 255])),
    });
    for (const evaluate of ['pixel', 'vertex']) {
        await bare.reset({ 'model': 'file', 'mode': 'phong', evaluate, 'camera.yaw': 180, 'camera.pitch': 0 });
        const picture = await bare.picture(width, height);
        const places = [[62, 60], [98, 60]];
        const readings = await probe(places);
        assertNear(readings.map(({ details }) => details.base).flat(), [0, 0, 1, 1, 0, 0], 0.005, 'base colours');
        for (const [index, reading] of readings.entries()) {
            assertNear(reading.normal, [0, 0, 1], 0.001, 'normal');
            assertIsPixel(reading, picture, places[index], evaluate);
        }
    }
});

test('on the fish, the normal is the map’s in a frame of unit axes, and the total is the pixel', async () => {
    const { picture } = await show({ mode: 'fish', paused: true });
    const places = [[80, 60], [92, 56], [70, 64], [30, 112]];
    const readings = await probe(places);
    for (const [index, reading] of readings.entries()) {
        const { tangent, binormal, geometricNormal, tangentNormal } = reading.details;
        const bumped = add(...[tangent, binormal, geometricNormal].map((axis, i) => scale(axis, tangentNormal[i])));
        assertNear(reading.normal, bumped, 0.02, 'the bumped normal');
        // The probe lays the skin flat, so it chooses among the mipmaps a little differently.
        assertNear(toBytes(reading.color), picture.rgb(...places[index]), 6, 'the total');
    }
    assert.deepEqual(readings.map(({ terms }) => 'specular' in terms), [true, true, true, false]);
});

test('the background and a hole give null, and a bad place is refused', async () => {
    await show({ 'model': 'torus', 'camera.yaw': 0, 'camera.pitch': 0 });
    const places = [[2, 2], [80, 60], [-0.5, -0.5], [width - 0.5, height - 0.5]];
    assert.deepEqual(await probe(places), [null, null, null, null]);
    for (const place of [[-0.1, 0.5], [0.5, 1.5], [NaN, 0], ['0.5', 0.5], []])
        await assert.rejects(bare.page.evaluate(place => lab.probe(...place), place), /a number from 0 to 1/);
});

test('probing leaves the canvas as it is, and able to change', async () => {
    for (const mode of ['toon', 'custom']) {
        await show({ mode });
        await bare.page.evaluate(() => lab.frame());
        const earlier = await bare.screen();
        await probe([[80, 60]]);
        assert.equal((await bare.screen()).countDifferences(earlier), 0);
        await bare.page.evaluate(() => lab.set({ background: '#00ff00' }).then(() => lab.frame()));
        assert.deepEqual((await bare.screen()).rgb(1, 1), [0, 255, 0]);
    }
});
