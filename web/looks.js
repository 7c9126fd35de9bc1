// A look is a named set of settings. Every look sets the same keys, so nothing of the last one is left over.

/** @import { Values } from './bridge/shapes/settings.js' */

/** @type {Values} */
const plain = {
    'mode': 'lines',
    'color': 'auto',
    'background': '#ffffff',
    'antialias': true,
    'evaluate': 'pixel',
    'light.kind': 'directional',
    'light.azimuth': -35,
    'light.elevation': 45,
    'phong.ks': 0.4,
    'phong.exponent': 24,
    'phong.blinn': false,
    'gooch.blue': 0.55,
    'gooch.yellow': 0.3,
    'gooch.alpha': 0.25,
    'gooch.beta': 0.5,
    'gooch.highlight': true,
    'gooch.swap': false,
    'gooch.silhouette': 'lines',
    'toon.bands': 3,
    'toon.ambient': 0.45,
    'toon.highlight': true,
    'toon.outline': true,
    'toon.view': 'final',
    'physical.roughness': 0.5,
    'physical.metallic': 0,
    'physical.light': 0.8,
    'physical.ambient': 0.1,
    'physical.fill': 0.2,
    'shadows': false,
    'shadows.softness': 0.3,
    'occlusion': 0,
    'ground': 0,
    'lines.overlay': false,
    'lines.width': 2.5,
    'lines.creaseWidth': 1.25,
    'lines.tangentWidth': 0,
    'lines.outerWidth': 0,
    'lines.detail': 0,
    'lines.color': '#000000',
    'lines.creaseColor': '#000000',
    'lines.hidden': 'none',
    'wireframe': false,
    'parts.palette': false,
};

/** @type {{name: string, label: string, help: string, changes: Values}[]} */
export const looks = [
    {
        name: 'technical',
        label: 'Technical',
        help: 'Cool to warm, with black outlines and white creases, as in Gooch’s paper.',
        changes: {
            'mode': 'gooch',
            'color': '#d8bfa6',
            'light.azimuth': 45,
            'gooch.blue': 0.36,
            'gooch.yellow': 0.2,
            'gooch.alpha': 0.3,
            'gooch.beta': 0.86,
            'phong.ks': 0.3,
            'phong.exponent': 40,
            'lines.width': 2,
            'lines.creaseColor': '#ffffff',
        },
    },
    {
        name: 'manual',
        label: 'Manual',
        help: 'Softly shaded colours, with a heavy outer line and thin inner ones.',
        changes: {
            'mode': 'physical',
            'physical.roughness': 0.7,
            'physical.light': 0.55,
            'physical.ambient': 0.45,
            'physical.fill': 0.25,
            'parts.palette': true,
            'lines.overlay': true,
            'lines.outerWidth': 3.5,
            'lines.width': 1.5,
            'lines.creaseWidth': 1,
            'lines.tangentWidth': 0.5,
            'lines.color': '#1c1f26',
            'lines.creaseColor': '#1c1f26',
        },
    },
    {
        name: 'patent',
        label: 'Patent',
        help: 'Black lines on white, with tangent edges.',
        changes: { 'lines.width': 2, 'lines.tangentWidth': 0.75, 'lines.detail': 0.35 },
    },
    {
        name: 'pen',
        label: 'Pen',
        help: 'An artist’s line drawing, for scans and sculpts.',
        changes: {
            'lines.outerWidth': 3,
            'lines.width': 2,
            'lines.creaseWidth': 1.5,
            'lines.tangentWidth': 1,
            'lines.detail': 0.7,
            'lines.color': '#23201e',
            'lines.creaseColor': '#23201e',
        },
    },
    {
        name: 'comic',
        label: 'Comic',
        help: 'Flat bands of colour under clean strokes.',
        changes: {
            'mode': 'toon',
            'toon.outline': false,
            'toon.bands': 2,
            'toon.ambient': 0.6,
            'phong.ks': 0.22,
            'phong.exponent': 60,
            'lines.overlay': true,
            'lines.outerWidth': 4.5,
            'lines.creaseWidth': 1.5,
            'lines.detail': 0.35,
        },
    },
    {
        name: 'clay',
        label: 'Clay',
        help: 'Matte, with soft shadows, as on a paper’s first page.',
        changes: {
            'mode': 'physical',
            'color': '#ddd3c7',
            'light.azimuth': -50,
            'light.elevation': 42,
            'physical.roughness': 0.6,
            'physical.light': 0.85,
            'physical.ambient': 0.22,
            'physical.fill': 0.16,
            'shadows': true,
            'shadows.softness': 0.5,
            'occlusion': 1,
            'ground': 0.55,
        },
    },
];

/**
 * @param {string} name
 * @returns {Values}
 */
export function readLook(name) {
    const look = looks.find(candidate => candidate.name === name);
    if (!look) throw new RangeError(`look must be one of ${looks.map(({ name }) => name).join(', ')}, not "${name}".`);
    return { ...plain, ...look.changes };
}
