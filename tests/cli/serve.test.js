import assert from 'node:assert/strict';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { useBrowser } from '../browser/support/browser.js';
import { root } from '../browser/support/server.js';
import { makeFolder, startCommand } from './support.js';

const session = useBrowser();
const start = (t, folder, ...args) => startCommand(t, ['node', path.join(root, 'cli/shadelab.js'), ...args], folder);
const square = 'v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nusemtl paint\nf 1/1 2/1 3/1 4/1\n';
/** One green pixel. */
const tga = Buffer.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 0, 200, 0);

async function assertServes(server, expected) {
    for (const [name, text] of Object.entries(expected)) {
        const response = await server.get(`/model/${name}`);
        assert.deepEqual([name, response.status === 200 ? response.text : response.status], [name, text]);
    }
}

test('the printed address opens the model in its own colours, however its side files are spelt', async (t) => {
    const folder = makeFolder(t, {
        'my parts/Part #1 (50%).obj': `mtllib C:\\Users\\me\\My Paint.MTL\n${square}`,
        'my parts/materials/my paint.mtl': 'newmtl paint\nmap_Kd -s 1 1 1 ..\\Maps\\Grün A.TGA # baked\n',
        'my parts/textures/grün a.tga': tga,
    });
    const { url } = await start(t, folder, 'my parts/Part #1 (50%).obj');
    const page = await session.newPage();
    await page.goto(`${url}&mode=phong&phong.ka=1&phong.diffuse=false&phong.specular=false`);
    const [pixel, notices] = await page.evaluate(async () => {
        await lab.ready;
        const image = await createImageBitmap(await lab.exportImage({ width: 9, height: 9 }));
        const context = new OffscreenCanvas(9, 9).getContext('2d');
        context.drawImage(image, 0, 0);
        return [[...context.getImageData(4, 4, 1, 1).data], lab.shadowRoot.querySelectorAll('.notice').length];
    });
    assert.deepEqual([pixel, notices], [[0, 200, 0, 255], 0]);
    await page.close();
});

test('only the site and the files that the model names are served', async (t) => {
    const maps = ['wood.png', '../outside.png', '.hidden.png', 'link.png'];
    const folder = makeFolder(t, {
        'outside.png': 'private',
        'in/a.obj': `mtllib a.mtl b.mtl\n${maps.map(name => square.replace('paint', name)).join('')}`,
        'in/a.mtl': maps.map(name => `newmtl ${name}\nmap_Kd ${name}\n`).join(''),
        'in/b.mtl': '# map_Kd other.png',
        'in/wood.png': 'wood',
        'in/other.png': 'private',
        'in/.hidden.png': 'private',
    });
    symlinkSync('../outside.png', path.join(folder, 'in/link.png'));
    const server = await start(t, folder, 'in/a.obj');
    await assertServes(server, { 'wood.png': 'wood', 'b.mtl': '# map_Kd other.png' });
    const refused = [
        '',
        'other.png',
        '.hidden.png',
        'link.png',
        'outside.png',
        '../outside.png',
        '..%2foutside.png',
        '%2e%2e/outside.png',
        '..%5coutside.png',
        '%00',
        '%',
    ];
    await assertServes(server, Object.fromEntries(refused.map(name => [name, 404])));
    for (const name of ['/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/a.obj'])
        assert.equal((await server.get(name)).status, 404, name);

    assert.equal((await server.get('/viewer.wasm')).headers['content-type'], 'application/wasm');
    assert.equal((await server.get('/model/a.obj')).headers['access-control-allow-origin'], undefined);
    assert.equal((await server.get('/model/a.obj', { headers: { host: 'localhost.example' } })).status, 403);
    assert.equal((await server.get('/', { headers: { host: 'localhost:8000' } })).status, 200);
    assert.equal((await server.get('/', { method: 'PUT' })).status, 405);
    assert.equal(await server.interrupt(), 0);
    assert.match(await server.errors, /outside\.png" is not in the model's folder/);
});

test('side files are found for glTF, GLB, gzip, UTF-16 and a renamed library', async (t) => {
    const data = '000100010001';
    const json = JSON.stringify({
        asset: { version: '2.0' },
        nodes: [{ mesh: 0 }],
        meshes: [{ primitives: [0, 1].map(material => ({ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material })) }],
        accessors: ['VEC3', 'VEC2'].map(type => ({ bufferView: 0, componentType: 5121, count: 3, type })),
        bufferViews: [{ buffer: 0, byteLength: data.length }],
        buffers: [{ uri: 'my%20data.bin', byteLength: data.length }],
        materials: [0, 1].map(index => ({ pbrMetallicRoughness: { baseColorTexture: { index } } })),
        textures: [{ source: 0 }, { source: 1 }],
        images: [{ uri: 'a/t.png' }, { uri: 'B/T.png' }],
    });
    const header = Buffer.from('glTF\x02\0\0\0\0\0\0\0\0\0\0\0JSON', 'latin1');
    header.writeUInt32LE(header.length + json.length, 8);
    header.writeUInt32LE(json.length, 12);
    const folder = makeFolder(t, {
        'scene.gltf': json,
        'scene.glb': Buffer.concat([header, Buffer.from(json)]),
        'my data.bin': data,
        'a/t.png': 'first',
        'b/t.png': 'second',
        'wide.obj': Buffer.from(`\uFEFFmtllib "new.mtl"\r\n${square}`, 'utf16le'),
        'packed.obj.gz': gzipSync(`MTLLIB \\\r  new.mtl\r${square.replaceAll('\n', '\r')}`),
        'new.obj': `mtllib old.mtl\n${square}`,
        'new.mtl': 'paint',
    });
    const gltf = { 'my%20data.bin': data, 'a/t.png': 'first', 'B/T.png': 'second', 'new.mtl': 404 };
    for (const [model, expected] of Object.entries({
        'scene.gltf': gltf,
        'scene.glb': gltf,
        'wide.obj': { 'new.mtl': 'paint' },
        'packed.obj.gz': { 'new.mtl': 'paint' },
        'new.obj': { 'old.mtl': 'paint' },
    })) await assertServes(await start(t, folder, model), expected);
});

test('a reload sees edits, and the side files that they name', async (t) => {
    const folder = makeFolder(t, { 'a.obj': `mtllib one.mtl\n${square}`, 'one.mtl': '1', 'two.mtl': '2' });
    const server = await start(t, folder, 'a.obj');
    await assertServes(server, { 'one.mtl': '1', 'two.mtl': 404 });
    writeFileSync(path.join(folder, 'a.obj'), `mtllib two.mtl\n${square}`);
    await assertServes(server, { 'a.obj': `mtllib two.mtl\n${square}`, 'one.mtl': 404, 'two.mtl': '2' });
    rmSync(path.join(folder, 'a.obj'));
    await assertServes(server, { 'a.obj': 404, 'two.mtl': 404 });
});

test('bad arguments get a message and a failing status', async (t) => {
    const folder = makeFolder(t);
    const { port } = new URL((await start(t, folder)).url);
    for (const [args, message] of [
        [['absent.obj'], /absent\.obj: there is no such file/],
        [['.'], /is a folder/],
        [['a.obj', 'a.mtl'], /name one model/],
        [['--port', 'many'], /--port takes a number/],
        [['--port', port], /it is in use/],
        [['--colour'], /--colour/],
        [['a.obj', '-o', 'a.svg'], /"shadelab render"/],
    ]) await assert.rejects(start(t, folder, ...args), { message, status: 1 });
});

test('scripts/serve takes paths from the folder that it is called in', async (t) => {
    const folder = makeFolder(t);
    const starting = startCommand(t, [path.join(root, 'scripts/serve'), 'absent.obj'], folder);
    await assert.rejects(starting, error => error.message.includes(path.join(path.basename(folder), 'absent.obj')));
});
