// The mistakes that a diagnosis can name. Each is a change to the right equation.

/**
 * @import { Equation } from './equation.js'
 *
 * @typedef {object} Mistake
 * @property {string} id
 * @property {string} text What to look for. `{}` stands for the number that was used.
 * @property {string} name For a list of other explanations.
 * @property {'phong' | 'gooch'} [mode] Absent for both.
 * @property {Partial<Equation>[]} [ways] Of making it.
 * @property {'ka' | 'kd' | 'ks' | 'exponent'} [number] What is wrong, and has to be fitted.
 * @property {boolean} [isMissingTerm]
 * @property {boolean} [needsScreenshot] A `shade` function can't make it.
 */

/**
 * Where explanations are equally good, the earlier is given.
 * @param {Equation} right
 * @returns {Mistake[]}
 */
export function listMistakes(right) {
    /** @type {Mistake[]} */
    const all = [
        {
            id: 'no-ambient',
            mode: 'phong',
            ways: [{ ka: 0 }],
            isMissingTerm: true,
            name: 'a missing ambient term',
            text: 'The ambient term is missing: look at what is left where no light falls.',
        },
        {
            id: 'no-diffuse',
            mode: 'phong',
            ways: [{ kd: 0 }],
            isMissingTerm: true,
            name: 'a missing diffuse term',
            text: 'The diffuse term is missing: nothing grows brighter as the surface turns to the light.',
        },
        {
            id: 'no-specular',
            ways: [{ ks: 0 }],
            isMissingTerm: true,
            name: 'a missing highlight',
            text: 'The highlight is missing: check that the specular term reaches the sum.',
        },
        {
            id: 'unclamped',
            mode: 'phong',
            ways: [{ isUnclamped: true }],
            name: 'an unclamped n·l',
            text: 'The dark side is too dark: look at what n·l does there.',
        },
        right.isBlinn
            ? {
                    id: 'mirror-vector',
                    ways: [{ isBlinn: false }],
                    name: 'the mirror vector r in place of h',
                    text: 'The highlight is Phong’s, from the mirror vector, where Blinn’s half vector is wanted.',
                }
            : {
                    id: 'half-vector',
                    ways: [{ isBlinn: true }],
                    name: 'the half vector h in place of r',
                    text: 'The highlight is Blinn’s, from the half vector, where Phong’s mirror vector is wanted.',
                },
        {
            id: 'cool-warm-swapped',
            mode: 'gooch',
            ways: [{ isSwapped: !right.isSwapped }],
            name: 'swapped tones',
            text: 'Cool and warm have changed places: look at which of them t = 1 gives.',
        },
        {
            id: 'blend-range',
            mode: 'gooch',
            ways: [{ blend: 'clamped' }, { blend: 'unclamped' }],
            name: 'a blend by n·l itself',
            text: 'The tones change too fast: look at the range of n·l, and at the range that t should have.',
        },
        {
            id: 'light-reversed',
            ways: [{ isLightReversed: true }],
            name: 'a reversed light vector l',
            text: 'The wrong side is lit: check whether l points to the light or away from it.',
        },
        {
            id: 'reflection-reversed',
            ways: [{ isReflectionReversed: true }],
            name: 'a reversed reflection vector r',
            text: 'The reflection points into the surface: check which way the vector that you reflect runs.',
        },
        {
            id: 'tinted-highlight',
            ways: [{ isTinted: true }],
            name: 'a tinted highlight',
            text: 'The highlight has the surface’s colour, where it should have the light’s.',
        },
        {
            id: 'dark-side-highlight',
            ways: [{ shinesInTheDark: true }],
            name: 'a highlight on the dark side',
            text: 'A highlight shows where the light can’t reach: put the light behind the model, and look at the rim.',
        },
        {
            id: 'constant-view',
            ways: [{ hasConstantView: true }],
            name: 'a constant view vector v',
            text: 'The highlight is slightly out of place: in perspective, the way to the eye differs at each point.',
        },
        {
            id: 'gamma',
            name: 'gamma encoding',
            ways: [
                { gamma: 'srgb' },
                { gamma: 'power' },
                { gamma: 'srgb', encodesLate: true },
                { gamma: 'power', encodesLate: true },
                // With the colour decoded first, as it should be in linear light.
                ...right.isGooch ? [] : [{ isLinear: true }],
            ],
            text: 'The picture is washed out: the result has been gamma-encoded once more than it should be.',
        },
        {
            id: 'upside-down',
            ways: [{ isUpsideDown: true }],
            needsScreenshot: true,
            name: 'flipped rows',
            text: 'The picture is upside down: OpenGL counts rows from the bottom, and image files from the top.',
        },
        {
            id: 'per-vertex',
            ways: [{ isPerVertex: true }],
            needsScreenshot: true,
            name: 'shading per vertex',
            text: 'The triangles show in the shading: the equation is worked out per vertex, and not per pixel.',
        },
        {
            id: 'exponent',
            number: 'exponent',
            name: 'an exponent of {}',
            text: 'The highlight has the wrong size: its exponent seems to be {}.',
        },
        {
            id: 'ka',
            mode: 'phong',
            number: 'ka',
            name: 'ka = {}',
            text: 'The ambient term has the wrong strength: ka seems to be {}.',
        },
        {
            id: 'kd',
            mode: 'phong',
            number: 'kd',
            name: 'kd = {}',
            text: 'The diffuse term has the wrong strength: kd seems to be {}.',
        },
        {
            id: 'ks',
            number: 'ks',
            name: 'ks = {}',
            text: 'The highlight has the wrong strength: ks seems to be {}.',
        },
    ];
    return all.filter(({ mode }) => !mode || mode === (right.isGooch ? 'gooch' : 'phong'));
}
