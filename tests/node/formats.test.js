// Formats that need a decoder or a container, opened by the importer that the page's workers run.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import draco3d from 'draco3d';

import { info, render } from '../../cli/node.js';
import { chequer } from '../browser/support/samples.js';
import { Svg } from '../browser/support/svg.js';
import { assertNear, makeFolder } from '../cli/support.js';
import { StepWriter, writeIgesRectangle } from './support/cad.js';
import {
    boxFaces,
    boxTriangles,
    listCorners,
    write3mf,
    writeBoxObj,
    writeBoxObject,
    writeBoxStl,
    writeModelPart,
    zip,
} from './support/models.js';

/** Its area is 2·(2·3 + 3·5 + 5·2) = 62. */
const size = [2, 3, 5];
const place = (t, name, data) => path.join(makeFolder(t, { [name]: data }), name);
const open = (t, name, data) => info(place(t, name, data));
const draw = async (t, name, data, settings) =>
    new Svg(`${await render(place(t, name, data), { settings: { mode: 'lines', ...settings } })}`);
const listFills = async (t, name, data) =>
    [...(await draw(t, name, data, { 'export.fill': 'flat' })).text.matchAll(/<path fill="(#\w+)"/g)].map(
        match => match[1],
    );

function assertBox(facts, scale = 1, tolerance = 1e-4) {
    assert.deepEqual([facts.triangles, facts.vertices, facts.warnings], [12, 8, []]);
    assertNear([...facts.size.map(side => side / scale), facts.area / scale ** 2], [...size, 62], tolerance);
}

function writeStep(add, prefix) {
    const writer = new StepWriter();
    return writer.write([add(writer)].flat(), prefix);
}

const stepBox = writeStep(step => step.addBox('block', size));

test('a STEP file is measured in millimetres, whatever its unit, name, line ends or packing', async (t) => {
    assertBox(await open(t, 'a.step', stepBox));
    assertBox(
        await open(
            t,
            'a.STP',
            writeStep(step => step.addBox('block', size), 'CENTI'),
        ),
        10,
    );
    assertBox(await open(t, 'download', `\uFEFF${stepBox.replaceAll('\n', '\r\n')}`));
    assertBox(await open(t, 'a.stpz', gzipSync(stepBox)));
});

test('each solid of a STEP file is a part', async (t) => {
    const kit = writeStep(step => [step.addBox('block', size, [10, 0, 0]), step.addCylinder('pin', 4, 6)]);
    const { parts, area } = await open(t, 'a.step', kit);
    // A circle's chords fall short of it by 0.12 % of its radius.
    assertNear(
        parts.flatMap(part => [...part.size, ...part.center]),
        [...size, 11, 1.5, 2.5, 8, 8, 6, 0, 0, 3],
        0.01,
    );
    assertNear(area, 62 + 2 * Math.PI * 4 * (4 + 6), 0.5);
    assert.equal(new Set(parts.map(part => part.id)).size, 2);
});

test('a STEP solid without a name takes that of its product', async (t) => {
    const pair = writeStep(step => [step.addBox('', size), step.addBox('', size, [10, 0, 0])]);
    assert.deepEqual(
        (await open(t, 'a.step', pair)).parts.map(part => part.id),
        ['kit', 'kit#2'],
    );
});

test('a STEP solid stands with Z up, its faces’ borders are lines, and a seam is none', async (t) => {
    const settings = {
        'camera.projection': 'orthographic',
        'camera.yaw': 90,
        'camera.pitch': 30,
        'model.crease': 180,
        'lines.tangentWidth': 1,
    };
    const svg = await draw(
        t,
        'a.step',
        writeStep(step => step.addCylinder('pin', 4, 6)),
        settings,
    );
    // The top's ellipse, half the foot's and two sides. An ellipse with half-axes 1 and ½ is 4.8442 round.
    const pixelsPerUnit = (0.45 * 1200) / 5;
    assertNear(svg.lengthOf('visible') / pixelsPerUnit, 1.5 * 4 * 4.8442 + 2 * 6 * Math.cos(Math.PI / 6), 0.2);
});

test('an IGES surface in inches is measured in millimetres', async (t) => {
    const facts = await open(t, 'a.igs', writeIgesRectangle(2, 1));
    assertNear([...facts.size, facts.area], [50.8, 25.4, 0, 50.8 * 25.4], 0.01);
});

test('a STEP or IGES file that is cut short or damaged is refused by name', async (t) => {
    await assert.rejects(open(t, 'a.step', stepBox.slice(0, 3000)), /^Error: a\.step: .*cut short/);
    await assert.rejects(open(t, 'a.igs', writeIgesRectangle(2, 1).slice(0, 500)), /a\.igs: .*cut short/);
    await assert.rejects(
        open(t, 'a.step', stepBox.replace(/DATA;.*ENDSEC/s, 'DATA;\n#1=(((;\nENDSEC')),
        /a\.step: .*damaged/,
    );
    await assert.rejects(
        open(
            t,
            'a.step',
            writeStep(step => step.add('CARTESIAN_POINT(\'\',(0.,0.,0.))')),
        ),
        /no faces/,
    );
});

const shift = (x, y = 0) => `transform="1 0 0 0 1 0 0 0 1 ${x} ${y} 0"`;
const oneBox = unit => writeModelPart(writeBoxObject('id="1"', size), '<item objectid="1"/>', unit);

test('a 3MF is measured in millimetres, and is known under any name and inside a zip', async (t) => {
    assertBox(await open(t, 'a.3mf', write3mf(oneBox('inch'))), 25.4);
    assertBox(await open(t, 'a.zip', write3mf(oneBox('micron'))), 0.001);
    assertBox(await open(t, 'a.zip', zip({ 'print/a.3mf': write3mf(oneBox()) })));
});

test('a 3MF’s components are placed by every transform above them, from other files too', async (t) => {
    const pair = `<object id="1" name="pair"><components>
        <component p:path="/3D/Objects/peg%201.model" objectid="1"/>
        <component p:path="/3D/Objects/peg%201.model" objectid="1" ${shift(10)}/></components></object>`;
    const turned = 'transform="0 1 0 -1 0 0 0 0 1 0 100 0"';
    const { parts } = await open(
        t,
        'a.3mf',
        write3mf(writeModelPart(pair, `<item objectid="1" ${turned}/>`), {
            '3D/Objects/peg 1.model': writeModelPart(writeBoxObject('id="1" name="Peg &amp; Ω"', size)),
        }),
    );
    assert.deepEqual(
        parts.map(part => part.id),
        ['Peg & Ω', 'Peg & Ω#2'],
    );
    assertNear(
        parts.flatMap(part => [...part.size, ...part.center]),
        [3, 2, 5, -1.5, 101, 2.5, 3, 2, 5, -1.5, 111, 2.5],
        1e-4,
    );
});

test('a 3MF’s colours come from its objects and its triangles', async (t) => {
    const resources = `<basematerials id="7">
        <base displaycolor="#000000"/><base displaycolor="#FF8000FF"/></basematerials>
        <m:colorgroup id="8"><m:color color="#0040c0"/></m:colorgroup>
        ${writeBoxObject('id="1" pid="7" pindex="1"', size)}
        ${writeBoxObject('id="2" pid="7" pindex="0"', size, 'pid="8" p1="0"')}`;
    const file = write3mf(writeModelPart(resources, `<item objectid="1"/><item objectid="2" ${shift(10)}/>`));
    assert.deepEqual((await listFills(t, 'a.3mf', file)).sort(), ['#0040c0', '#ff8000']);
});

test('a damaged 3MF says what is wrong', async (t) => {
    const loop = '<object id="1"><components><component objectid="1"/></components></object>';
    for (const [file, cause] of [
        [write3mf(oneBox()).subarray(0, -40), /cut short/],
        [write3mf(oneBox().slice(0, 600)), /cut short/],
        [write3mf(writeModelPart(loop, '<item objectid="1"/>')), /cycle/],
        [write3mf(writeModelPart('', '<item objectid="4"/>')), /object 4, which does not exist/],
        [write3mf(writeModelPart('', '<item p:path="/gone.model" objectid="1"/>')), /gone\.model/],
        [write3mf(writeModelPart(writeBoxObject('id="1"', size))), /build is empty/],
        [write3mf(oneBox('cubit')), /cubit/],
    ])
        await assert.rejects(
            open(t, 'a.3mf', file),
            error => error.message.startsWith('a.3mf: ') && cause.test(error.message),
        );
});

/** The box, with 16 bits to a coordinate. */
async function encodeDraco() {
    const draco = await draco3d.createEncoderModule({});
    const [builder, mesh, encoder, array] = ['MeshBuilder', 'Mesh', 'Encoder', 'DracoInt8Array'].map(
        name => new draco[name](),
    );
    builder.AddFacesToMesh(mesh, 12, Uint32Array.from(boxTriangles.flat()));
    builder.AddFloatAttribute(mesh, draco.POSITION, 8, 3, Float32Array.from(listCorners(size).flat()));
    encoder.SetAttributeQuantization(draco.POSITION, 16);
    const length = encoder.EncodeMeshToDracoBuffer(mesh, array);
    return Buffer.from(Array.from({ length }, (_, i) => array.GetValue(i)));
}

function writeDracoGltf(bytes, { id = 0, nodes = [{ mesh: 0 }] } = {}) {
    const extensions = { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: id } } };
    return JSON.stringify({
        asset: { version: '2.0' },
        extensionsRequired: Object.keys(extensions),
        nodes,
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, extensions }] }],
        accessors: [
            { componentType: 5126, count: 8, type: 'VEC3' },
            { componentType: 5123, count: 36, type: 'SCALAR' },
        ],
        bufferViews: [{ buffer: 0, byteLength: bytes.length }],
        buffers: [
            { uri: `data:application/octet-stream;base64,${bytes.toString('base64')}`, byteLength: bytes.length },
        ],
    });
}

test('Draco-compressed glTF opens, and damaged data is refused', async (t) => {
    const bytes = await encodeDraco();
    assertBox(await open(t, 'a.gltf', writeDracoGltf(bytes)), 1, 0.002);
    for (const file of [
        writeDracoGltf(bytes.subarray(0, 30)),
        writeDracoGltf(Buffer.alloc(60, 7)),
        writeDracoGltf(bytes, { id: 1 }),
    ])
        await assert.rejects(open(t, 'a.gltf', file), /a\.gltf: .*Draco.*damaged/);
});

test('a glTF node that is not visible hides all under it', async (t) => {
    const hidden = { extensions: { KHR_node_visibility: { visible: false } } };
    const nodes = [
        { mesh: 0 },
        { ...hidden, mesh: 0, translation: [9, 0, 0], children: [2] },
        { mesh: 0, translation: [0, 9, 0] },
    ];
    assertBox(await open(t, 'a.gltf', writeDracoGltf(await encodeDraco(), { nodes })), 1, 0.002);
});

const writeOff = (head, ofFace = '') =>
    [
        head,
        ...listCorners(size).map(corner => corner.join(' ')),
        ...boxFaces.map(face => `4 ${face.join(' ')}${ofFace}`),
        '',
    ].join('\n');

test('OFF opens with comments, colours, and counts on the keyword’s line', async (t) => {
    for (const head of ['OFF\n8 6 12', '# A box\nOFF\n\n8 6 0 # counts', 'OFF8 6 0', '8 6 12'])
        assertBox(await open(t, 'a.off', writeOff(head)));
    assert.deepEqual(await listFills(t, 'a.off', writeOff('OFF\n8 6 0', ' 255 128 0')), ['#ff8000']);
    await assert.rejects(open(t, 'a.off', writeOff('OFF\n8 6 0').slice(0, -14)), /a\.off: .*cut short/);
    await assert.rejects(
        open(t, 'a.off', writeOff('OFF\n8 6 0').replace('2 3 0', '2 three 0')),
        /line 6: "three" is not a number/,
    );
});

/** Changes a field of each entry, in its own header and in the directory, where it is two bytes later. */
function patchZip(bytes, offset, patch) {
    for (const [signature, shift] of [
        ['PK\x03\x04', 0],
        ['PK\x01\x02', 2],
    ])
        for (let at = -1; (at = bytes.indexOf(signature, at + 1)) >= 0;)
            bytes[at + offset + shift] = patch(bytes[at + offset + shift]);
    return bytes;
}

test('a zip’s UTF-8 names are found without their flag, and in either form of accent', async (t) => {
    const obj = `mtllib 塗料.mtl\nusemtl m\nvt 0 0\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1/1 2/1 3/1\n`;
    const entries = {
        'a.obj': obj,
        '塗料.mtl': 'newmtl m\nmap_Kd 石材\u00E9.tga',
        '石材e\u0301.tga': chequer,
        '木材e\u0301.tga': '',
    };
    assert.deepEqual(
        (
            await open(
                t,
                'a.zip',
                patchZip(zip(entries), 7, () => 0),
            )
        ).warnings,
        [],
    );
});

test('a zip with a wrong checksum, a password or too many zips inside it says which', async (t) => {
    const box = { 'a.stl': writeBoxStl(size) };
    for (const level of [0, 6])
        await assert.rejects(
            open(
                t,
                'a.zip',
                patchZip(zip(box, { level }), 14, byte => byte ^ 1),
            ),
            /a\.stl in a\.zip: .*checksum/,
        );
    await assert.rejects(
        open(
            t,
            'a.zip',
            patchZip(zip(box), 6, flags => flags | 1),
        ),
        /locked with a password/,
    );
    const threeDeep = zip({ 'b.zip': zip({ 'c.zip': zip(box) }) });
    assertBox(await open(t, 'a.zip', threeDeep));
    await assert.rejects(open(t, 'a.zip', zip({ 'outer.zip': threeDeep })), /limit of 3 deep/);
});

test('among several models the preferred format opens, and a warning names the rest', async (t) => {
    const files = { 'a.off': writeOff('OFF\n8 6 0'), 'b.step': stepBox, 'c.3mf': write3mf(oneBox('meter')) };
    const {
        size: [width],
        warnings,
    } = await open(t, 'kit.zip', zip(files));
    assertNear(width, 2000, 0.01);
    assert.match(warnings.join(), /c\.3mf: .*a\.off and b\.step/);
});

test('a stray vertex that leaves the model a speck is warned of, with its place', async (t) => {
    const boxes = Array.from({ length: 9 }, (_, i) => writeBoxObj(size, [3 * i, 0, 0])).join('');
    assert.deepEqual((await open(t, 'a.obj', boxes)).warnings, []);
    assert.match((await open(t, 'a.obj', `${boxes}v 90000 0 0\nf 1 3 -1\n`)).warnings.join(), /stray vertex.*90000/);
});

test('one concave face of 100,000 corners is covered exactly', async (t) => {
    // A strip of width ½ along the spiral r = 2 + turns.
    const half = 50000;
    const side = offset =>
        Array.from({ length: half }, (_, i) =>
            [Math.cos, Math.sin].map(part => (2 + offset + (20 * i) / half) * part((40 * Math.PI * i) / half)));
    const corners = [...side(0.5), ...side(0).reverse()];
    const area = corners.reduce((sum, [x, y], i) => sum + (corners.at(i - 1)[0] * y - corners.at(i - 1)[1] * x) / 2, 0);
    const obj = `${corners.map(([x, y]) => `v ${x} ${y} 0\n`).join('')}f ${corners.map((_, i) => i + 1).join(' ')}\n`;
    const facts = await open(t, 'spiral.obj', obj);
    assert.equal(facts.triangles, 2 * half - 2);
    assertNear(facts.area / area, 1, 1e-4);
});
