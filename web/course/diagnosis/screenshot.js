// Holds a screenshot of the sphere against the equation that it should show.

import { cutAsBuiltIn, round } from './ball.js';
import { measureCells } from './cells.js';
import { measureClearShare } from './discs.js';
import { readEquation } from './equation.js';
import { judge } from './evidence.js';
import { explain, rankGuesses } from './explain.js';
import { placeBalls, toPlace } from './placement.js';
import { eyeDistance, readScene } from './scene.js';

/**
 * @import { Values } from '../../engine/settings_store.js'
 * @import { Diagnosis } from '../../interface.js'
 * @import { Cells } from './cells.js'
 * @import { Equation } from './equation.js'
 * @import { Evidence, Sampling } from './evidence.js'
 * @import { Placement } from './placement.js'
 *
 * @typedef {{placement: Placement, shading: Parameters<Placement['ball']['sample']>[2]}} Body
 */

/** One cell that is off by twice its tolerance is a difference: a sharp highlight covers no more. */
const allowance = 0.9;
const sketchSize = 250;
/** Gauss's two points for the mean over a span of 1, from its middle. */
const gaussPoint = 0.5 / Math.sqrt(3);
const quarters = [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(signs => signs.map(sign => sign * gaussPoint));

/**
 * @param {Cells} cells
 * @param {number} stride Takes one in so many.
 * @returns {Cells}
 */
function thin({ centers, side, seen, tolerances }, stride) {
    /** @param {Float32Array} values */
    const keep = values => values.filter((_, i) => Math.floor(i / 3) % stride === 0);
    return {
        centers: centers.filter((_, i) => i % stride === 0),
        side,
        seen: keep(seen),
        tolerances: keep(tolerances),
    };
}

/**
 * @param {Cells} cells
 * @param {(equation: Equation) => Body} findBody
 * @param {number[][]} offsets Of the points in each cell, in its sides.
 * @returns {Evidence}
 */
function gather({ centers, side, seen, tolerances }, findBody, offsets = quarters) {
    const points = centers.flatMap(([x, y]) => offsets.map(([dx, dy]) => [x + dx * side, y + dy * side]));
    /** @type {Map<Body, Sampling>} */
    const samplings = new Map();
    /** @param {Equation} equation */
    const sample = (equation) => {
        const body = findBody(equation), { placement, shading } = body;
        const sampling = samplings.get(body)
            ?? placement.ball.sample(points.map(point => toPlace(placement, point)), offsets.length, shading);
        samplings.set(body, sampling);
        return sampling;
    };
    return { seen, tolerances, allowance, sample };
}

/**
 * Those that fit the outline as well as any does, in their order.
 * @param {Placement[]} placements
 */
function listLikely(placements) {
    const least = Math.min(...placements.map(({ error }) => error));
    return placements.filter(({ error }) => error <= 1.25 * least + 0.03);
}

/** @param {Placement[]} placements */
const findNearest = placements => placements.reduce((a, b) => (b.error < a.error ? b : a));

/**
 * Shading per vertex shows the very mesh, so the likely ones are told apart by it, on a part of the cells.
 * @param {Cells} cells
 * @param {Placement[]} placements
 * @param {Equation[]} guesses
 */
function findGouraudBody(cells, placements, guesses) {
    /** @type {(bodies: Body[], cells: Cells, offsets?: number[][]) => Body[]} */
    const rank = (bodies, cells, offsets) => bodies.map((body) => {
        const evidence = gather(cells, () => body, offsets);
        return { body, cost: Math.min(...guesses.map(guess => judge(guess, evidence).cost)) };
    }).sort((a, b) => a.cost - b.cost).map(({ body }) => body);
    /** @type {(placement: Placement, diagonal?: number) => Body} */
    const makeBody = (placement, diagonal) => ({ placement, shading: { isPerVertex: true, diagonal } });

    const bodies = placements.map(placement => makeBody(placement));
    const shortlist = rank(bodies, thin(cells, Math.ceil(bodies.length / 30)), [[0, 0]]).slice(0, 3);
    return rank(shortlist.flatMap(body => [body, makeBody(body.placement, 1)]), cells)[0];
}

/**
 * The radius of what Gooch's threshold leaves unblackened, as a share of the outline's.
 * @param {import('./scene.js').Scene} scene
 * @param {number} epsilon
 */
function measureInsideThreshold({ isPerspective, outlineRadius }, epsilon) {
    // By which the line of sight misses the centre, where n·v is epsilon.
    const miss = Math.sqrt(1 - Math.min(epsilon, 0.99) ** 2);
    return isPerspective ? eyeDistance * Math.tan(Math.asin(miss / eyeDistance)) / outlineRadius : miss;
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
    const [scene, faintest] = [readScene(values), 3 + noise.luma / 4];
    const found = placeBalls(image, scene, segments ? cutAsBuiltIn(segments) : round, faintest);
    if (!found) return null;
    const isOnBlack = Math.max(...found.disc.background) <= faintest;
    const unblackened = isOnBlack ? measureInsideThreshold(scene, right.epsilon) : 1;
    const placements = found.placements.map(placement => ({ ...placement, radius: placement.radius / unblackened }));
    // A line of width w is w / 800 of a picture's side, of which the sphere's radius is 0.45.
    const hasLine = right.isGooch ? values['gooch.silhouette'] === 'lines' : values['lines.overlay'];
    const cells = measureCells(
        image,
        listLikely(placements)[0],
        noise,
        hasLine ? Number(values['lines.width']) / 720 : 0,
    );
    if (cells.centers.length < 12) return null;

    const isFlat = values['model.normals'] === 'flat';
    const byWay = [false, true].map(isFlipped => listLikely(placements.filter(other => other.isFlipped === isFlipped)));
    let perPixel = byWay.map((likely) => {
        // Of the cuts that were not asked for, the outline must choose.
        const isExpected = placements.indexOf(likely[0]) < 4;
        const placement = isExpected ? likely[0] : findNearest(likely);
        return { placement, shading: { isFlat } };
    });
    /** @type {Body[]} */
    const perVertex = [];
    /** @type {(equation: Equation) => Body} */
    const findBody = ({ isPerVertex, isUpsideDown }) => {
        const way = Number(isUpsideDown);
        if (!isPerVertex || isFlat) return perPixel[way];
        const listGuesses = () => (isUpsideDown ? [] : rankGuesses(right, sketchPerPixel).slice(0, 2));
        return perVertex[way] ??= findGouraudBody(cells, byWay[way], [right, ...listGuesses()]);
    };
    const few = thin(cells, Math.ceil(cells.centers.length / sketchSize));
    const sketchPerPixel = gather(few, ({ isUpsideDown }) => perPixel[Number(isUpsideDown)]);

    const evidence = gather(cells, findBody);
    const { explains, share } = judge(right, evidence);
    // A small outline may not tell a coarse sphere from a round one, and a right picture gets the benefit of the doubt.
    const doubts = right.isPerVertex ? [] : [...byWay[0]].sort((a, b) => a.error - b.error).slice(0, 3);
    const isRightOn = (/** @type {Body} */ body) => judge(right, gather(cells, () => body)).explains;
    if (explains || doubts.some(placement => isRightOn({ placement, shading: { isFlat } })))
        return { matches: true, share: 0, mistakes: [] };
    const search = () => explain(right, evidence, { isScreenshot: true, sketch: gather(few, findBody) });
    let mistakes = search();
    if (mistakes.length === 0 && doubts.length > 0 && doubts[0] !== perPixel[0].placement) {
        perPixel = byWay.map(likely => ({ placement: findNearest(likely), shading: { isFlat } }));
        mistakes = search();
    }
    // A torus is round too. Where the equation gives a sphere the background's colour, that has been explained.
    const isClear = (/** @type {number} */ part) =>
        measureClearShare(image, found.disc, part * found.disc.radius, faintest);
    const hasHole = isClear(0.2) > 0.95 && isClear(0.7) < 0.2;
    return mistakes.length === 0 && hasHole ? null : { matches: false, share, mistakes };
}
