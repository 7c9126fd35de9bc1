// Holds a screenshot of the sphere against the equation that it should show.

import { cutAsBuiltIn, round } from './ball.js';
import { measureCells } from './cells.js';
import { readEquation } from './equation.js';
import { judge } from './evidence.js';
import { explain, rankGuesses } from './explain.js';
import { placeBalls, toPlace } from './placement.js';
import { readScene } from './scene.js';

/**
 * @import { Values } from '../../engine/settings_store.js'
 * @import { Diagnosis } from '../../interface.js'
 * @import { Cells } from './cells.js'
 * @import { Equation } from './equation.js'
 * @import { Evidence, Sampling } from './evidence.js'
 * @import { Placement } from './placement.js'
 */

/** One cell that is off by twice its tolerance is a difference: a sharp highlight covers no more. */
const allowance = 0.9;
/** Gauss's two points for the mean over a span of 1, from its middle. */
const gaussPoint = 0.5 / Math.sqrt(3);
const quarters = [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(signs => signs.map(sign => sign * gaussPoint));

/**
 * @param {Cells} cells
 * @param {Placement} placement
 * @param {Parameters<Placement['ball']['sample']>[2]} shading
 * @param {number[][]} offsets Of the points in each cell, in its sides.
 */
function sampleCells({ centers, side }, placement, shading, offsets = quarters) {
    const places = centers.flatMap(([x, y]) => offsets.map(([dx, dy]) => toPlace(placement, [x + dx * side, y + dy * side])));
    return placement.ball.sample(places, offsets.length, shading);
}

/**
 * Those that fit the outline as well as any does, in their order.
 * @param {Placement[]} placements
 */
function listLikely(placements) {
    const least = Math.min(...placements.map(({ error }) => error));
    return placements.filter(({ error }) => error <= 1.25 * least + 0.03);
}

/**
 * Shading per vertex shows the very mesh, so the likely ones are told apart by it, on a part of the cells.
 * @param {Cells} cells
 * @param {Placement[]} placements
 * @param {Equation[]} guesses
 */
function sampleGouraud(cells, placements, guesses) {
    const stride = placements.length > 16 ? 3 : 1;
    /** @param {Float32Array} values */
    const thin = values => values.filter((_, i) => Math.floor(i / 3) % stride === 0);
    const few = { ...cells, centers: cells.centers.filter((_, i) => i % stride === 0) };
    const [seen, tolerances] = [thin(cells.seen), thin(cells.tolerances)];
    /** @type {(evidence: Omit<Evidence, 'sample' | 'allowance'>, sampling: Sampling) => number} */
    const weigh = (evidence, sampling) =>
        Math.min(...guesses.map(guess => judge(guess, { ...evidence, allowance, sample: () => sampling }).cost));
    const shortlist = placements
        .map(placement => ({ placement, cost: weigh({ seen, tolerances }, sampleCells(few, placement, { isPerVertex: true }, [[0, 0]])) }))
        .sort((a, b) => a.cost - b.cost).slice(0, 4);
    return shortlist.flatMap(({ placement }) => [0, 1].map((diagonal) => {
        const sampling = sampleCells(cells, placement, { isPerVertex: true, diagonal });
        return { sampling, cost: weigh(cells, sampling) };
    })).reduce((a, b) => (b.cost < a.cost ? b : a)).sampling;
}

/**
 * @param {import('./discs.js').Image} image
 * @param {Values} values All the settings that it should show. Their `mode` is Phong or Gooch.
 * @param {import('./jpeg_noise.js').Noise} noise
 * @returns {Diagnosis | null} Null if there is no sphere in it.
 */
export function diagnoseScreenshot(image, values, noise) {
    const right = readEquation(values);
    const segments = Number(values['model.segments']);
    const placements = placeBalls(image, readScene(values), segments ? cutAsBuiltIn(segments) : round, 3 + noise.luma / 4);
    if (placements.length === 0) return null;
    // A line of width w is w / 800 of a picture's side, of which the sphere's radius is 0.45.
    const hasLine = right.isGooch ? values['gooch.silhouette'] === 'lines' : values['lines.overlay'];
    const cells = measureCells(image, listLikely(placements)[0], noise, hasLine ? Number(values['lines.width']) / 720 : 0);
    if (cells.centers.length < 12) return null;

    const isFlat = values['model.normals'] === 'flat';
    const byWay = [false, true].map(isFlipped => listLikely(placements.filter(other => other.isFlipped === isFlipped)));
    const perPixel = byWay.map((likely) => {
        // Of the cuts that were not asked for, the outline must choose.
        const isExpected = placements.indexOf(likely[0]) < 4;
        return sampleCells(cells, isExpected ? likely[0] : likely.reduce((a, b) => (b.error < a.error ? b : a)), { isFlat });
    });
    /** @type {Evidence} */
    const smooth = { ...cells, allowance, sample: ({ isUpsideDown }) => perPixel[Number(isUpsideDown)] };
    /** @type {Sampling[]} */
    const perVertex = [];
    /** @type {Evidence['sample']} */
    const sample = ({ isPerVertex, isUpsideDown }) => {
        const way = Number(isUpsideDown);
        if (!isPerVertex || isFlat) return perPixel[way];
        const listGuesses = () => [right, ...isUpsideDown ? [] : rankGuesses(right, smooth).slice(0, 2)];
        return perVertex[way] ??= sampleGouraud(cells, byWay[way], listGuesses());
    };

    const evidence = { ...smooth, sample };
    const { explains, share } = judge(right, evidence);
    if (explains) return { matches: true, share: 0, mistakes: [] };
    return { matches: false, share, mistakes: explain(right, evidence, { isScreenshot: true }) };
}
