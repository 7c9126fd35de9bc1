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

export const shader = 'vec3 shade(Surface s) { return s.color * abs(s.normal); }';

export const modes = ['phong', 'gooch', 'toon', 'lines', 'custom', 'fish', 'physical'];

/** The policy that docs/embedding.md promises is enough. */
export const strictPolicy = 'default-src \'self\'; script-src \'self\' \'wasm-unsafe-eval\'';
