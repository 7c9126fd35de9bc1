// The exercises that come with the page. Each starts from about where the one before it ends.

/**
 * @import { Values } from '../engine/settings_store.js'
 * @typedef {{name: string, settings: Values}} Exercise Its settings are on top of the defaults.
 */

/** @param {string} body */
const shade = body => `vec3 shade(Surface s) {\n${body.replace(/^(?=.)/gm, '  ')}\n}\n`;

const diffuse = `float NoL = dot(s.normal, s.light);
vec3 color = s.color * (0.2 + 0.7 * max(NoL, 0.0));`;
const mirror = `vec3 r = reflect(-s.light, s.normal);
float RoV = max(dot(r, s.view), 0.0);`;
const bright = {
    'mode': 'custom',
    'compare': 'phong',
    'model': 'teapot',
    'camera.zoom': 1.05,
    'phong.ka': 0.2,
    'phong.kd': 0.7,
};

/** @param {string} normal */
const ribbed = normal => `uniform float depth;  // 0 to 1 = 0.6

${shade(`float slope = depth * cos(40.0 * 3.14159265 * s.uv.x);
vec3 n = ${normal};
return s.color * (0.2 + 0.7 * max(dot(n, s.light), 0.0));`)}`;

/** @type {Exercise[]} */
export const exercises = [
    {
        name: 'Lambert',
        settings: {
            ...bright,
            'phong.specular': false,
            'exercise.task':
                'Light the teapot as a matte surface: an ambient term with ka = 0.2, and Lambert’s '
                + 'diffuse term with kd = 0.7. Both take the colour s.color.',
            'custom.source': shade('// s.normal is n, and s.light is l.\nreturn s.color;'),
        },
    },
    {
        name: 'Phong',
        settings: {
            ...bright,
            'exercise.task':
                'Add Phong’s white highlight, with ks = 0.4 and the exponent 24. Where the light can’t '
                + 'reach, there is none.',
            'custom.source': shade(`${diffuse}\n// s.view is v.\nreturn color;`),
        },
    },
    {
        name: 'Blinn',
        settings: {
            ...bright,
            'phong.blinn': true,
            'phong.exponent': 96,
            'exercise.task':
                'Change the highlight to Blinn’s, from the vector halfway between l and v. To keep its '
                + 'size, it needs four times the exponent.',
            'custom.source': shade(
                `${diffuse}\n${mirror}\nif (NoL > 0.0) color += 0.4 * pow(RoV, 24.0);\nreturn color;`,
            ),
        },
    },
    {
        name: 'Gooch',
        settings: {
            'mode': 'custom',
            'compare': 'gooch',
            'gooch.silhouette': 'none',
            'exercise.task':
                'Replace ambient and diffuse with a blend, over the whole range of n·l, from '
                + 'cool = (0, 0, 0.55) + 0.25·c to warm = (0.3, 0.3, 0) + 0.5·c. Keep the highlight.',
            'custom.source': shade(
                `${diffuse}\n${mirror}\nif (NoL > 0.0) color += 0.4 * pow(RoV, 24.0);\nreturn color;`,
            ),
        },
    },
    {
        name: 'Toon bands',
        settings: {
            'mode': 'custom',
            'model': 'teapot',
            'camera.zoom': 1.05,
            'exercise.task': 'Paint in bands: before you use max(n·l, 0), round it up to a multiple of 1/3.',
            'custom.source': shade(`${diffuse}\nreturn color;`),
            'exercise.reference': shade(`float lit = clamp(dot(s.normal, s.light), 0.0, 1.0);
return s.color * (0.2 + 0.7 * ceil(3.0 * lit) / 3.0);`),
        },
    },
    {
        name: 'Bump map',
        settings: {
            'mode': 'custom',
            'model': 'torus',
            'exercise.task':
                'Give the torus ribs without moving a vertex. Their height rises by “slope” along the '
                + 'tangent, shadelabTangent(): tilt the normal back by that much, and make it a unit vector again.',
            'custom.source': ribbed('s.normal'),
            'exercise.reference': ribbed('normalize(s.normal - slope * shadelabTangent())'),
        },
    },
];
