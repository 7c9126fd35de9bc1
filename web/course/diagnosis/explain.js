// Finds the smallest set of known mistakes, up to two, that gives the picture which was seen.

import { fit, judge } from './evidence.js';
import { listMistakes } from './mistakes.js';

/**
 * @import { Diagnosis } from '../../interface.js'
 * @import { Equation } from './equation.js'
 * @import { Evidence, Judgement } from './evidence.js'
 * @import { Mistake } from './mistakes.js'
 *
 * @typedef {{mistake: Mistake, change: Partial<Equation>}} Slip One way of making a mistake.
 * @typedef {Judgement & {slips: Slip[]}} Explanation
 */

/** A mistake is named only if it leaves no more than this of the misfit that there is without it. */
const mostMisfitLeft = 0.25;
/**
 * Factors on an explanation's cost. A missing term wins unless it fits plainly worse. A number that is free to be
 * fitted also soaks up noise, and one that comes out as nearly nothing is a missing term by another name.
 */
const handicaps = { missingTerm: 0.7, number: 1.2, nothing: 100 };
/** Three 255ths. */
const nearlyNothing = 0.012;

/**
 * @param {Equation} right
 * @param {boolean} isScreenshot
 * @returns {Slip[]}
 */
function listSlips(right, isScreenshot) {
    return listMistakes(right).filter(({ needsScreenshot }) => isScreenshot || !needsScreenshot)
        .flatMap(mistake => (mistake.ways ?? [{}]).map(change => ({ mistake, change })));
}

/** @param {Slip[]} slips */
const listUnknowns = slips => slips.flatMap(({ mistake }) => mistake.number ?? []);

/**
 * @param {Equation} right
 * @param {Slip[]} slips
 * @returns {Equation}
 */
const commit = (right, slips) => Object.assign({ ...right }, ...slips.map(({ change }) => change));

/** @type {(right: Equation, slips: Slip[], evidence: Evidence) => Judgement} With the numbers that suit best. */
const judgeSlips = (right, slips, evidence) =>
    judge(fit(commit(right, slips), listUnknowns(slips), evidence), evidence);

/**
 * @param {Equation} right
 * @param {Slip[]} slips
 */
function isPossible(right, slips) {
    const touched = [...slips.flatMap(({ change }) => Object.keys(change)), ...listUnknowns(slips)];
    if (slips[0].mistake === slips[1]?.mistake) return false;
    const { encodesLate, isPerVertex } = commit(right, slips);
    return new Set(touched).size === touched.length && (isPerVertex || !encodesLate);
}

/**
 * The equations that come nearest to a screenshot with one mistake other than `per-vertex`, best first.
 * @param {Equation} right
 * @param {Evidence} evidence
 */
export function rankGuesses(right, evidence) {
    return listSlips(right, true).filter(slip => isPossible(right, [slip]) && !slip.change.isPerVertex)
        .map(slip => judgeSlips(right, [slip], evidence))
        .sort((a, b) => a.cost - b.cost).map(({ equation }) => equation);
}

/**
 * @param {string} text
 * @param {Mistake} mistake
 * @param {Equation} equation
 */
function fillIn(text, { number }, equation) {
    if (!number) return text;
    const digits = number !== 'exponent' ? 2 : equation.exponent < 10 ? 1 : 0;
    return text.replace('{}', `${Number(equation[number].toFixed(digits))}`);
}

/**
 * To three digits, so that rounding doesn't choose between equal pictures.
 * @param {Explanation} explanation
 */
function weigh({ cost, slips, equation }) {
    const factors = slips.map(({ mistake: { isMissingTerm, number } }) => {
        if (!number) return isMissingTerm ? handicaps.missingTerm : 1;
        return equation[number] < nearlyNothing ? handicaps.nothing : handicaps.number;
    });
    return Number(factors.reduce((product, factor) => product * factor, cost + 1).toPrecision(3));
}

/**
 * @param {Explanation[]} explanations Of one size, and all good enough.
 * @returns {Diagnosis['mistakes']}
 */
function report(explanations) {
    const [best, ...others] = [...explanations].sort((a, b) => weigh(a) - weigh(b));
    const named = best.slips.map(({ mistake }) => mistake);
    return named.map((mistake) => {
        const rivals = others.filter(({ slips }) => slips.every(slip => slip.mistake !== mistake)).map(other =>
            other.slips.filter(slip => !named.includes(slip.mistake))
                .map(slip => fillIn(slip.mistake.name, slip.mistake, other.equation)).join(' and '));
        const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(new Set(rivals));
        const { id, number } = mistake;
        const text = fillIn(mistake.text, mistake, best.equation) + (list && ` It would look the same with ${list}.`);
        return number ? { id, text, value: Number(best.equation[number].toPrecision(3)) } : { id, text };
    });
}

/**
 * @param {Equation} right
 * @param {Evidence} evidence
 * @param {{isScreenshot?: boolean, sketch: Evidence}} options A sketch is a part of the evidence, to rule most
 * explanations out quickly.
 * @returns {Diagnosis['mistakes']} None if nothing explains it.
 */
export function explain(right, evidence, { isScreenshot = false, sketch }) {
    const singles = listSlips(right, isScreenshot);
    const pairs = singles.flatMap((first, i) => singles.slice(i + 1).map(second => [first, second]));

    /** @type {Map<string, Explanation>} */
    const known = new Map();
    /** @param {Slip[]} slips */
    const weighUp = (slips) => {
        const key = slips.map(slip => singles.indexOf(slip)).join();
        const found = known.get(key) ?? { slips, ...judgeSlips(right, slips, evidence) };
        known.set(key, found);
        return found;
    };
    /** @param {Slip[]} slips */
    const test = (slips) => {
        if (!judgeSlips(right, slips, sketch).explains) return [];
        const found = weighUp(slips);
        /** @param {Slip} slip */
        const isNeeded = slip => found.misfit < mostMisfitLeft * weighUp(slips.filter(other => other !== slip)).misfit;
        return found.explains && slips.every(isNeeded) ? [found] : [];
    };

    for (const sets of [singles.map(slip => [slip]), pairs]) {
        const explanations = sets.filter(slips => isPossible(right, slips)).flatMap(test);
        if (explanations.length > 0) return report(explanations);
    }
    return [];
}

/**
 * The equation that a reference shader works out, if it is Phong's or Gooch's with any numbers.
 * @param {Equation} start
 * @param {Evidence} evidence
 * @param {Evidence} sketch
 */
export function recognise(start, evidence, sketch) {
    for (const [isGooch, isLinear] of [[false, false], [false, true], [true, false]]) {
        /** @type {import('./evidence.js').Unknown[]} */
        const unknowns = isGooch
            ? ['blue', 'yellow', 'alpha', 'beta', 'ks', 'exponent']
            : ['ka', 'kd', 'ks', 'exponent'];
        for (const isBlinn of [false, true]) {
            const rough = fit({ ...start, isGooch, isLinear, isBlinn }, unknowns, sketch);
            if (!judge(rough, sketch).explains) continue;
            const equation = fit(rough, unknowns, evidence);
            // Without a highlight to see, the exponent has wandered freely.
            if (equation.ks < 1 / 510) Object.assign(equation, { ks: 0, exponent: start.exponent });
            if (judge(equation, evidence).explains) return equation;
        }
    }
    return null;
}
