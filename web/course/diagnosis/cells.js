// Averages the inside of a screenshot's sphere over square cells, and says how far each may be trusted.

import { storeSample } from './evidence.js';
import { toPlace } from './placement.js';

/**
 * @import { Image } from './discs.js'
 * @import { Noise } from './jpeg_noise.js'
 * @import { Placement } from './placement.js'
 *
 * @typedef {{centers: number[][], side: number, seen: Float32Array, tolerances: Float32Array}} Cells
 */

const cellsAcross = 40;
/** In 255ths: a program may truncate where ours rounds, and JPEG's two changes of colour space round again. */
const rounding = { exact: 1.25, jpeg: 1.5 };
/** A coefficient rounded to a step of 1 moves the mean of 4×4 pixels by at most about this, all six together. */
const noisePerStep = 0.2;
/** In pixels: how far an edge without antialiasing strays from the outline, which is no doubt about its place. */
const raggedness = 0.2;
/** JPEG's blocks, in pixels. A block that the rim crosses rings all over. */
const blockSides = [8, 16, 16];

/**
 * Of each channel: the mean, the slope a pixel, and the root mean square of what a plane leaves over.
 * @param {Image} image
 * @param {number} left
 * @param {number} top
 * @param {number} side
 */
function measureCell({ width, data }, left, top, side) {
    const [sums, across, down, squares] = [0, 1, 2, 3].map(() => new Float64Array(3));
    const sample = new Float32Array(3);
    const middle = (side - 1) / 2;
    for (let y = 0; y < side; y++) {
        for (let x = 0, at = 4 * ((top + y) * width + left); x < side; x++, at += 4) {
            storeSample(sample, 0, data[at], data[at + 1], data[at + 2]);
            for (let channel = 0; channel < 3; channel++) {
                sums[channel] += sample[channel];
                across[channel] += sample[channel] * (x - middle);
                down[channel] += sample[channel] * (y - middle);
                squares[channel] += sample[channel] ** 2;
            }
        }
    }
    const [count, spread] = [side * side, (side * side - 1) / 12];
    return [0, 1, 2].map((channel) => {
        const mean = sums[channel] / count;
        const slope = Math.hypot(across[channel], down[channel]) / (count * spread);
        const unevenness = Math.sqrt(Math.max(squares[channel] / count - mean ** 2 - slope ** 2 * spread, 0));
        return { mean, slope, unevenness };
    });
}

/**
 * @param {Image} image
 * @param {Placement} placement
 * @param {Noise} noise
 * @param {number} stroke How far a line on the outline may reach to either side, as a share of the radius.
 * @returns {Cells}
 */
export function measureCells(image, placement, noise, stroke) {
    const { x, y, radius, ball, error, seenShare } = placement;
    const isJpeg = noise.luma > 0;
    const side = Math.max(Math.round(2 * radius / cellsAcross), isJpeg && radius > 24 ? 4 : 3);
    const rim = (isJpeg ? 2 : 1.5) + 2 * error + (0.01 + 2 * stroke) * radius;
    /** In pixels: how far the sphere may be from where it was placed. */
    const slack = 0.16 + Math.max(error / 4, error - raggedness) + (1 - seenShare)
        + (stroke ? Math.max(stroke * radius, 0.3) : 0);
    /** @type {[number[][], number[], number[]]} */
    const [centers, seen, tolerances] = [[], [], []];
    /** @param {number} middle */
    const begin = middle => Math.max(Math.floor((middle - radius) / side) * side, 0);
    for (let top = begin(y); top + side <= Math.min(y + radius, image.height); top += side) {
        for (let left = begin(x); left + side <= Math.min(x + radius, image.width); left += side) {
            const depth = Math.min(...[[0, 0], [side, 0], [0, side], [side, side]].map(([dx, dy]) => {
                const [across, up] = toPlace(placement, [left + dx, top + dy]);
                return radius * (ball.reach(across, up) - Math.hypot(across, up));
            }));
            if (depth < rim) continue;
            centers.push([left + side / 2, top + side / 2]);
            const channels = measureCell(image, left, top, side);
            for (const [channel, { mean, slope, unevenness }] of channels.entries()) {
                const block = blockSides[channel];
                const blur
                    = (channel ? noise.chroma : noise.luma) * noisePerStep * Math.min(Math.sqrt(block / 2 / side), 1);
                const ringing = 1 + Math.max(1 - depth / (1.5 * block), 0);
                seen.push(mean);
                // Four points stand for a cell less well where it is uneven. JPEG may have wiped such detail from
                // the chromas, but leaves the luma to tell of it.
                const detail = isJpeg && channel > 0 ? unevenness + channels[0].unevenness * 4 / side : unevenness;
                const doubt = slack * slope + (isJpeg ? 1 : 0.7) * detail;
                tolerances.push((isJpeg ? rounding.jpeg : rounding.exact) + blur * ringing + doubt);
            }
        }
    }
    return { centers, side, seen: Float32Array.from(seen), tolerances: Float32Array.from(tolerances) };
}
