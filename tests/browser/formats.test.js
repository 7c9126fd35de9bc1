// The ways from a file or URL to a model on screen. The readers' own tests are native.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { before, test } from 'node:test';

import { gzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';

import { useBrowser } from './support/browser.js';
import { root, startServer } from './support/server.js';

const session = useBrowser();
let bare, page, files;

/** With the ambient term alone, a pixel is the base colour. */
const unlit = { 'mode': 'phong', 'phong.ka': 1, 'phong.diffuse': false, 'phong.specular': false };
const headOn = { 'camera.yaw': 0, 'camera.pitch': 0, 'camera.projection': 'orthographic' };
const [red, green, blue, noColor] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 140, 102]];

before(async () => {
    await session.start();
    bare = await session.openBare(undefined, { width: 40 });
    ({ page } = bare);
    ({ files } = session.server);
    await bare.set({ ...unlit, ...headOn });
});

/** A square of side 2 that faces the viewer, with its texture upright on it. */
const square = 'v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n';
const dressed = (library = 'part.mtl') => `mtllib ${library}\nusemtl m\n${square}`;
const textured = image => `newmtl m\nmap_Kd ${image}\n`;
const greenPaint = 'newmtl m\nKd 0 1 0\n';

function writePng(width, height, colorAt) {
    const data = Buffer.alloc(4 * width * height, 255);
    for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
    return PNG.sync.write({ width, height, data });
}
const solid = color => writePng(1, 1, () => color);
const redAtTopLeft = writePng(8, 8, (x, y) => (x < 4 && y < 4 ? red : blue));

const zip = entries => Buffer.from(zipSync(Object.fromEntries(
    Object.entries(entries).map(([name, data]) => [name, Buffer.from(data)]),
)));

/** The same square: its positions, then its texture coordinates, as a fan. */
const squareBuffer = Buffer.from(Float32Array.of(0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0, 0, 1, 1, 1, 1, 0, 0, 0).buffer);
const dataUri = bytes => `data:application/octet-stream;base64,${bytes.toString('base64')}`;

function writeGltf({ buffer = dataUri(squareBuffer), image, ...more }) {
    const accessor = { bufferView: 0, componentType: 5126, count: 4 };
    return JSON.stringify({
        asset: { version: '2.0' },
        nodes: [{ mesh: 0 }],
        meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, mode: 6, material: 0 }] }],
        accessors: [{ ...accessor, type: 'VEC3' }, { ...accessor, type: 'VEC2', byteOffset: 48 }],
        bufferViews: [{ buffer: 0, byteLength: 80 }],
        buffers: [{ uri: buffer, byteLength: 80 }],
        materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
        textures: [{ source: 0 }],
        images: [{ uri: image }],
        ...more,
    });
}

const openUrl = url => page.evaluate(url => lab.open(url), url);

async function assertShows(color, tolerance = 0) {
    const shown = (await bare.picture(40)).rgb(20, 20);
    assert.ok(shown.every((value, i) => Math.abs(value - color[i]) <= tolerance), `${shown} is not ${color}`);
}

/** `open` fails with such a message, and the model and settings stay. */
async function assertRefused(open, message) {
    const settings = await bare.get();
    const picture = await bare.picture(40);
    await assert.rejects(open, message);
    assert.deepEqual(await bare.get(), settings);
    assert.equal((await bare.picture(40)).countDifferences(picture), 0);
}

test('open() gives the figures in the file’s units, and a model with no colour gets the default', async () => {
    const { area, ...figures } = await bare.open({ 'part.obj': square });
    assert.deepEqual(figures, { triangles: 2, vertices: 4, size: [2, 2, 0], fields: [], warnings: [] });
    assert.equal(area.toFixed(4), '4.0000');
    await assertShows(noColor);
});

test('a texture stands upright in OBJ, PLY and glTF', async () => {
    const ply = 'ply\nformat ascii 1.0\ncomment TextureFile a.png\nelement vertex 4\n'
        + [...'xyzst'].map(name => `property float ${name}\n`).join('')
        + 'element face 1\nproperty list uchar int vertex_indices\nend_header\n'
        + '0 0 0 0 0\n2 0 0 1 0\n2 2 0 1 1\n0 2 0 0 1\n4 0 1 2 3\n';
    const obj = { 'part.obj': dressed(), 'part.mtl': textured('a.png') };
    for (const model of [obj, { 'part.ply': ply }, { 'part.gltf': writeGltf({ image: 'a.png' }) }]) {
        await bare.open({ ...model, 'a.png': redAtTopLeft });
        const picture = await bare.picture(40);
        assert.deepEqual([picture.rgb(14, 14), picture.rgb(26, 14), picture.rgb(14, 26)], [red, blue, blue]);
    }
});

test('each material keeps its own colour in every mode that shades', async () => {
    await bare.open({
        'part.obj': 'mtllib a.mtl\nv 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nusemtl m\nf 1 2 3\nusemtl n\nf 1 3 4\n',
        'a.mtl': 'newmtl m\nKd 1 0 0\nnewmtl n\nKd 0 1 0\n',
    });
    const modes = [{ mode: 'gooch' }, { mode: 'toon' }, { mode: 'custom' }, { ...unlit, evaluate: 'vertex' }];
    for (const settings of modes) {
        await bare.set(settings);
        const picture = await bare.picture(100);
        const [lowerRight, upperLeft] = [picture.rgb(62, 62), picture.rgb(38, 38)];
        assert.ok(lowerRight[0] > lowerRight[1] + 20 && upperLeft[1] > upperLeft[0] + 20, settings.mode);
    }
    await bare.set({ evaluate: 'pixel' });
});

test('an STL stands with its Z up', async () => {
    const stl = 'solid\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 0 2\nendloop\nendfacet\n';
    assert.deepEqual((await bare.open({ 'part.stl': `${stl}endsolid` })).size, [2, 0, 2]);
    const picture = await bare.picture(40);
    assert.deepEqual([picture.rgb(14, 26), picture.rgb(26, 14)], [noColor, [255, 255, 255]]);
});

test('text is read in UTF-8, with or without a mark, and in UTF-16 of either byte order', async () => {
    const utf16 = text => Buffer.from(`\uFEFF${text}`, 'utf16le');
    for (const encode of [text => `\uFEFF${text}`, utf16, text => utf16(text).swap16()]) {
        const model = { 'part.obj': encode(dressed('größe.mtl')), 'größe.mtl': encode(textured('图.png')) };
        assert.deepEqual((await bare.open({ ...model, '图.png': solid(green) })).warnings, []);
        await assertShows(green);
    }
});

test('side files are found whatever their folder, slashes, letter case, escapes or code page', async () => {
    const names = [[String.raw`C:\My Maps\Skin One.PNG`, 'skin one.png'], ['../maps/a%20b.png', 'a b.png'], ['file:///home/x/100%.png', '100%.png'], ['caf\u00E9.png', 'cafe\u0301.png']];
    for (const [reference, name] of names) {
        const obj = { 'part.obj': dressed(String.raw`..\x\PART.MTL`), 'part.mtl': textured(reference) };
        for (const model of [obj, { 'part.gltf': writeGltf({ image: reference }) }])
            assert.deepEqual((await bare.open({ [name]: solid(red), ...model })).warnings, [], reference);
    }
    const latin1 = Buffer.from(textured('grün.png'), 'latin1');
    await bare.open({ 'part.obj': dressed(), 'part.mtl': latin1, 'grün.png': solid(blue) });
    await assertShows(blue);
});

test('of side files with one name, the one in the named folder is used', async () => {
    const entries = { 'kit/part.obj': dressed(), 'kit/part.mtl': textured('maps\\b\\a.png') };
    Object.assign(entries, { 'kit/maps/a/a.png': solid(red), 'kit/maps/b/a.png': solid(green), 'a.png': solid(blue) });
    await bare.open({ 'kit.zip': zip(entries) });
    await assertShows(green);

    entries['kit/maps/b/a.png'] = solid([9, 9, 9]);
    const folder = Object.entries(entries).map(([path, data]) => [path, [...Buffer.from(data)]]);
    await page.evaluate(folder => lab.open(folder.map(([path, bytes]) => {
        const file = new File([Uint8Array.from(bytes)], path.split('/').pop());
        return Object.defineProperty(file, 'webkitRelativePath', { value: path });
    })), folder);
    await assertShows([9, 9, 9]);
});

test('a side file that is missing or unreadable is named, and the model opens once it is there', async () => {
    const mtl = `${greenPaint}map_Kd skin.png`;
    for (const [sideFiles, warning, color] of [
        [{}, /paint\.mtl is missing/, noColor],
        [{ 'paint.mtl': '<!DOCTYPE html>' }, /paint\.mtl.*web page/, noColor],
        [{ 'paint.mtl': mtl }, /skin\.png is missing/, green],
        [{ 'paint.mtl': mtl, 'skin.png': redAtTopLeft.subarray(0, 60) }, /skin\.png.*cut short/, green],
        [{ 'paint.mtl': mtl, 'skin.png': 'version https://git-lfs.github.com/spec/v1' }, /skin\.png.*LFS/, green],
        [{ 'paint.mtl': textured('skin.tif'), 'skin.png': solid(red) }, /skin\.tif is missing, so skin\.png/, red],
        [{ 'part.mtl': greenPaint }, /paint\.mtl is missing, so part\.mtl is used/, green],
    ]) {
        const { warnings } = await bare.open({ 'part.obj': dressed('paint.mtl'), ...sideFiles });
        assert.match(warnings.join(), warning);
        await assertShows(color);
    }
    const gltf = { 'part.gltf': writeGltf({ buffer: 'mesh%201.bin', image: dataUri(solid(blue)) }) };
    await assertRefused(() => bare.open(gltf), /part\.gltf: .*mesh 1\.bin, which is missing/);
    await bare.open({ ...gltf, 'Mesh 1.bin': squareBuffer });
    await assertShows(blue);
});

test('zips and gzip files are unpacked, one inside another too', async () => {
    const inner = zip({ '__MACOSX/._part.obj': 'junk', 'part.obj': dressed(), 'part.mtl': textured('a.png') });
    const outer = zip({ 'source/part.zip': inner, 'textures/a.png': solid(red), 'license.txt': 'Free' });
    assert.deepEqual((await bare.open({ 'download.zip': outer })).warnings, []);
    await assertShows(red);
    assert.equal((await bare.open({ 'part.obj.gz': gzipSync(Buffer.from(square)) })).triangles, 2);

    await assertRefused(() => bare.open({ 'a.zip': outer.subarray(0, -30) }), /a\.zip: .*cut short/);
    await assertRefused(() => bare.open({ 'a.zip': zip({ 'a.fbx': '', 'b.max': '' }) }), /a\.zip: no OBJ.*a\.fbx/);
    await assertRefused(() => bare.open({ 'a.zip': zip({ 'b.stl': '' }) }), /b\.stl in a\.zip: .*empty/);
});

test('the browser decodes WebP, and one that it can’t decode only warns', async () => {
    const webp = await page.evaluate(() => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 2100, height: 4 });
        Object.assign(canvas.getContext('2d'), { fillStyle: '#3366cc' }).fillRect(0, 0, 2100, 4);
        return canvas.toDataURL('image/webp', 1);
    });
    const open = image => bare.open({ 'part.gltf': writeGltf({
        image,
        textures: [{ extensions: { EXT_texture_webp: { source: 0 } } }],
        extensionsRequired: ['EXT_texture_webp'],
    }) });
    assert.deepEqual((await open(webp)).warnings, []);
    await assertShows([51, 102, 204], 2);
    assert.match((await open(webp.slice(0, 80))).warnings.join(), /texture.*not shown/);
});

test('a URL’s side files come from beside it, or from beside the file that names them', async () => {
    files.set('/models/my part.obj', dressed('paints/a #1.mtl')).set('/models/paints/a.png', solid(blue));
    files.set('/models/paints/a #1.mtl', textured(String.raw`D:\maps\a.png`));
    assert.deepEqual((await openUrl('models/my%20part.obj?v=2')).warnings, []);
    await assertShows(blue);
    assert.equal((await bare.get()).model, 'models/my%20part.obj?v=2');

    files.set('/kit', zip({ 'part.obj': dressed(), 'part.mtl': greenPaint }));
    await bare.set({ model: '/kit' });
    await assertShows(green);

    files.set('/alone.obj', dressed());
    assert.match((await openUrl('/alone.obj')).warnings.join(), /part\.mtl is missing.*404/);
});

test('a 404, a failing server, a lost connection and a blocked cross-origin fetch each say so', async (t) => {
    files.set('/broken.obj', (_request, response) => response.writeHead(503).end());
    files.set('/lost.obj', (_request, response) => response.write(square, () => response.destroy()));
    await assertRefused(() => openUrl('/gone.obj'), /gone\.obj: .*404/);
    await assertRefused(() => openUrl('/broken.obj'), /broken\.obj: .*503/);
    await assertRefused(() => openUrl('/lost.obj'), /lost\.obj: .*(connection was lost|could not reach)/);

    const other = await startServer({ files: new Map([['/closed.obj', square]]) });
    t.after(other.close);
    other.files.set('/open.obj', (_request, response) =>
        response.writeHead(200, { 'access-control-allow-origin': '*' }).end(square));
    await assertRefused(() => openUrl(`${other.origin}/closed.obj`), /closed\.obj: .*cross-origin.*CORS/);
    assert.equal((await openUrl(`${other.origin}/open.obj`)).triangles, 2);
});

test('a model from disk never fetches what it names', async () => {
    const { origin, requests } = session.server;
    files.set('/bait.bin', squareBuffer).set('/bait.png', solid(red)).set('/bait.mtl', greenPaint);
    await assert.rejects(bare.open({ 'part.gltf': writeGltf({ buffer: `${origin}/bait.bin` }) }), /bait\.bin/);
    const zipped = { 'part.zip': zip({ 'part.obj': dressed(`${origin}/bait.mtl`) }) };
    for (const model of [{ 'part.gltf': writeGltf({ image: `${origin}/bait.png` }) }, zipped])
        assert.match((await bare.open(model)).warnings.join(), /bait\.\w+ is at a web address/);
    assert.deepEqual(requests.filter(name => name.includes('bait')), []);
});

test('progress names its stages, a signal cancels, and a later open replaces an earlier one', async () => {
    files.set('/stalled.obj', (_request, response) => response.write('# '));
    await assertRefused(() => page.evaluate(() => {
        const control = new AbortController();
        const onProgress = ({ detail }) => detail.stage === 'Downloading' && control.abort();
        lab.addEventListener('progress', onProgress, { signal: control.signal });
        return lab.open('/stalled.obj', { signal: control.signal });
    }), /AbortError/);

    const { outcomes, stages } = await page.evaluate(async (square) => {
        const stages = new Set();
        lab.addEventListener('progress', ({ detail }) => stages.add(detail.stage));
        const opens = [lab.open('/stalled.obj'), lab.open([new File([square], 'later.obj')])];
        const outcomes = await Promise.all(opens.map(open => open.then(({ triangles }) => triangles, e => e.name)));
        return { outcomes, stages: [...stages] };
    }, square);
    assert.deepEqual(outcomes, ['AbortError', 2]);
    assert.ok(stages.includes('Reading') && stages.includes('Computing normals'), `${stages}`);
});

test('input over a limit is refused with the limit’s number', async () => {
    await assertRefused(() => page.evaluate(() => {
        const mebibyte = new Blob([new Uint8Array(1 << 20)]);
        return lab.open([new File(Array(501).fill(mebibyte), 'huge.stl')]);
    }), /huge\.stl: .*500 MiB/);

    files.set('/huge.ply', (_request, response) => response.writeHead(200, { 'content-length': 6e8 }).write('ply'));
    await assertRefused(() => openUrl('/huge.ply'), /huge\.ply: .*500 MiB/);

    // Deflate can shrink data a thousandfold, so this is room enough for the size that it claims.
    const bomb = zip({ 'part.obj': randomBytes(6e5) });
    const unpackedSize = bomb.lastIndexOf('PK\x01\x02') + 24;
    bomb.writeUInt32LE(6e8, unpackedSize);
    await assertRefused(() => bare.open({ 'bomb.zip': bomb }), /bomb\.zip: .*unpacked.*500 MiB/);

    // 4,001 copies of a fan of 3,000 triangles.
    const copies = writeGltf({
        nodes: Array(4001).fill({ mesh: 0 }),
        accessors: Array(2).fill({ bufferView: 0, componentType: 5120, count: 3002, type: 'VEC3' }),
        bufferViews: [{ buffer: 0, byteLength: 9006 }],
        buffers: [{ uri: dataUri(Buffer.alloc(9006, 'abcd')), byteLength: 9006 }],
    });
    await assertRefused(() => bare.open({ 'forest.gltf': copies }), /forest\.gltf: .*12 million triangles/);
});

test('a texture over the limit is left out, and one too large for the device is scaled down', async () => {
    const open = image => bare.open({ 'part.obj': dressed(), 'part.mtl': textured('a.png'), 'a.png': image });
    const huge = solid(red);
    for (const offset of [16, 20]) huge.writeUInt32BE(9000, offset);
    assert.match((await open(huge)).warnings.join(), /a\.png.*9000 × 9000.*64 megapixels/);
    assert.match((await open(writePng(40000, 1, () => blue))).warnings.join(), /a\.png was scaled down from 40000/);
    await assertShows(blue);
});

test('running out of memory says so, and the next file opens', async (t) => {
    const stingy = 'WebAssembly.Memory.prototype.grow = () => { throw new RangeError("No more"); };';
    files.set('/site/worker.js', stingy + await readFile(path.join(root, 'dist/worker.js'), 'utf8'));
    t.after(() => files.delete('/site/worker.js'));
    const starved = await session.openBare(undefined, { width: 40 });
    const large = starved.page.evaluate(square => lab.open([new File([square.repeat(3e5)], 'large.obj')]), square);
    await assert.rejects(large, /large\.obj: ran out of memory/);
    assert.equal((await starved.get()).model, 'cube');
    assert.equal((await starved.open({ 'part.obj': square })).triangles, 2);
});
