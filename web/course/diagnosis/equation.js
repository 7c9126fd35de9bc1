// Phong's and Gooch's equations on the CPU, with a switch for each way of getting them wrong.

/**
 * @import { Values } from '../../engine/settings_store.js'
 * @typedef {ReturnType<typeof readEquation>} Equation
 */

/** Numbers for each point: n·l, n·v, l·v, the z of n and of l, and the base colour. */
export const surfaceSize = 8;

/** @param {Values} values Their `mode` is Phong or Gooch. */
export function readEquation(values) {
    const isGooch = values.mode === 'gooch';
    /** @type {(key: string, isOn?: unknown) => number} */
    const read = (key, isOn = true) => (isOn ? Number(values[key]) : 0);
    return {
        isGooch,
        ka: read('phong.ka', values['phong.ambient']),
        kd: read('phong.kd', values['phong.diffuse']),
        ks: read('phong.ks', values[isGooch ? 'gooch.highlight' : 'phong.specular']),
        exponent: read('phong.exponent'),
        blue: read('gooch.blue'),
        yellow: read('gooch.yellow'),
        alpha: read('gooch.alpha'),
        beta: read('gooch.beta'),
        epsilon: read('gooch.epsilon', isGooch && values['gooch.silhouette'] === 'threshold'),
        isBlinn: !!values['phong.blinn'],
        isLinear: !isGooch && !!values['phong.gamma'],
        isSwapped: !!values['gooch.swap'],
        isPerVertex: values.evaluate === 'vertex',

        isUnclamped: false,
        isLightReversed: false,
        isReflectionReversed: false,
        isTinted: false,
        shinesInTheDark: false,
        hasConstantView: false,
        isUpsideDown: false,
        blend: /** @type {'whole' | 'clamped' | 'unclamped'} */ ('whole'),
        gamma: /** @type {'none' | 'srgb' | 'power'} */ ('none'),
        /** Per vertex: the gamma is applied to the blended colour, and not to the corners'. */
        encodesLate: false,
    };
}

/** @type {(value: number) => number} */
const clamp = value => (value > 0 ? (value < 1 ? value : 1) : 0);

/** IEC 61966-2-1. @type {(value: number) => number} */
const decodeSrgb = value => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92);

/**
 * A gamma curve from a table, to within a fiftieth of a 255th: against the square root it is nearly straight.
 * @param {(value: number) => number} curve
 * @returns {(value: number) => number}
 */
function tabulate(curve) {
    const steps = 1024;
    const table = Float32Array.from({ length: steps + 2 }, (_, step) => curve((step / steps) ** 2));
    return (value) => {
        const at = steps * Math.sqrt(value), step = Math.floor(at);
        return table[step] + (at - step) * (table[step + 1] - table[step]);
    };
}

/** @type {Record<Equation['gamma'], (value: number) => number>} */
export const encoders = {
    none: value => value,
    srgb: tabulate(value => (value > 0.0031308 ? 1.055 * value ** (1 / 2.4) - 0.055 : 12.92 * value)),
    power: tabulate(value => value ** (1 / 2.2)),
};

/**
 * Stores what the equations need of one point. The vectors are in view space.
 * @param {Float32Array} surfaces
 * @param {number} index
 * @param {import('./scene.js').Scene} scene
 * @param {number[]} position
 * @param {number[]} normal Of any length.
 */
export function storeSurface(surfaces, index, { light, eye, color }, [x, y, z], [nx, ny, nz]) {
    const lx = light[0] - light[3] * x, ly = light[1] - light[3] * y, lz = light[2] - light[3] * z;
    const vx = eye[0] - eye[3] * x, vy = eye[1] - eye[3] * y, vz = eye[2] - eye[3] * z;
    const n = Math.sqrt(nx * nx + ny * ny + nz * nz);
    const l = Math.sqrt(lx * lx + ly * ly + lz * lz);
    const v = Math.sqrt(vx * vx + vy * vy + vz * vz);
    const at = surfaceSize * index;
    surfaces[at] = (nx * lx + ny * ly + nz * lz) / (n * l);
    surfaces[at + 1] = (nx * vx + ny * vy + nz * vz) / (n * v);
    surfaces[at + 2] = (lx * vx + ly * vy + lz * vz) / (l * v);
    surfaces[at + 3] = nz / n;
    surfaces[at + 4] = lz / l;
    for (let channel = 0; channel < 3; channel++) surfaces[at + 5 + channel] = color[channel];
}

/**
 * @param {Equation} equation
 * @param {Float32Array} surfaces
 * @returns {Float32Array} Red, green and blue of each, from 0 to 1.
 */
export function shadeSurfaces(equation, surfaces) {
    const { isGooch, ka, kd, ks, exponent, alpha, beta, blend, isLinear, isTinted, hasConstantView } = equation;
    const colors = new Float32Array(3 * surfaces.length / surfaceSize);
    const sign = equation.isLightReversed ? -1 : 1;
    const encode = equation.gamma === 'none' || equation.encodesLate ? null : encoders[equation.gamma];
    // A highlight under 10⁻⁷ doesn't show even through a gamma curve, and a power is most of the work.
    const faintest = ks > 0 ? 1e-7 ** (1 / exponent) : Infinity;
    for (let at = 0, to = 0; at < surfaces.length; at += surfaceSize, to += 3) {
        const NoL = sign * surfaces[at];
        const NoV = surfaces[at + (hasConstantView ? 3 : 1)];
        const LoV = sign * surfaces[at + (hasConstantView ? 4 : 2)];
        if (Math.abs(NoV) < equation.epsilon) continue;
        const cosine = equation.isBlinn
            ? (NoL + NoV) / Math.sqrt(2 + 2 * LoV)
            : (2 * NoL * NoV - LoV) * (equation.isReflectionReversed ? -1 : 1);
        const shines = cosine > faintest && (NoL > 0 || equation.shinesInTheDark);
        const highlight = shines ? ks * Math.exp(exponent * Math.log(cosine)) : 0;

        let t = blend === 'whole' ? (1 + NoL) / 2 : blend === 'clamped' ? clamp(NoL) : NoL;
        if (equation.isSwapped) t = 1 - t;
        const share = isGooch ? alpha + t * (beta - alpha) : ka + kd * (equation.isUnclamped ? NoL : clamp(NoL));
        for (let channel = 0; channel < 3; channel++) {
            const c = isLinear ? decodeSrgb(surfaces[at + 5 + channel]) : surfaces[at + 5 + channel];
            const tone = !isGooch ? 0 : channel < 2 ? t * equation.yellow : (1 - t) * equation.blue;
            let value = clamp(tone + share * c + (isTinted ? highlight * c : highlight));
            if (isLinear) value = encoders.srgb(value);
            colors[to + channel] = encode ? encode(value) : value;
        }
    }
    return colors;
}
