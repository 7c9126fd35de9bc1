// The scene that a student's own program must draw, in words and as matrices.

import { dot } from '../teach/vectors.js';
import { readEquation } from './diagnosis/equation.js';
import { eyeDistance, readScene } from './diagnosis/scene.js';

/** @import { Values } from '../engine/settings_store.js' */

const [near, far] = [2, 6];
/** Of the picture's side, at zoom 1. */
const sphereShare = 0.9;

/** @param {number} number */
const write = number => `${Number(number.toFixed(4))}`;
/** @param {number[]} vector */
const writeVector = vector => `(${vector.slice(0, 3).map(write).join(', ')})`;
/** @param {number[][]} rows */
const writeMatrix = rows =>
    rows.map(row => row.map(number => Number(write(number)).toFixed(4).padStart(8)).join('')).join('\n');

/** @param {Values} values */
function writeShading(values) {
    const e = readEquation(values);
    const highlight = e.ks > 0 ? ` + ks·max(${e.isBlinn ? 'n·h' : 'r·v'}, 0)^exponent` : '';
    const lines = e.isGooch
        ? [
                `I = ${e.isSwapped ? 't·cool + (1 − t)·warm' : 't·warm + (1 − t)·cool'}${highlight}`,
                't = (1 + n·l) / 2',
                `cool = (0, 0, ${write(e.blue)}) + ${write(e.alpha)}·c`,
                `warm = (${write(e.yellow)}, ${write(e.yellow)}, 0) + ${write(e.beta)}·c`,
                e.epsilon > 0 && `Black where |n·v| < ${write(e.epsilon)}.`,
            ]
        : [`I = ka·c + kd·c·max(n·l, 0)${highlight}`, `ka = ${write(e.ka)}, kd = ${write(e.kd)}`];
    return [
        `Shading: ${e.isGooch ? 'Gooch’s' : 'Phong’s'}, worked out per ${values.evaluate}.`,
        ...[
            ...lines,
            highlight && `ks = ${write(e.ks)}, exponent = ${write(e.exponent)}`,
            highlight && (e.isBlinn ? 'h is the unit vector along l + v.' : 'r = 2(n·l)n − l'),
            highlight && 'The highlight is white, and zero where n·l ≤ 0.',
            'l and v are unit vectors from the surface to the light and to the viewer.',
            e.isLinear ? 'Decode c from sRGB first, and encode I to sRGB.' : 'No gamma: clamp I to 1, and store it.',
        ].filter(Boolean),
    ].join('\n');
}

/**
 * Zoom and pan are left out: they don't change the sphere's shading.
 * @param {Values} values Their `mode` is Phong or Gooch.
 */
export function writeHandout(values) {
    const { axes, light, color, isPerspective, outlineRadius } = readScene(values);
    const halfSide = outlineRadius / sphereShare;
    const focal = eyeDistance / halfSide;
    const projection = isPerspective
        ? [
                [focal, 0, 0, 0],
                [0, focal, 0, 0],
                [0, 0, (far + near) / (near - far), (2 * far * near) / (near - far)],
                [0, 0, -1, 0],
            ]
        : [
                [1 / halfSide, 0, 0, 0],
                [0, 1 / halfSide, 0, 0],
                [0, 0, 2 / (near - far), (far + near) / (near - far)],
                [0, 0, 0, 1],
            ];
    const view = [...axes.map((axis, i) => [...axis, i === 2 ? -eyeDistance : 0]), [0, 0, 0, 1]];
    const fromCenter = [light[0], light[1], light[2] + light[3] * eyeDistance];
    const worldLight = [0, 1, 2].map(i => dot(axes.map(axis => axis[i]), fromCenter));
    const segments = Number(values['model.segments']);
    const normals = segments && values['model.normals'] === 'flat' ? 'each face’s own normal' : 'exact normals';
    const cut = segments
        ? `${segments} segments around y, starting at −z, and ${Math.ceil(segments / 2)} from pole to pole.`
        : 'Cut it finely enough to look round: 64 segments or more.';
    const lens = isPerspective
        ? `Perspective, with a vertical field of view of ${(360 / Math.PI * Math.atan(1 / focal)).toFixed(2)}°.`
        : `Orthographic, from −${write(halfSide)} to ${write(halfSide)}, with v = (0, 0, 1) everywhere.`;
    const eye = axes[2].map(part => part * eyeDistance);
    return [
        `Model: a sphere of radius 1 at the origin, with ${normals}. ${cut}`,
        `Camera: at ${writeVector(eye)}, looking at the origin, with up ${writeVector(axes[1])}. ${lens}`,
        `Light: white, with no attenuation; ${light[3] ? 'a point, at' : 'directional, with l ='} `
        + `${writeVector(worldLight)} in world space, which is ${writeVector(light)} in view space.`,
        `Colour: c = ${writeVector(color)}`,
        writeShading(values),
        `View matrix, row by row, for column vectors. The model matrix is the identity.\n${writeMatrix(view)}`,
        `Projection matrix, with near ${near} and far ${far}. Divide its first row by width / height.\n`
        + writeMatrix(projection),
        'Hand in a PNG or JPEG of the whole sphere, on any plain background.\n',
    ].join('\n\n');
}
