// Lays spheres of various cuts on the edge that was traced in a screenshot.

import { Ball, round, usualCuts } from './ball.js';
import { listDiscs, measureClearShare, rayCount, traceEdge } from './discs.js';
import { solveLeastSquares } from './least_squares.js';

/**
 * @import { Cut } from './ball.js'
 * @import { Circle, Disc, Image } from './discs.js'
 * @import { Scene } from './scene.js'
 *
 * @typedef {Circle & {ball: Ball, isFlipped: boolean, error: number, seenShare: number}} Placement
 * `error` is the root mean square of the edge's distance from the ball's outline, in pixels, and `seenShare`
 * the part of the outline that has an edge.
 */

/** In pixels, and as a share of the picture's longer side. A window's round buttons are smaller. */
const leastRadius = { pixels: 10, share: 0.009 };
/** Of the outline. The rest may be as dark as the background. */
const leastSeenShare = 0.25;

/**
 * Where a pixel's position lies on a placed ball.
 * @param {Circle & {isFlipped: boolean}} placement
 * @param {number[]} point
 */
export function toPlace({ x, y, radius, isFlipped }, point) {
    return [(point[0] - x) / radius, (isFlipped ? point[1] - y : y - point[1]) / radius];
}

/**
 * Reweighted least squares, so that stray points count for little.
 * @param {Ball} ball
 * @param {boolean} isFlipped
 * @param {number[][]} edge
 * @param {Circle} start
 * @param {number} rounds
 * @returns {Placement}
 */
function place(ball, isFlipped, edge, { x, y, radius }, rounds) {
    const [across, down, outward, gaps] = [0, 1, 2, 3].map(() => new Float64Array(edge.length));
    for (;;) {
        for (let i = 0; i < edge.length; i++) {
            const dx = edge[i][0] - x, dy = edge[i][1] - y, distance = Math.sqrt(dx * dx + dy * dy);
            across[i] = dx / distance;
            down[i] = dy / distance;
            outward[i] = ball.reach(dx, isFlipped ? dy : -dy);
            gaps[i] = distance - radius * outward[i];
        }
        const sizes = gaps.map(Math.abs).sort();
        if (rounds-- === 0) {
            const kept = sizes.subarray(0, Math.ceil(0.85 * sizes.length));
            const error = Math.hypot(...kept) / Math.sqrt(kept.length);
            return { x, y, radius, ball, isFlipped, error, seenShare: edge.length / rayCount };
        }
        const usual = 2.5 * sizes[sizes.length >> 1] + 0.05;
        for (let i = 0; i < edge.length; i++) {
            const weight = 1 / (1 + (gaps[i] / usual) ** 2);
            across[i] *= weight;
            down[i] *= weight;
            outward[i] *= weight;
            gaps[i] *= weight;
        }
        const [dx, dy, growth] = solveLeastSquares([across, down, outward], gaps);
        [x, y, radius] = [x + dx, y + dy, radius + growth];
    }
}

/**
 * Finds the sphere.
 * @param {Image} image
 * @param {Scene} scene
 * @param {Cut} asked The cut that the settings call for.
 * @param {number} faintest The least contrast that isn't noise, in 255ths.
 * @returns {{disc: Disc, placements: Placement[]} | null} A placement for each cut, upright and flipped: the one
 * asked for first, and then the round one.
 */
export function placeBalls(image, scene, asked, faintest) {
    const [own, smooth] = [asked, round].map(cut => new Ball(scene, cut));
    const least = Math.max(leastRadius.pixels, leastRadius.share * Math.max(image.width, image.height));
    /** @type {Ball[] | undefined} */
    let others;
    for (let disc of listDiscs(image)) {
        /** @type {number[][]} */
        let edge = [];
        const isSeen = () => edge.length >= leastSeenShare * rayCount && disc.radius >= least;
        for (let round = 0; round < 2 && (round === 0 || isSeen()); round++) {
            edge = traceEdge(image, disc, faintest);
            if (isSeen()) disc = { ...disc, ...place(smooth, false, edge, disc, 8) };
        }
        // An arc of some other shape has more of that shape beyond it. JPEG rings at a strong edge.
        if (!isSeen() || measureClearShare(image, disc, 1.05 * disc.radius + 1.5, 3 * faintest) < 0.8) continue;
        others ??= usualCuts.map(cut => new Ball(scene, cut));
        const placements = [own, smooth, ...others]
            .flatMap(ball => [false, true].map(isFlipped => place(ball, isFlipped, edge, disc, 3)));
        // A cut that we don't know, such as an icosphere's, is round to within a hundredth.
        const fits = (/** @type {Placement} */ { ball, error, radius }) =>
            error < 0.4 + (ball === smooth ? 0.008 : 0.003) * radius;
        if (placements.some(fits)) return { disc, placements };
    }
    return null;
}
