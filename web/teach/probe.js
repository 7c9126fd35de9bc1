/**
 * @import { Lab } from '../engine/lab.js'
 *
 * @typedef {[number, number, number]} Vector
 *
 * @typedef {object} Explanation A mode's equation at one point. docs/teaching.md names its terms and details.
 * @property {Vector} position
 * @property {Vector} normal
 * @property {Vector} light
 * @property {Vector} view
 * @property {Record<string, any>} terms
 * @property {Vector} color
 * @property {string} mode
 * @property {Record<string, any>} details
 *
 * @typedef {object} Whereabouts
 * @property {boolean} isHidden
 * @property {[number, number]} place In fractions of the picture, from its top left.
 * @property {[number, number, number]} anchor Names the same point of the surface in a later frame.
 *
 * @typedef {Explanation & Whereabouts} Probed
 */

/**
 * The surface at a place in the picture. The viewer must be ready to draw.
 * @param {Lab} lab
 * @param {number} x
 * @param {number} y
 * @returns {Probed | null}
 */
export function probePlace(lab, x, y) {
    return lab.viewer.probePlace(...lab.screen.measure(), x, y);
}

/**
 * The same point of the surface, as it is now.
 * @param {Lab} lab
 * @param {Probed} earlier
 * @param {boolean} isOtherSide Asks the mode across the divider.
 * @returns {Probed | null}
 */
export function probeAgain(lab, earlier, isOtherSide = false) {
    return lab.viewer.probeAnchor(...lab.screen.measure(), ...earlier.anchor, isOtherSide);
}

/**
 * The element's `probe`.
 * @param {Lab} lab
 * @param {number} x
 * @param {number} y
 * @returns {Promise<Explanation | null>}
 */
export async function probe(lab, x, y) {
    for (const [name, value] of Object.entries({ x, y })) {
        const rule = `probe() takes ${name} as a number from 0 to 1`;
        if (typeof value !== 'number') throw new TypeError(rule);
        if (!(value >= 0 && value <= 1)) throw new RangeError(`${rule}, not ${value}`);
    }
    await lab.needs.prepareToDraw();
    const probed = probePlace(lab, x, y);
    if (!probed) return null;
    const { position, normal, light, view, terms, color, mode, details } = probed;
    return { position, normal, light, view, terms, color, mode, details };
}
