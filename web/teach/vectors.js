// Arithmetic on vectors of any length, for drawing them.

/** @typedef {number[]} Vector */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);

/** @type {(a: Vector, factor: number) => Vector} */
export const scale = (a, factor) => a.map(value => value * factor);

/** @type {(a: Vector, b: Vector, factor?: number) => Vector} a + factor·b */
export const add = (a, b, factor = 1) => a.map((value, axis) => value + factor * b[axis]);

/** @type {(a: Vector) => Vector} Zero stays zero. */
export const normalize = a => scale(a, 1 / (Math.hypot(...a) || 1));

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/**
 * Two unit vectors at right angles to each other and to `normal`.
 * @param {Vector} normal
 * @param {Vector} toward The first leans this way, if it can.
 */
export function spanPlane(normal, toward) {
    const flattened = [toward, [1, 0, 0], [0, 1, 0]].map(vector => add(vector, normal, -dot(vector, normal)));
    const first = normalize(flattened.find(vector => Math.hypot(...vector) > 1e-3) ?? toward);
    return [first, cross(normal, first)];
}
