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

/** @type {Values} The classic coefficients are too dim for a projector. */
const bright = { 'mode': 'phong', 'phong.ka': 0.2, 'phong.kd': 0.7, 'phong.ks': 0.5 };

/** @type {Values} */
const wireframe = { 'fish.style': 'wireframe', 'fish.speed': 0 };

/** @type {Values} */
const coarse = {
    'model': 'torus',
    'model.segments': 14,
    'model.crease': 180,
    'color': '#ff8c66',
    'gooch.epsilon': 0.6,
    'compare.split': 0.4,
};

/** @type {Values} */
const scales = {
    'camera.zoom': 1.45,
    'camera.panX': -0.1,
    'camera.pitch': 25,
    'fish.speed': 0,
    'fish.reflection': 0.35,
    'fish.exponent': 20,
    'light.azimuth': 35,
    'light.elevation': 20,
};

/** @type {Values} Straight above the eye, so that a divider halves the highlight. */
const overhead = { 'light.azimuth': 0, 'light.elevation': 45 };

/** @type {(settings: string) => Values} */
const besideItself = settings => ({ 'compare': 'phong', 'compare.settings': settings });

/** @type {Lesson[]} */
export const lessons = [
    {
        name: 'Phong’s terms',
        text:
            'Phong adds three terms. Each depends on more than the last: on nothing, on the light, '
            + 'and on both light and eye.',
        settings: { ...bright, 'model': 'torus', 'phong.kd': 0.6, 'phong.ks': 0.8, 'phong.exponent': 8 },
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
        name: 'Flat, Gouraud, Phong',
        text: 'One coarse sphere and one equation. What changes is the normal, and where it is worked out.',
        settings: {
            ...bright,
            ...overhead,
            'model': 'sphere',
            'model.segments': 12,
            'phong.ks': 0.8,
            'camera.zoom': 0.92,
            'camera.yaw': 15,
            'camera.pitch': 22,
        },
        steps: [
            [
                'Flat',
                'One normal for each face.',
                { 'model.normals': 'flat', 'show.normals': true, 'light.kind': 'directional' },
            ],
            [
                'Gouraud',
                'Lit at the vertices, then blended. The highlight falls between them.',
                { 'evaluate': 'vertex', 'show.normals': true, 'wireframe': true },
            ],
            ['Phong', 'The normal is blended, and each pixel lit.', {}],
            ['Both', 'Gouraud beside Phong.', { evaluate: 'vertex', ...besideItself('evaluate=pixel') }],
        ],
        last: 'In Gouraud, turn the sphere: the highlight flares as each vertex passes through it.',
        startsAtFirstStep: true,
    },
    {
        name: 'Phong and Blinn',
        text:
            'Phong, on the left, measures from the mirror vector r to v. Blinn measures from n to the half vector h, '
            + 'an angle about half as large.',
        settings: {
            ...bright,
            ...overhead,
            'model': 'sphere',
            'color': '#2f62d0',
            'phong.ks': 0.8,
            'phong.exponent': 12,
            ...besideItself('phong.blinn=true'),
        },
        steps: [
            ['Alike', 'At one exponent, Blinn’s is twice as wide.', {}],
            [
                'Times four',
                'Four times the exponent evens them.',
                besideItself('phong.blinn=true&phong.exponent=48'),
            ],
            [
                'Rough',
                'At exponent 1, Phong’s ends in an edge, where r·v = 0.',
                {
                    'phong.exponent': 1,
                    'phong.ks': 0.6,
                    'light.elevation': 0,
                    ...besideItself('phong.blinn=true&phong.exponent=4'),
                },
            ],
            [
                'Grazing',
                'On a floor, Blinn’s is a streak, as the sun’s is on a wet road.',
                {
                    'model': 'cube',
                    'camera.yaw': 0,
                    'camera.pitch': 24,
                    'camera.zoom': 1.8,
                    'camera.panY': -0.45,
                    'light.kind': 'directional',
                    'light.azimuth': 180,
                    'light.elevation': 40,
                    'phong.exponent': 100,
                    ...besideItself('phong.blinn=true&phong.exponent=400'),
                },
            ],
        ],
        last: 'Click each side at the same height, and compare r·v with n·h.',
        startsAtFirstStep: true,
    },
    {
        name: 'Gamma',
        text:
            'A screen turns the stored value 0.5 into about a fifth of its light. So light must be added up in linear '
            + 'values, and encoded last.',
        settings: {
            'mode': 'phong',
            'model': 'sphere',
            'color': '#ffffff',
            'background': '#000000',
            'light.kind': 'directional',
            'light.azimuth': 0,
            'light.elevation': 75,
            'phong.ka': 0,
            'phong.kd': 1,
            'phong.ks': 0,
        },
        steps: [
            ['Stored', 'n·l as it is: the light dies away too soon.', {}],
            ['Encoded', 'Bright up to a sharp edge, like the moon.', { 'phong.gamma': true }],
            ['Both', 'Only black and white are the same.', besideItself('phong.gamma=true')],
            [
                'Colour',
                'The same ambient 0.1 lifts the shadow far more.',
                {
                    'color': '#ff8c66',
                    'phong.ka': 0.1,
                    'phong.kd': 0.8,
                    'phong.ks': 0.4,
                    ...besideItself('phong.gamma=true'),
                },
            ],
        ],
        last: 'Find a point where n·l is 0.5: it is stored as 128 on the left, and as 188 on the right.',
        startsAtFirstStep: true,
    },
    {
        name: 'Phong to physical',
        text:
            'Phong’s highlight is a shape with a free brightness. Cook and Torrance’s comes from tiny mirrors, '
            + 'which have only so much light to share out.',
        settings: {
            ...bright,
            ...overhead,
            'model': 'sphere',
            'color': '#e0a030',
            'background': '#202028',
            'compare': 'physical',
            'physical.ambient': 0.03,
            'physical.fill': 0.05,
        },
        steps: [
            [
                'Rough',
                'Spread wide, the physical highlight is faint. Phong’s is not.',
                { 'phong.exponent': 3, 'physical.roughness': 0.7 },
            ],
            [
                'Smooth',
                'Gathered up, it is brilliant. Phong’s only shrinks.',
                { 'phong.exponent': 200, 'physical.roughness': 0.25 },
            ],
            [
                'Metal',
                'No diffuse light, and a highlight of its own colour.',
                { 'physical.metallic': 1, 'physical.roughness': 0.4 },
            ],
            [
                'Fresnel',
                'At a grazing angle, any surface is a mirror.',
                {
                    'light.azimuth': 180,
                    'light.elevation': 60,
                    'physical.roughness': 0.35,
                    'physical.light': 2,
                    'camera.zoom': 3,
                    'camera.panY': -0.8,
                },
            ],
        ],
        last: 'Click the right side to see D, V and F, then drag the sun behind the sphere.',
        showsLight: true,
        startsAtFirstStep: true,
    },
    {
        name: 'Gouraud & Gooch',
        text:
            'Both halves are shaded at the vertices, and the colours blended in between. Phong, on the left, '
            + 'loses the unlit side. Gooch keeps it, and turns a vertex black where |n·v| is small.',
        settings: { 'mode': 'phong', 'compare': 'gooch', 'evaluate': 'vertex', 'gooch.silhouette': 'threshold' },
        steps: [
            ['Per vertex', 'The outline’s width is uneven.', {}],
            ['Coarse', 'On big triangles, the black smears.', coarse],
            ['Per pixel', 'The same mesh, with a sharp border.', { ...coarse, evaluate: 'pixel' }],
            [
                'Lines',
                'Traced on the mesh, at one width.',
                { ...coarse, 'evaluate': 'pixel', 'gooch.silhouette': 'lines', 'lines.width': 6 },
            ],
        ],
        last: 'Drag the divider. Per vertex, click the model for a triangle’s three colours, and their weights.',
    },
    {
        name: 'Toon’s passes',
        text:
            'The model is drawn only once. The other two passes work on pictures: '
            + 'they find where depth jumps, and draw the outline there.',
        settings: { 'mode': 'toon', 'model': 'teapot', 'camera.spin': true, 'camera.zoom': 1.2 },
        steps: [
            ['Plain', 'Ordinary diffuse shading.', { 'toon.view': 'plain' }],
            ['Pass 1', 'Stores colour, normal and depth.', { 'toon.view': 'pass1' }],
            ['Pass 2', 'Depth’s Laplacian marks the edges.', { 'toon.view': 'pass2' }],
            ['Pass 3', 'Bands the light and inks the edges.', {}],
            ['Bolder', 'One lit band, and wider ink.', { 'toon.bands': 1, 'toon.ambient': 0.3, 'toon.width': 14 }],
        ],
        last: 'Go from Pass 2 back to Pass 1: the Laplacian stops turning, as nothing writes it.',
    },
    {
        name: 'Cylinder to fish',
        text:
            'The only geometry here is a cylinder. The vertex shader shapes and bends it, '
            + 'and the fragment shader fakes the scales.',
        settings: { 'mode': 'fish', 'camera.zoom': 0.95 },
        steps: [
            ['Cylinder', 'What the GPU is given.', { ...wireframe, 'fish.profile': '1,1;1,1;1,1;1,1' }],
            ['Shape', 'A table scales each ring.', wireframe],
            [
                'Swim',
                'A sine wave runs toward the tail.',
                { 'fish.style': 'wireframe', 'fish.speed': 1, 'camera.pitch': 70 },
            ],
            ['Skin', 'A colour texture on a smooth surface.', { ...scales, 'fish.bump': 0 }],
            ['Bumps', 'Maps tilt the normals. The sand is still flat.', { ...scales, 'fish.bump': 3 }],
            ['Alive', 'All of it at once.', {}],
        ],
        last: 'Pause, and click a scale to see its tangent frame and its bumped normal.',
        startsAtFirstStep: true,
    },
];
