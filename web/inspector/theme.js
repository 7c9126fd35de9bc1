/** @import { Face, Ink, Instance } from '#bridge/inspector.js' */

/**
 * Each with its design token.
 * @type {[Ink, string][]}
 */
const inks = [
    ['Panel', 'panel'],
    ['Raised', 'raised'],
    ['Sunken', 'sunken'],
    ['Line', 'line'],
    ['Edge', 'edge'],
    ['Text', 'ink'],
    ['Muted', 'muted'],
    ['Accent', 'accent'],
    ['AccentSoft', 'accent-soft'],
];
/** @type {[Face, weight: number, cssPixels: number][]} */
const faces = [['Text', 400, 12], ['Strong', 600, 12], ['Title', 650, 13], ['Tiny', 400, 11]];

const lineHeight = 18;
const baseline = 13;
const characters = [...Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)), ...'°·×−≥'];
/** Of the atlas, in CSS pixels. */
const atlasSize = [360, 360];

/**
 * Dresses the inspector in the page's colours and its very font: the browser draws the glyphs, so none is downloaded.
 * @param {Instance} wasm
 * @param {CSSStyleDeclaration} style Computed, where the page's design tokens apply.
 * @param {number} density Pixels of the canvas to a CSS pixel.
 * @param {number} textureId What the module will know the atlas by.
 * @returns {HTMLCanvasElement} The atlas.
 */
export function applyTheme(wasm, style, density, textureId) {
    // Small glyphs need more than their share of room, for their margins.
    const [width, height] = atlasSize.map(side => Math.ceil(side * (density + 0.25)));
    const atlas = Object.assign(document.createElement('canvas'), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (atlas.getContext('2d', { willReadFrequently: true }));
    const rowHeight = Math.round(lineHeight * density);
    wasm.beginTheme(density, textureId, width, height, rowHeight);
    for (const [ink, name] of inks) {
        pen.fillStyle = style.getPropertyValue(`--${name}`); // It reads back as #rrggbb.
        wasm.setColor(ink, parseInt(`${pen.fillStyle}`.slice(1), 16));
    }

    // Only coverage is used, but browsers weight it to suit the colour.
    pen.fillStyle = style.getPropertyValue('--ink');
    pen.fillRect(0, 0, 4, 4);
    const margin = Math.ceil(density);
    let [x, y] = [6, 0];
    for (const [face, weight, size] of faces) {
        pen.font = `${weight} ${size * density}px ${style.fontFamily}`;
        const digitWidth = Math.round(pen.measureText('0').width);
        for (const character of characters) {
            const natural = pen.measureText(character).width;
            const cellWidth = Math.ceil(natural) + 2 * margin;
            if (x + cellWidth > width) [x, y] = [0, y + rowHeight + 1];
            // Advances are whole pixels, and all digits' the same, so that numbers keep still as they change.
            const advance = /\d/.test(character) ? digitWidth : Math.round(natural);
            const offset = Math.round((advance - natural) / 2);
            pen.fillText(character, x + margin, y + Math.round(baseline * density));
            wasm.addGlyph(face, character.charCodeAt(0), x, y, cellWidth, rowHeight, offset - margin, advance);
            x += cellWidth + 1;
        }
    }
    wasm.finishTheme();
    return atlas;
}
