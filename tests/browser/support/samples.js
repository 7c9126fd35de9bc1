import { boxTriangles, listCorners } from '../../node/support/models.js';

/** An uncompressed TGA whose pixel (x, y) is `paint(x, y)`, as [r, g, b]. */
export function makeTga(side, paint) {
    const pixels = Array.from({ length: side * side }, (_, i) => paint(i % side, Math.floor(i / side)).reverse());
    return Buffer.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, side, 0, side, 0, 24, 0, ...pixels.flat());
}

export const chequer = makeTga(8, (x, y) => (x + y) % 2 ? [230, 40, 40] : [40, 40, 230]);

/** A textured pyramid of 6 triangles, with its side files. */
export const pyramid = {
    'pyramid.obj': `mtllib pyramid.mtl
        v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 1.5 0\nvt 0 0\nvt 1 0\nvt 0.5 1\nusemtl paint
        f 1/1 2/2 3/1 4/2\nf 2/1 1/2 5/3\nf 3/1 2/2 5/3\nf 4/1 3/2 5/3\nf 1/1 4/2 5/3\n`,
    'pyramid.mtl': 'newmtl paint\nmap_Kd chequer.tga\n',
    'chequer.tga': chequer,
};

function writeKit() {
    const corners = listCorners([1, 1, 1], [-0.5, -0.5, -0.5]);
    const bytes = Buffer.from(Float32Array.from(boxTriangles.flat().flatMap(corner => corners[corner])).buffer);
    const box = (name, translation, scale) => ({ name, translation, scale, mesh: 0 });
    return JSON.stringify({
        asset: { version: '2.0' },
        scenes: [{ nodes: [0, 1, 4] }],
        nodes: [
            box('base', [0, -1.5, 0], [6, 1, 2]),
            { name: 'fasteners', children: [2, 3] },
            ...[-2, 2].map(x => box('bolt', [x, 0, 0], [1, 1.5, 1])),
            box('lid', [0, 1.5, 0], [6, 1, 2]),
        ],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
        accessors: [{ bufferView: 0, componentType: 5126, count: 36, type: 'VEC3', min: corners[0], max: corners[7] }],
        bufferViews: [{ buffer: 0, byteLength: bytes.length }],
        buffers: [{ byteLength: bytes.length, uri: `data:application/gltf-buffer;base64,${bytes.toString('base64')}` }],
    });
}

/** Four boxes round the origin: a base, a lid above it, and between them a group of two bolts. */
export const kit = { 'kit.gltf': writeKit() };
export const kitRadius = Math.hypot(3, 2, 1);

/** A square whose `heat` runs from 0 on the left to 10 on the right. */
export const heatedPlate = {
    'plate.ply': `ply\nformat ascii 1.0\nelement vertex 4\n\
${[...'xyz', 'heat'].map(name => `property float ${name}\n`).join('')}\
element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0 0\n1 0 0 10\n1 1 0 10\n0 1 0 0\n4 0 1 2 3\n`,
};

export const looks = ['technical', 'manual', 'patent', 'pen', 'comic', 'clay'];

export const shader = 'vec3 shade(Surface s) { return s.color * abs(s.normal); }';

export const modes = ['phong', 'gooch', 'toon', 'lines', 'custom', 'fish', 'physical'];

/** The policy that docs/embedding.md promises is enough. */
export const strictPolicy = 'default-src \'self\'; script-src \'self\' \'wasm-unsafe-eval\'';
