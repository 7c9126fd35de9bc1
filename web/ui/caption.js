import { fill, h } from './dom.js';
import { button } from './widgets.js';

/** @typedef {import('./panel.js').Values} Values */

// A caption is one sentence that fits three lines on a phone, and a second for where there is room.

/** @type {Record<string, string[]>} */
const captions = {
    gooch: [
        'Gooch shading runs from cool, facing away from the light, to warm, facing it.',
        'No part of the surface goes black or white, so shape and lines both stay readable.',
    ],
    fish: [
        'A plain cylinder, shaped in the vertex shader, with a bump map for scales.',
        'The arrow keys move it, and + and − change its speed.',
    ],
    lines: [
        'Silhouettes, creases and boundaries, traced on the mesh itself.',
        'Export gives them as an SVG, with the hidden parts cut away or dashed.',
    ],
    custom: [
        'Your own shade() function colours every pixel.',
        'Compare it with a built-in mode to see where the two differ.',
    ],
};

/** @type {Record<string, string>} */
const toonCaptions = {
    final: 'Toon shading cuts the light into flat bands, and draws an outline wherever depth jumps.',
    plain: 'Plain diffuse shading, c·max(n·l, 0): the model before any of the three passes.',
    pass1: 'Pass 1 stores colour, normal and depth. The Laplacian keeps whatever it last held.',
    pass2: 'Pass 2 stores the Laplacian of depth. Where it reaches the threshold (white), there is an edge.',
};

/** @param {Values} values */
function explainExponent(values) {
    const exponent = Number(values['phong.exponent']);
    const [a, b] = values['phong.blinn'] ? 'nh' : 'rv';
    const degrees = (Math.acos(0.5 ** (1 / exponent)) * 180 / Math.PI).toFixed(1);
    return [
        `A larger exponent makes the highlight smaller and sharper: off its centre ${a}·${b} is below 1, `
        + 'so higher powers fall faster.',
        `At ${Number(exponent.toFixed(1))}, it is half as bright where ${a} and ${b} are ${degrees}° apart.`,
    ];
}

/** @param {Values} values */
function chooseCaption(values) {
    if (values.mode === 'phong') return explainExponent(values);
    if (values.mode === 'toon') return [toonCaptions[`${values['toon.view']}`], 'Press D to step through the passes.'];
    if (values.mode === 'gooch' && values['gooch.swap']) {
        return ['With cool and warm swapped, as the formula is often printed, the lit side is the cool one.'];
    }
    return captions[`${values.mode}`] ?? [];
}

/**
 * The strip under the picture: what it shows, and the ways back to a good view.
 * @param {import('./panel.js').Panel} panel
 */
export function createCaptionBar(panel) {
    const { lab } = panel;
    const caption = h('p', { class: 'caption' });
    panel.watch(
        values => chooseCaption(values).join('\n'),
        (text) => {
            const [lead, more] = text.split('\n');
            fill(caption, lead, more && h('span', {}, ` ${more}`));
        },
    );
    const tools = [
        button('Fit', () => lab.fit(), {
            kind: 'quiet',
            icon: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
            title: 'Fit the model to the picture (F)',
        }),
        button('Reset view', () => lab.resetCamera(), {
            kind: 'quiet',
            icon: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14',
            title: 'Reset view (R)',
        }),
    ];
    return h('div', { class: 'bar' }, caption, h('div', { class: 'tools' }, ...tools));
}
