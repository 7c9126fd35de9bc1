/**
 * @import { Lab } from './lab.js'
 *
 * @typedef {object} ExportOptions
 * @property {number} [width] Pixels. The default is the picture's on screen.
 * @property {number} [height]
 * @property {boolean} [transparent]
 * @property {boolean} [crop] Leaves out the empty margins.
 * @property {AbortSignal} [signal]
 */

const largestSide = 16384;

/**
 * Fills in the defaults, and refuses a size that can't be drawn.
 * @param {Lab} lab
 * @param {ExportOptions} options
 */
export function checkExport(lab, options) {
    const [screenWidth, screenHeight] = lab.screen.measure();
    const { width = screenWidth, height = screenHeight } = options;
    for (const [name, side] of Object.entries({ width, height })) {
        if (!Number.isInteger(side) || side < 1 || side > largestSide)
            throw new RangeError(`${name} must be a whole number from 1 to ${largestSide}`);
    }
    return { width, height, transparent: !!options.transparent, crop: !!options.crop };
}
