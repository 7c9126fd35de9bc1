// Holds a user's shader against its reference, on fixed specimens.

import { readEquation, storeSurface, surfaceSize } from './equation.js';
import { storeSample } from './evidence.js';
import { explain, recognise } from './explain.js';
import { readScene } from './scene.js';

/**
 * @import { Values } from '../../engine/settings_store.js'
 * @import { Diagnosis } from '../../interface.js'
 * @import { Evidence } from './evidence.js'
 *
 * @typedef {(shape: string, side: number, changes: Values) => Uint8Array} Draw
 * RGBA of a built-in shape on a transparent square, under the defaults with these changes.
 *
 * @typedef {{pixel: number, position: number[], normal: number[]}[]} Geometry
 * @typedef {{surfaces: Float32Array, own: Uint8Array, reference: Uint8Array}} Specimens RGB of each covered pixel.
 */

const side = 80;
/** Two right ways to work out one equation may round to neighbouring 255ths. */
const rounding = 1;
/** They may also put a pixel on the very border of two bands on different sides of it. */
const borderShare = 2e-4;
const sketchSize = 1500;

/** @type {(yaw: number, pitch: number, zoom: number, projection?: string) => Values} */
const look = (yaw, pitch, zoom, projection = 'perspective') =>
    ({ 'camera.yaw': yaw, 'camera.pitch': pitch, 'camera.zoom': zoom, 'camera.projection': projection });
/** @type {(azimuth: number, elevation: number, color: string, kind?: string) => Values} */
const lit = (azimuth, elevation, color, kind = 'point') =>
    ({ 'light.azimuth': azimuth, 'light.elevation': elevation, 'light.kind': kind, color });

/**
 * A light at the viewer shows a reversed r at the rim, and one behind shows a highlight on the dark side. The
 * close-up gives a sharp highlight enough pixels. Dim colours keep strong terms from being clamped.
 */
const views = [
    {
        shape: 'sphere',
        camera: look(25, 15, 1.1),
        lights: [lit(50, 40, '#ff8c66'), lit(-6, 4, '#2a6fd6'), lit(160, -12, '#9ae04c', 'directional')],
    },
    { shape: 'sphere', camera: look(-140, -35, 4), lights: [lit(9, -7, '#503a70', 'directional')] },
    { shape: 'torus', camera: look(40, 50, 1.15), lights: [lit(-70, 25, '#00ffff'), lit(15, -80, '#f2f2f2')] },
    { shape: 'teapot', camera: look(200, 25, 1.3, 'orthographic'), lights: [lit(110, 20, '#d9308c')] },
];

/** Writes the normal and the position as twelve bytes, three at a time: each a 16-bit share of −8 to 8. */
const geometryShader = `uniform int part;
vec3 shade(Surface s) {
  uvec3 bits = uvec3(clamp((part < 2 ? 8.0 * s.normal : s.position) / 16.0 + 0.5, 0.0, 1.0) * 65535.0 + 0.5);
  return vec3(part % 2 == 0 ? bits >> 8 : bits & 255u) / 255.0;
}`;

/** @type {WeakMap<object, Geometry[]>} By context, since the pixels that a triangle covers are up to the GPU. */
const geometries = new WeakMap();

/**
 * @param {Draw} draw
 * @param {typeof views[number]} view
 * @returns {Geometry}
 */
function readGeometry(draw, { shape, camera }) {
    const parts = [0, 1, 2, 3].map(part => draw(shape, side, {
        ...camera,
        'mode': 'custom',
        'antialias': false,
        'custom.source': geometryShader,
        'custom.values': `part=${part}`,
    }));
    /** @type {(high: Uint8Array, low: Uint8Array, pixel: number) => number[]} */
    const read = (high, low, pixel) =>
        [0, 1, 2].map(axis => 16 * (256 * high[4 * pixel + axis] + low[4 * pixel + axis]) / 65535 - 8);
    return [...Array(side * side).keys()].filter(pixel => parts[0][4 * pixel + 3] > 0)
        .map(pixel => ({ pixel, normal: read(parts[0], parts[1], pixel), position: read(parts[2], parts[3], pixel) }));
}

/**
 * @param {Draw} draw
 * @param {object} context Stands for what `draw` draws with.
 * @param {Values} own The settings of the user's shader.
 * @param {Values} reference
 * @returns {Specimens}
 */
export function drawSpecimens(draw, context, own, reference) {
    const shapes = geometries.get(context) ?? views.map(view => readGeometry(draw, view));
    const count = views.reduce((sum, { lights }, i) => sum + lights.length * shapes[i].length, 0);
    const specimens = {
        surfaces: new Float32Array(surfaceSize * count),
        own: new Uint8Array(3 * count),
        reference: new Uint8Array(3 * count),
    };
    let index = 0;
    for (const [i, { shape, camera, lights }] of views.entries()) {
        for (const light of lights) {
            const scene = readScene({ ...camera, ...light });
            const [left, right] = [own, reference]
                .map(values => draw(shape, side, { ...values, ...camera, ...light, antialias: false }));
            for (const { pixel, position, normal } of shapes[i]) {
                storeSurface(specimens.surfaces, index, scene, position, normal);
                for (let channel = 0; channel < 3; channel++) {
                    specimens.own[3 * index + channel] = left[4 * pixel + channel];
                    specimens.reference[3 * index + channel] = right[4 * pixel + channel];
                }
                index++;
            }
        }
    }
    // A context that was lost draws nothing.
    if (shapes.every(shape => shape.length > 0)) geometries.set(context, shapes);
    return specimens;
}

/**
 * @param {Float32Array} allSurfaces
 * @param {Uint8Array} colors
 * @param {number} stride Takes one pixel in so many.
 * @returns {Evidence}
 */
function gather(allSurfaces, colors, stride) {
    const count = Math.floor(colors.length / 3 / stride);
    const [surfaces, seen] = [surfaceSize, 3].map(size => new Float32Array(size * count));
    for (let index = 0, from = 0; index < count; index++, from += stride) {
        surfaces.set(allSurfaces.subarray(surfaceSize * from, surfaceSize * (from + 1)), surfaceSize * index);
        storeSample(seen, index, colors[3 * from], colors[3 * from + 1], colors[3 * from + 2]);
    }
    const allowance = Math.max(borderShare * count, 2);
    return { seen, tolerances: new Float32Array(seen.length).fill(rounding), allowance, sample: () => ({ surfaces }) };
}

/**
 * @param {Specimens} specimens
 * @param {Values} values All the settings of the reference.
 * @returns {Diagnosis}
 */
export function diagnoseSpecimens({ surfaces, own, reference }, values) {
    const count = own.length / 3;
    let differing = 0;
    /** @param {number} at */
    const isOff = at => Math.abs(own[at] - reference[at]) > rounding;
    for (let at = 0; at < own.length; at += 3) if (isOff(at) || isOff(at + 1) || isOff(at + 2)) differing++;
    const share = differing / count;
    if (share <= borderShare) return { matches: true, share, mistakes: [] };

    /** @param {Uint8Array} colors */
    const gatherBoth = colors => [1, Math.ceil(count / sketchSize)].map(stride => gather(surfaces, colors, stride));
    const recogniseReference = () => {
        const [evidence, sketch] = gatherBoth(reference);
        return recognise(readEquation(values), evidence, sketch);
    };
    const right = values.mode === 'phong' || values.mode === 'gooch'
        ? readEquation(values)
        : values.mode === 'custom' && recogniseReference();
    const [evidence, sketch] = gatherBoth(own);
    return { matches: false, share, mistakes: right ? explain(right, evidence, { sketch }) : [] };
}
