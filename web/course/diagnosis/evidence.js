// Holds an equation against the colours that were seen, and fits its numbers to them.

import { encoders, shadeSurfaces } from './equation.js';
import { solveLeastSquares, sumProducts } from './least_squares.js';

/**
 * @import { Equation } from './equation.js'
 *
 * @typedef {object} Sampling Where an equation is worked out, and how those colours make each sample's.
 * @property {Float32Array} surfaces
 * @property {{indices: Int32Array, weights: Float32Array}} [blend] Equally many for each sample. Absent for one each.
 *
 * @typedef {object} Evidence Samples are three numbers each: luma and two chromas, in 255ths.
 * @property {Float32Array} seen
 * @property {Float32Array} tolerances How far a right picture may be off.
 * @property {number} allowance How many samples may be off all the same.
 * @property {(equation: Equation) => Sampling} sample
 *
 * @typedef {'ka' | 'kd' | 'ks' | 'exponent' | 'blue' | 'yellow' | 'alpha' | 'beta'} Unknown
 * @typedef {ReturnType<typeof judge>} Judgement
 */

/**
 * In JPEG's own colour space (JFIF 1.02), where its noise differs by channel.
 * @param {Float32Array} samples
 * @param {number} index
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
export function storeSample(samples, index, red, green, blue) {
    const luma = samples[3 * index] = 0.299 * red + 0.587 * green + 0.114 * blue;
    samples[3 * index + 1] = (blue - luma) / 1.772;
    samples[3 * index + 2] = (red - luma) / 1.402;
}

/**
 * @param {Equation} equation
 * @param {Evidence} evidence
 * @returns {Float32Array} In tolerances.
 */
function findResiduals(equation, { seen, tolerances, sample }) {
    const { surfaces, blend } = sample(equation);
    const colors = shadeSurfaces(equation, surfaces);
    const count = seen.length / 3;
    const each = blend ? blend.indices.length / count : 1;
    const encode = encoders[equation.encodesLate ? equation.gamma : 'none'];
    const residuals = new Float32Array(seen.length);
    for (let index = 0, at = 0; index < count; index++) {
        let red = 0, green = 0, blue = 0;
        for (const end = at + each; at < end; at++) {
            const from = 3 * (blend ? blend.indices[at] : at), weight = blend ? blend.weights[at] : 1;
            red += weight * colors[from];
            green += weight * colors[from + 1];
            blue += weight * colors[from + 2];
        }
        storeSample(residuals, index, 255 * encode(red), 255 * encode(green), 255 * encode(blue));
    }
    for (let i = 0; i < seen.length; i++) residuals[i] = (seen[i] - residuals[i]) / tolerances[i];
    return residuals;
}

/**
 * @param {Equation} equation
 * @param {Evidence} evidence
 */
export function judge(equation, evidence) {
    const residuals = findResiduals(equation, evidence);
    let differing = 0, excess = 0, misfit = 0;
    for (let i = 0; i < residuals.length; i += 3) {
        const worst = Math.max(Math.abs(residuals[i]), Math.abs(residuals[i + 1]), Math.abs(residuals[i + 2]));
        if (worst > 1) differing++;
        excess += Math.min(Math.max(worst - 1, 0), 1);
        misfit += Math.min(Math.max(worst - 0.5, 0), 4) ** 2;
    }
    return {
        equation,
        /** A sample counts against the allowance in full once it is off by twice its tolerance. */
        explains: excess <= evidence.allowance,
        share: 3 * differing / residuals.length,
        /** The sum of squares. */
        cost: sumProducts(residuals, residuals),
        /** The same without what noise accounts for, so that a small patch isn't lost among many good samples. */
        misfit,
    };
}

/**
 * An exponent moves by a factor, and the others by a sum.
 * @param {Equation} equation
 * @param {Unknown[]} unknowns
 * @param {number[]} steps
 */
function move(equation, unknowns, steps) {
    const moved = { ...equation };
    for (const [i, name] of unknowns.entries()) {
        moved[name] = name === 'exponent'
            ? Math.min(Math.max(equation[name] * Math.exp(Math.min(Math.max(steps[i], -1), 1)), 0.25), 4096)
            : Math.max(equation[name] + steps[i], 0);
    }
    return moved;
}

/**
 * Gauss and Newton's method, from the equation's own numbers.
 * @param {Equation} start
 * @param {Unknown[]} unknowns
 * @param {Evidence} evidence
 */
export function fit(start, unknowns, evidence) {
    if (unknowns.length === 0) return start;
    /** @param {Equation} equation */
    const attempt = (equation) => {
        const residuals = findResiduals(equation, evidence);
        return { equation, residuals, cost: sumProducts(residuals, residuals) };
    };
    // A highlight of quite another size gives no slope to follow.
    const exponents = unknowns.includes('exponent') ? [2, 8, 32, 128] : [];
    let best = [start, ...exponents.map(exponent => ({ ...start, exponent }))].map(attempt)
        .reduce((a, b) => (b.cost < a.cost ? b : a));
    const nudge = 0.005;
    for (let round = 0; round < 12; round++) {
        const { equation, residuals, cost } = best;
        const slopes = unknowns.map(name => findResiduals(move(equation, [name], [nudge]), evidence)
            .map((moved, i) => (residuals[i] - moved) / nudge));
        const steps = solveLeastSquares(slopes, residuals);
        for (let share = 1; share > 0.1 && best.cost === cost; share /= 3) {
            const next = attempt(move(equation, unknowns, steps.map(step => share * step)));
            if (next.cost < cost) best = next;
        }
        if (best.cost > 0.98 * cost) break;
    }
    return best.equation;
}
