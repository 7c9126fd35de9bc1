// Where each texel lies on the default fish, so that eye and scales come out round. This follows
// shaders/fish/fish_shape.glsl as far as painting needs. Lengths are in cylinder radii.

import { readFileSync } from 'node:fs';
import { clamp, lerp, smoothstep } from './paint.js';

export const bodyShare = 0.75;
const deepestBody = 2.3;

const table = readFileSync(new URL('../../src/core/settings_table.h', import.meta.url), 'utf8');
const profile = [...table.split('startingProfile =')[1].split('";')[0].matchAll(/([\d.]+),([\d.]+)/g)]
    .map(row => [Number(row[1]), Number(row[2])]);

/** A Catmull-Rom curve through one column. @param {number} column @param {number} along */
function readProfile(column, along) {
    const last = profile.length - 1;
    const row = Math.min(Math.floor(along * last), last - 1);
    const t = along * last - row;
    const [a, b, c, d] = [-1, 0, 1, 2].map(i => profile[clamp(row + i, 0, last)][column]);
    const first = row === 0 ? c - b : (c - a) / 2;
    return lerp(b, c, smoothstep(0, 1, t)) + t * (1 - t) * ((1 - t) * first - t * (d - b) / 2);
}

/**
 * The cross-section at `along`, from 0 at the snout to 1 at the tail.
 * @param {number} along
 */
export function cutSection(along) {
    const closing = Math.sqrt(1 - (1 - Math.min(along / 0.025, 1)) ** 2);
    const [outline, width] = [0, 1].map(column => readProfile(column, along) * closing);
    const fin = Math.max(outline - deepestBody * width, 0) * (1 - smoothstep(0.66, 0.71, along));
    const height = outline - fin;
    /** The distance over the skin from the midline, by Simpson's rule. @param {number} angle */
    const arcTo = (angle) => {
        const rate = (/** @type {number} */ t) =>
            Math.hypot(height * Math.cos(t * angle), width * Math.sin(t * angle));
        return angle * (rate(0) + 4 * rate(0.25) + 2 * rate(0.5) + 4 * rate(0.75) + rate(1)) / 12;
    };
    return { height, width, fin, arcTo, girth: arcTo(Math.PI / 2) };
}

/**
 * @typedef {object} Texel a point of the skin, and what has been painted on it so far
 * @property {number} x from the snout
 * @property {number} y above the midline
 * @property {number} z out from the middle
 * @property {number} arc from the midline, over the skin
 * @property {number} level `arc` as a share of the way to the back (1) or the belly (−1)
 * @property {number} onFin from 0 on the body to 1 at the edge of a fin of the back or belly
 * @property {ReturnType<typeof cutSection>} section
 * @property {import('./paint.js').Color} color
 * @property {number} relief the bumps' height
 */

/**
 * @param {number} along @param {Texel['section']} section @param {number} v
 * @returns {Texel}
 */
export function locateTexel(along, section, v) {
    const up = 1 - 2 * v;
    const angle = clamp(up / bodyShare, -1, 1) * Math.PI / 2;
    const arc = section.arcTo(angle);
    return {
        x: 10 * along,
        y: section.height * Math.sin(angle),
        z: section.width * Math.cos(angle),
        arc,
        level: arc / section.girth,
        onFin: Math.max(Math.abs(up) - bodyShare, 0) / (1 - bodyShare),
        section,
        color: [0, 0, 0],
        relief: 0,
    };
}
