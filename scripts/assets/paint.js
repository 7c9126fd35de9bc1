// What the texture painters share. Colours are [r, g, b] from 0 to 1, as stored.

/** @typedef {[number, number, number]} Color */

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low = 0, high = 1) => Math.min(Math.max(value, low), high);

/** @param {number} a @param {number} b @param {number} t */
export const lerp = (a, b, t) => a + (b - a) * t;

/**
 * 0 at `from` and 1 at `to`, which may be the smaller.
 * @param {number} from @param {number} to @param {number} value
 */
export function smoothstep(from, to, value) {
    const t = clamp((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/** A Gaussian of peak 1. @param {number} offset @param {number} width */
export const bell = (offset, width) => Math.exp(-((offset / width) ** 2));

/** @param {number} rrggbb @returns {Color} */
export const hex = rrggbb => [(rrggbb >> 16) / 255, ((rrggbb >> 8) & 255) / 255, (rrggbb & 255) / 255];

/** @param {Color} a @param {Color} b @param {number} t @returns {Color} */
export const mix = (a, b, t) => [lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)];

/**
 * Darkens as a painter would, toward a deep red rather than grey.
 * @param {Color} color @param {number} amount @returns {Color}
 */
export const shade = ([r, g, b], amount) => [r * (1 - 0.5 * amount), g * (1 - amount), b * (1 - amount) ** 1.3];

/** @param {[number, number][]} stops rising positions, each with its 0xrrggbb */
export function makeGradient(stops) {
    const colors = stops.map(([, color]) => hex(color));
    return (/** @type {number} */ at) => {
        let i = 1;
        while (i < stops.length - 1 && at > stops[i][0]) i++;
        return mix(colors[i - 1], colors[i], clamp((at - stops[i - 1][0]) / (stops[i][0] - stops[i - 1][0])));
    };
}

/** A repeatable value from 0 to 1 for two whole numbers. @param {number} i @param {number} j */
export function hash(i, j) {
    let bits = Math.imul(i + 7919, 0x9e3779b1) ^ Math.imul(j + 104729, 0x85ebca77);
    bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
    bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Smooth noise from −1 to 1, with features one unit across, that repeats every `period` units.
 * @param {number} x @param {number} y
 */
export function noise(x, y, period = 4096) {
    const [i, j] = [Math.floor(x), Math.floor(y)];
    const at = (/** @type {number} */ di, /** @type {number} */ dj) =>
        hash((i + di + period) % period, (j + dj + period) % period);
    const [s, t] = [smoothstep(0, 1, x - i), smoothstep(0, 1, y - j)];
    return 2 * lerp(lerp(at(0, 0), at(1, 0), s), lerp(at(0, 1), at(1, 1), s), t) - 1;
}

/**
 * A smooth line through some points, as a function that measures a point against it.
 * @param {[number, number][]} points
 * @returns {(x: number, y: number) => {distance: number, along: number}} `distance` is positive to the left of
 *     the line's direction; `along` runs from 0 to 1
 */
export function makeStroke(points) {
    let line = points;
    // Chaikin's corner cutting.
    for (let round = 0; round < 3; round++) {
        const cuts = line.slice(1).flatMap((to, i) => [0.25, 0.75].map(t =>
            /** @type {[number, number]} */ ([lerp(line[i][0], to[0], t), lerp(line[i][1], to[1], t)])));
        line = [points[0], ...cuts, points[points.length - 1]];
    }
    return (x, y) => {
        let [nearest, side, along] = [Infinity, 1, 0];
        for (let i = 1; i < line.length; i++) {
            const dx = line[i][0] - line[i - 1][0], dy = line[i][1] - line[i - 1][1];
            const px = x - line[i - 1][0], py = y - line[i - 1][1];
            const t = clamp((px * dx + py * dy) / (dx * dx + dy * dy));
            const squared = (px - t * dx) ** 2 + (py - t * dy) ** 2;
            if (squared >= nearest) continue;
            nearest = squared;
            side = dx * py < dy * px ? -1 : 1;
            along = (i - 1 + t) / (line.length - 1);
        }
        return { distance: side * Math.sqrt(nearest), along };
    };
}
