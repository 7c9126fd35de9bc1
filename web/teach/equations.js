// Each mode's equation, written out with one point's numbers. The values come from the viewer's reading;
// only dot products and the mirror direction are worked out here, for display.

import { add, dot, normalize, scale } from './vectors.js';

/**
 * @import { Values } from '../engine/viewer.js'
 * @import { Reading } from './probe.js'
 *
 * @typedef {object} Line One step of an equation. In its texts, ^ raises the word after it.
 * @property {string} name
 * @property {number[] | string} value A colour, or text.
 * @property {string} [formula]
 * @property {string} [working] The formula with its numbers filled in.
 * @property {boolean} [isOff]
 *
 * @typedef {object} Direction
 * @property {string} symbol
 * @property {string} name
 * @property {number[]} vector
 *
 * @typedef {object} Worked
 * @property {Line[]} lines
 * @property {string} total How the lines make the pixel.
 * @property {Direction[]} directions
 * @property {Line} [aside] Comes after the total.
 */

/**
 * With a true minus sign, and none on a value that rounds to zero.
 * @param {number} value
 */
export function formatNumber(value, digits = 3) {
    return Number(value.toFixed(digits)).toFixed(digits).replace('-', '−');
}

/** @type {(value: unknown) => string} A coefficient, without trailing zeros. */
const brief = value => `${Number(Number(value).toFixed(3))}`;

/** @type {(reading: Reading) => Line} */
const baseColor = ({ details }) => ({ name: 'Base colour', formula: 'c', value: details.base });

/** @type {(reading: Reading) => Direction[]} */
const listDirections = ({ normal, light, view }) => [
    { symbol: 'n', name: 'Normal', vector: normal },
    { symbol: 'l', name: 'To the light', vector: light },
    { symbol: 'v', name: 'To the viewer', vector: view },
];

/**
 * The highlight's own vector, and its shape as a formula and in numbers.
 * @param {Reading} reading
 * @param {unknown} isBlinn
 * @param {unknown} exponent
 */
function describeShine({ normal, light, view }, isBlinn, exponent) {
    const NoL = dot(normal, light);
    const vector = isBlinn ? normalize(add(light, view)) : add(scale(normal, 2 * NoL), light, -1);
    const cosine = Math.max(dot(vector, isBlinn ? normal : view), 0);
    return {
        direction: isBlinn ? { symbol: 'h', name: 'Half vector', vector } : { symbol: 'r', name: 'Reflection', vector },
        formula: `max(${isBlinn ? 'n·h' : 'r·v'}, 0)^exponent`,
        // A fourth digit, since the power magnifies rounding.
        working: `${formatNumber(cosine, 4)}^${brief(exponent)}`,
        isLit: NoL > 0,
    };
}

/** @type {(reading: Reading, values: Values) => ReturnType<typeof describeShine>} */
const phongShine = (reading, values) => describeShine(reading, values['phong.blinn'], values['phong.exponent']);

/** @type {(shine: ReturnType<typeof describeShine>, ks: unknown) => {formula: string, working: string}} */
const weighShine = (shine, ks) => ({
    formula: `ks·${shine.formula}`,
    working: shine.isLit ? `${brief(ks)} × ${shine.working}` : '0, as n·l ≤ 0',
});

/** @type {(reading: Reading) => string} */
const clampedNoL = ({ normal, light }) => formatNumber(Math.max(dot(normal, light), 0));

/** @typedef {(reading: Reading, values: Values) => Worked} Equation */

/** @type {Equation} */
function phong(reading, values) {
    const shine = phongShine(reading, values);
    /** @type {(name: string, texts: {formula: string, working: string}) => Line} */
    const term = (name, texts) => {
        const key = name.toLowerCase();
        return { name, ...texts, value: reading.terms[key], isOff: !values[`phong.${key}`] };
    };
    return {
        lines: [
            baseColor(reading),
            term('Ambient', { formula: 'ka·c', working: `${brief(values['phong.ka'])} × c` }),
            term('Diffuse', {
                formula: 'kd·c·max(n·l, 0)',
                working: `${brief(values['phong.kd'])} × c × ${clampedNoL(reading)}`,
            }),
            term('Specular', weighShine(shine, values['phong.ks'])),
        ],
        total: 'ambient + diffuse + specular',
        directions: [...listDirections(reading), shine.direction],
    };
}

/** @type {Equation} */
function gooch(reading, values) {
    const { terms, normal, light, view } = reading;
    const shine = phongShine(reading, values);
    const [blue, yellow, alpha, beta, epsilon] = ['blue', 'yellow', 'alpha', 'beta', 'epsilon']
        .map(name => brief(values[`gooch.${name}`]));
    const [lit, unlit] = values['gooch.swap'] ? ['cool', 'warm'] : ['warm', 'cool'];
    const NoL = dot(normal, light);
    /** @type {Line[]} */
    const lines = [
        baseColor(reading),
        {
            name: 'Cool',
            formula: '(0, 0, blue) + alpha·c',
            working: `(0, 0, ${blue}) + ${alpha} × c`,
            value: terms.cool,
        },
        {
            name: 'Warm',
            formula: '(yellow, yellow, 0) + beta·c',
            working: `(${yellow}, ${yellow}, 0) + ${beta} × c`,
            value: terms.warm,
        },
        {
            name: 'Weight t',
            formula: '(1 + n·l) / 2',
            working: `(1 ${NoL < 0 ? '−' : '+'} ${formatNumber(Math.abs(NoL))}) / 2`,
            value: formatNumber(terms.t),
        },
        {
            name: 'Blend',
            formula: `t·${lit} + (1 − t)·${unlit}`,
            working: `${formatNumber(terms.t)} ${lit} + ${formatNumber(1 - terms.t)} ${unlit}`,
            value: terms.blend,
        },
        {
            name: 'Highlight',
            ...weighShine(shine, values['phong.ks']),
            value: terms.highlight,
            isOff: !values['gooch.highlight'],
        },
    ];
    if (values['gooch.silhouette'] === 'threshold') {
        const share = terms.silhouette;
        lines.push({
            name: 'Silhouette',
            formula: '|n·v| < epsilon',
            working: `${formatNumber(Math.abs(dot(normal, view)))} ${share ? '<' : '≥'} ${epsilon}`,
            value: share < 1e-4 ? 'no' : share > 1 - 1e-4 ? 'black' : `${Math.round(100 * share)}% black`,
        });
    }
    const total = terms.silhouette ? 'black, on the silhouette' : 'blend + highlight';
    return { lines, total, directions: [...listDirections(reading), shine.direction] };
}

/**
 * Passes 1 and 2, and the outline that pass 3 makes of them.
 * @type {(reading: Reading, values: Values) => Line[]}
 */
function listOutlineLines({ terms, details }, values) {
    // A point without a pixel keeps the lines, so that the panel stays still while the model spins.
    const ifSeen = (/** @type {() => string} */ write) => ('fade' in terms ? write() : '–');
    const threshold = Number(values['toon.threshold']);
    const isFar = terms.edgeDistance >= details.reach;
    const [distance, radius, width] = [terms.edgeDistance, details.radius, details.fadeWidth]
        .map(pixels => ifSeen(() => formatNumber(pixels, 2)));
    const ramp = details.fadeWidth >= 1 ? `(${distance} − ${radius}) / ${width}` : `D = ${distance}, R = ${radius}`;
    const verdict = terms.laplacian >= threshold ? 'an edge: at least' : 'no edge: under';
    return [
        { name: 'Depth', formula: '(distance − 2) / 4', value: ifSeen(() => formatNumber(terms.depth, 4)) },
        {
            name: 'Laplacian',
            formula: '8 neighbours’ depths − 8·depth',
            working: ifSeen(() => `${verdict} ${brief(threshold)}`),
            value: ifSeen(() => formatNumber(terms.laplacian, 5)),
        },
        {
            name: 'Distance to an edge',
            formula: 'D',
            value: ifSeen(() => (isFar ? `over ${details.reach} px` : `${distance} px`)),
        },
        {
            name: 'Fade',
            formula: 'clamp((D − R) / (k·blend), 0, 1)',
            working: ifSeen(() => (isFar ? 'far from the outline' : ramp)),
            value: ifSeen(() => formatNumber(terms.fade)),
        },
    ];
}

/** @type {Equation} */
function toon(reading, values) {
    const { terms } = reading;
    const directions = listDirections(reading);
    if (values['toon.view'] === 'plain') {
        const working = `c × ${clampedNoL(reading)}`;
        const diffuse = { name: 'Diffuse', formula: 'c·max(n·l, 0)', working, value: terms.diffuse };
        return { lines: [baseColor(reading), diffuse], total: 'diffuse', directions };
    }

    const shine = phongShine(reading, values);
    const [bands, ambient] = [Number(values['toon.bands']), Number(values['toon.ambient'])];
    const band = bands > 0
        ? {
                name: `Band ${terms.band} of ${bands}`,
                formula: 'q = ⌈max(n·l, 0)·bands⌉ / bands',
                working: `⌈${clampedNoL(reading)} × ${bands}⌉ / ${bands}`,
            }
        : { name: 'No bands', formula: 'q = max(n·l, 0)' };
    const highlight = weighShine(shine, values['phong.ks']);
    if (bands > 0) highlight.formula = `ks if ${shine.formula} > ½`;
    if (bands > 0 && shine.isLit) highlight.working = `${shine.working} ${terms.highlight[0] > 0 ? '>' : '≤'} ½`;
    const isOff = !values['toon.highlight'] || !values['phong.ks'];
    return {
        lines: [
            baseColor(reading),
            { ...band, value: formatNumber(terms.q) },
            {
                name: 'Diffuse',
                formula: 'c·(ambient + (1 − ambient)·q)',
                working: `c × (${brief(ambient)} + ${brief(1 - ambient)} × ${formatNumber(terms.q)})`,
                value: terms.diffuse,
            },
            { name: 'Highlight', ...highlight, value: terms.highlight, isOff },
            ...listOutlineLines(reading, values),
        ],
        total: 'fade' in terms ? '(diffuse + highlight)·fade' : 'diffuse + highlight',
        directions: [...directions, shine.direction],
    };
}

/** @type {Equation} */
function lines(reading) {
    const NoV = formatNumber(dot(reading.normal, reading.view));
    return {
        lines: [{ name: 'Facing the eye', formula: 'n·v', working: 'a silhouette runs where it is 0', value: NoV }],
        total: 'the background, under any line',
        directions: listDirections(reading).filter(({ symbol }) => symbol !== 'l'),
    };
}

/** @type {Equation} */
function custom(reading) {
    const position = reading.position.map(value => formatNumber(value)).join(' ');
    return {
        lines: [
            { ...baseColor(reading), formula: 's.color' },
            { name: 'Place', formula: 's.position', value: position },
        ],
        total: 'shade(s)',
        directions: listDirections(reading),
    };
}

/** @type {Equation} */
function fish(reading, values) {
    const { terms, details } = reading;
    const frame = [
        { symbol: 'T', name: 'Tangent', vector: details.tangent },
        { symbol: 'B', name: 'Binormal', vector: details.binormal },
        { symbol: 'N', name: 'Normal before bumps', vector: details.geometricNormal },
    ];
    const [x, y, z] = details.tangentNormal;
    /** @type {(value: number) => string} */
    const plus = value => `${value < 0 ? '−' : '+'} ${formatNumber(Math.abs(value))}`;
    const bumped = { name: 'Bumped n', value: `${formatNumber(x)} T ${plus(y)} B ${plus(z)} N` };
    const NoL = formatNumber(Math.max(details.NoL, 0));

    if ('water' in terms) {
        const working = `${brief(details.kd)} × c × ${NoL} × ${formatNumber(details.shadow, 2)} × t`;
        return {
            lines: [
                bumped,
                baseColor(reading),
                { name: 'Let through', formula: 't', value: details.transmitted },
                { name: 'Diffuse', formula: 'kd·c·max(n·l, 0)·shadow·t', working, value: terms.diffuse },
                { name: 'Water in between', value: terms.water },
            ],
            total: 'diffuse + water',
            directions: [...listDirections(reading), ...frame],
        };
    }

    const shine = describeShine(reading, true, values['fish.exponent']);
    const mirror = Number(values['fish.reflection']);
    const matte = brief(1 - mirror);
    return {
        lines: [
            bumped,
            baseColor(reading),
            {
                name: 'Ambient',
                formula: '(1 − mirror)·ka·c',
                working: `${matte} × ${brief(details.ka)} × c`,
                value: terms.ambient,
            },
            {
                name: 'Diffuse',
                formula: '(1 − mirror)·kd·c·max(n·l, 0)',
                working: `${matte} × ${brief(details.kd)} × c × ${NoL}`,
                value: terms.diffuse,
            },
            { name: 'Specular', ...weighShine(shine, details.ks), value: terms.specular },
            {
                name: 'Reflection',
                formula: 'mirror·environment',
                working: `${brief(mirror)} × environment`,
                value: terms.reflection,
            },
        ],
        total: 'ambient + diffuse + specular + reflection',
        directions: [...listDirections(reading), shine.direction, ...frame],
    };
}

/**
 * Gouraud's version of an equation. Its terms are blends too, so the point's own numbers don't give them.
 * @type {(worked: Worked, reading: Reading) => Worked}
 */
function interpolate({ lines, directions }, { details }) {
    const corners = [1, 2, 3].map(corner => ({
        name: `Corner ${corner}`,
        formula: `weight ${formatNumber(details.weights[corner - 1])}`,
        value: details[`color${corner}`],
    }));
    const blended = lines.slice(1).map(({ name, value, isOff }) => ({ name, formula: 'interpolated', value, isOff }));
    return {
        lines: [lines[0], ...blended, ...corners],
        total: 'the corners’ colours, by their weights',
        aside: { name: 'Per pixel it would be', value: details.perPixel },
        directions,
    };
}

/** @type {Record<string, Equation>} A mode that isn't here shows its vectors and its colour. */
const equations = { phong, gooch, toon, lines, custom, fish };

/** @type {Equation} */
export function workOut(reading, values) {
    const worked = equations[reading.mode]?.(reading, values)
        ?? { lines: [], total: '', directions: listDirections(reading) };
    return 'weights' in reading.details ? interpolate(worked, reading) : worked;
}
