/**
 * @typedef {Pick<import('../engine/services.js').Services, 'viewer' | 'screen'>} Needs
 * @typedef {[number, number, number]} Vector
 *
 * @typedef {object} Explanation A mode's equation at one point. docs/diagnosis.md names its terms and details.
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
 * @param {Needs} services
 * @param {number} x
 * @param {number} y
 * @returns {Probed | null}
 */
export function probePlace({ viewer, screen }, x, y) {
    return viewer.probePlace(...screen.measure(), x, y);
}

/**
 * The same point of the surface, as it is now.
 * @param {Needs} services
 * @param {Probed} earlier
 * @param {boolean} isOtherSide Asks the mode across the divider.
 * @returns {Probed | null}
 */
export function probeAgain({ viewer, screen }, earlier, isOtherSide = false) {
    return viewer.probeAnchor(...screen.measure(), ...earlier.anchor, isOtherSide);
}

/**
 * The element's `probe`.
 * @param {Needs} services
 * @param {number} x
 * @param {number} y
 * @returns {Explanation | null}
 */
export function probe(services, x, y) {
    const probed = probePlace(services, x, y);
    if (!probed) return null;
    const { position, normal, light, view, terms, color, mode, details } = probed;
    return { position, normal, light, view, terms, color, mode, details };
}
