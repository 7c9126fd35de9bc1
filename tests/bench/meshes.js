// Large test files, made from the Stanford bunny and kept in build/bench.

import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';

import { root } from '../browser/support/server.js';

const folder = path.join(root, 'build/bench');

/** The two meshes that frames are timed on. */
export const sizes = { bunny: { levels: 0, label: 'bunny' }, large: { levels: 2, label: '1.1 million triangles' } };

/** From wherever CMake got it: Debian's sources, or its own download. */
function readBunny() {
    const build = ['wasm', 'wasm-debug'].map(name => path.join(root, 'build', name))
        .find(build => existsSync(path.join(build, 'CMakeCache.txt')));
    if (!build) throw new Error('The bunny comes with a build: run scripts/build first.');
    const cache = readFileSync(path.join(build, 'CMakeCache.txt'), 'utf8');
    const source = cache.match(/^FETCHCONTENT_SOURCE_DIR_GLMARK2:\w+=(.+)$/m)?.[1]
        ?? path.join(build, '_deps/glmark2-src');
    const text = readFileSync(path.join(source, 'data/models/bunny.obj'), 'utf8');
    const rows = text.split('\n').map(row => row.split(' '));
    const numbersOf = kind => rows.filter(row => row[0] === kind).flatMap(row => row.slice(1, 4).map(Number));
    return { positions: numbersOf('v'), indices: numbersOf('f').map(index => index - 1) };
}

/** Cuts each triangle in four, at the middles of its edges. */
function subdivide(mesh) {
    const positions = mesh.positions.slice();
    const middles = new Map();
    const findMiddle = (a, b) => {
        const edge = Math.min(a, b) * mesh.positions.length + Math.max(a, b);
        if (!middles.has(edge)) {
            middles.set(edge, positions.length / 3);
            for (const axis of [0, 1, 2]) positions.push((positions[3 * a + axis] + positions[3 * b + axis]) / 2);
        }
        return middles.get(edge);
    };
    const indices = new Uint32Array(4 * mesh.indices.length);
    for (let first = 0; first < mesh.indices.length; first += 3) {
        const [a, b, c] = mesh.indices.slice(first, first + 3);
        const [ab, bc, ca] = [findMiddle(a, b), findMiddle(b, c), findMiddle(c, a)];
        indices.set([a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca], 4 * first);
    }
    return { positions, indices };
}

const bytesOf = array => Buffer.from(array.buffer);

/** Each yields the parts of a file. */
const writers = {
    * obj({ positions, indices }) {
        for (const [kind, values, spell] of [['v', positions, x => x.toFixed(6)], ['f', indices, i => i + 1]]) {
            for (let start = 0; start < values.length; start += 3e4) {
                const words = Array.from(values.slice(start, start + 3e4), spell);
                yield words.map((word, i) => [`${kind} ${word}`, ` ${word}`, ` ${word}\n`][i % 3]).join('');
            }
        }
    },

    /** `side` × `side` copies stand in a square. STL has Z up. */
    * stl({ positions, indices }, side) {
        const count = indices.length / 3;
        yield Buffer.alloc(80);
        yield bytesOf(Uint32Array.of(side * side * count));
        const pointAt = (corner) => {
            const [x, y, z] = positions.slice(3 * indices[corner], 3 * indices[corner] + 3);
            return [x, -z, y];
        };
        const facets = Buffer.alloc(50 * count);
        for (let triangle = 0; triangle < count; triangle++) {
            const [a, b, c] = [0, 1, 2].map(k => pointAt(3 * triangle + k));
            const normal = [[1, 2], [2, 0], [0, 1]].map(([i, j]) =>
                (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]));
            const length = Math.hypot(...normal) || 1;
            facets.set(bytesOf(Float32Array.of(...normal.map(x => x / length), ...a, ...b, ...c)), 50 * triangle);
        }
        for (let copy = 0; copy < side * side; copy++) {
            const moved = Buffer.from(facets);
            const shift = (at, by) => moved.writeFloatLE(moved.readFloatLE(at) + 2.1 * by, at);
            for (let corner = 0; corner < indices.length; corner++) {
                const at = 50 * Math.floor(corner / 3) + 12 * (1 + corner % 3);
                shift(at, copy % side);
                shift(at + 8, Math.floor(copy / side));
            }
            yield moved;
        }
    },

    * ply({ positions, indices }) {
        yield `ply\nformat binary_little_endian 1.0\nelement vertex ${positions.length / 3}\n`;
        yield* [...'xyz'].map(axis => `property float ${axis}\n`);
        yield `element face ${indices.length / 3}\nproperty list uchar int vertex_indices\nend_header\n`;
        yield bytesOf(new Float32Array(positions));
        const faces = Buffer.alloc(indices.length / 3 * 13, 3);
        indices.forEach((index, corner) => faces.writeUInt32LE(index, 4 * corner + Math.floor(corner / 3) + 1));
        yield faces;
    },

    * glb({ positions, indices }) {
        const floats = new Float32Array(positions);
        const columns = [0, 1, 2].map(axis => floats.filter((_, i) => i % 3 === axis));
        const [min, max] = [Math.min, Math.max].map(pick => columns.map(column => column.reduce((a, b) => pick(a, b))));
        const [vertexBytes, indexBytes] = [4 * positions.length, 4 * indices.length];
        const text = JSON.stringify({
            asset: { version: '2.0' },
            scene: 0,
            scenes: [{ nodes: [0] }],
            nodes: [{ mesh: 0 }],
            meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
            accessors: [
                { bufferView: 0, componentType: 5126, type: 'VEC3', count: floats.length / 3, min, max },
                { bufferView: 1, componentType: 5125, type: 'SCALAR', count: indices.length },
            ],
            bufferViews: [
                { buffer: 0, byteLength: vertexBytes },
                { buffer: 0, byteOffset: vertexBytes, byteLength: indexBytes },
            ],
            buffers: [{ byteLength: vertexBytes + indexBytes }],
        });
        const json = text.padEnd(4 * Math.ceil(text.length / 4));
        const words = (...values) => bytesOf(Uint32Array.from(values));
        yield* ['glTF', words(2, 28 + json.length + vertexBytes + indexBytes), words(json.length), 'JSON', json];
        yield* [words(vertexBytes + indexBytes), 'BIN\0', bytesOf(floats), bytesOf(new Uint32Array(indices))];
    },
};

/** The path of the bunny, subdivided `levels` times: 69,666 triangles at 0, and 1,114,656 at 2. */
export async function makeBunny(levels, format = 'obj', side = 1) {
    const file = path.join(folder, `bunny-${levels}-${side * side}.${format}`);
    if (existsSync(file)) return file;
    let mesh = readBunny();
    for (let level = 0; level < levels; level++) mesh = subdivide(mesh);
    mkdirSync(folder, { recursive: true });
    await writeFile(`${file}.part`, writers[format](mesh, side));
    renameSync(`${file}.part`, file);
    return file;
}
