/**
 * @import { Values } from '../engine/settings_store.js'
 *
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} text
 * @property {Values} settings On top of the defaults.
 * @property {[label: string, text: string, settings: Values][]} steps Each on top of the lesson's settings.
 * @property {string} last Something to try by hand.
 * @property {boolean} [showsLight]
 * @property {boolean} [startsAtFirstStep]
 */

/** @type {(ambient: boolean, diffuse: boolean, specular: boolean) => Values} */
const terms = (ambient, diffuse, specular) =>
    ({ 'phong.ambient': ambient, 'phong.diffuse': diffuse, 'phong.specular': specular });

/** @type {Values} */
const wireframe = { 'fish.style': 'wireframe', 'fish.speed': 0 };

/** @type {Values} */
const closeUp = { 'camera.zoom': 6, 'camera.panX': -0.1, 'camera.panY': -0.08 };

/** @type {Lesson[]} */
export const lessons = [
    {
        name: 'Phong’s terms',
        text: 'Phong adds three terms. Each depends on more than the last: on nothing, on the light, '
            + 'and on both light and eye.',
        settings: { mode: 'phong', model: 'torus' },
        steps: [
            ['Ambient', 'Even, so it shows no shape.', terms(true, false, false)],
            ['Diffuse', 'Follows n·l. Cyan, like the surface.', terms(false, true, false)],
            ['Specular', 'Follows r·v. White, like the light.', terms(false, false, true)],
            ['All three', 'Their sum is the picture.', {}],
            ['Shinier', 'Exponent 200: smaller, no brighter.', { 'phong.exponent': 200 }],
        ],
        last: 'Click the highlight to see its numbers, then drag the sun and watch them change.',
        showsLight: true,
    },
    {
        name: 'Gouraud & Gooch',
        text: 'Both halves are shaded at the vertices, and the colours blended in between. Phong, on the left, '
            + 'loses the unlit side. Gooch keeps it, and turns a vertex black where |n·v| is small.',
        settings: { 'mode': 'phong', 'compare': 'gooch', 'evaluate': 'vertex', 'gooch.silhouette': 'threshold' },
        steps: [
            ['Per vertex', 'The outline’s width is uneven.', {}],
            ['Close up', 'Black smears across triangles.', closeUp],
            ['Per pixel', 'The same view, with a sharp border.', { ...closeUp, evaluate: 'pixel' }],
            ['Lines', 'Traced on the mesh, at one width.', { 'gooch.silhouette': 'lines' }],
        ],
        last: 'Drag the divider. Click the bunny for the colours at a triangle’s corners, and their weights.',
    },
    {
        name: 'Toon’s passes',
        text: 'The model is drawn only once. The other two passes work on pictures: '
            + 'they find where depth jumps, and draw the outline there.',
        settings: { 'mode': 'toon', 'model': 'teapot', 'camera.spin': true },
        steps: [
            ['Plain', 'Ordinary diffuse shading.', { 'toon.view': 'plain' }],
            ['Pass 1', 'Stores colour, normal and depth.', { 'toon.view': 'pass1' }],
            ['Pass 2', 'Depth’s Laplacian marks the edges.', { 'toon.view': 'pass2' }],
            ['Pass 3', 'Bands the light and inks the edges.', {}],
            ['More edges', 'A low threshold finds gentler ones.', { 'toon.threshold': 0.002 }],
        ],
        last: 'Go from Pass 2 back to Pass 1: the Laplacian stops turning, as nothing writes it.',
    },
    {
        name: 'Cylinder to fish',
        text: 'The only geometry here is a cylinder. The vertex shader shapes and bends it, '
            + 'and the fragment shader fakes the scales.',
        settings: { 'mode': 'fish', 'camera.zoom': 0.95 },
        steps: [
            ['Cylinder', 'What the GPU is given.', { ...wireframe, 'fish.profile': '1,1;1,1;1,1;1,1' }],
            ['Shape', 'A table scales each ring.', wireframe],
            ['Swim', 'A sine wave runs toward the tail.', { 'fish.style': 'wireframe' }],
            ['Skin', 'A colour texture on a smooth surface.', { 'fish.bump': 0 }],
            ['Bumps', 'A map tilts normals, not the surface.', {}],
        ],
        last: 'Pause, and click a scale to see its tangent frame and its bumped normal.',
        startsAtFirstStep: true,
    },
];
