// Writes a mode's equation out with one point's numbers. The formulas come from src/modes/NAME/equation.json and
// the values from the viewer; only dot products and the mirror and half vectors are worked out here, for display.

import { add, dot, normalize, scale } from './vectors.js';

/**
 * @import { Values } from '../engine/settings_store.js'
 * @import { Explanation } from './probe.js'
 *
 * A *symbol* stands for a dot product such as n·l, a term or a detail of the point, or a setting, with or without
 * its mode's prefix. A *condition* is words that must all hold: `symbol`, `symbol=text`, or `a>=b` of symbols or
 * numbers. In names, workings and texts, `{symbol}` is replaced by its value.
 *
 * @typedef {object} Step One line of an equation.json.
 * @property {string} name
 * @property {string} [term] The symbol whose value it shows.
 * @property {string} [text] Shown in place of that value.
 * @property {string} [formula] ^ raises the word after it.
 * @property {string} [working] By default, the formula with its numbers filled in.
 * @property {string} [when] The condition for showing it.
 * @property {string} [on] The condition for its not being "switched off".
 * @property {(Partial<Step> & {when: string})[]} [cases] Those that hold replace its members, in order.
 *
 * @typedef {object} Equation An equation.json.
 * @property {Step[]} lines
 * @property {string} total How the lines make the total.
 * @property {string} [result] A term without which the total isn't known.
 * @property {Record<string, string>} [symbols] Other names for symbols.
 * @property {Record<string, number>} [digits] After the point, where that isn't 3.
 * @property {{symbol: string, name?: string, term?: string}[]} [directions] Further arrows; with no term, one less.
 * @property {(Partial<Equation> & {when: string})[]} [cases]
 *
 * @typedef {object} Line A step, worked out.
 * @property {string} name
 * @property {number[] | string} value A colour, or text.
 * @property {string} [formula]
 * @property {string} [working]
 *
 * @typedef {object} Direction
 * @property {string} symbol
 * @property {string} name
 * @property {number[]} vector
 *
 * @typedef {object} Worked
 * @property {Line[]} lines
 * @property {string} total How the lines make the pixel.
 * @property {boolean} isKnown Whether the pixel is.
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

/** Dot products, and then words. */
const symbolPattern = /\b[nrv]·[lvh]\b|[A-Za-z]\w*/g;
/** A fourth digit, since a power magnifies rounding. */
const dotDigits = { r·v: 4, n·h: 4 };

/** One point's symbols. */
class Symbols {
    #equation;
    #mode;
    #values;
    /** @type {Record<string, any>} */
    #own;

    /**
     * @param {Equation} equation
     * @param {Explanation} explanation
     * @param {Values} values
     */
    constructor(equation, { position, normal: n, light: l, view: v, terms, details, mode }, values) {
        this.#equation = equation;
        this.#mode = mode;
        this.#values = values;
        const [r, h] = [add(scale(n, 2 * dot(n, l)), l, -1), normalize(add(l, v))];
        const dots = { n·l: dot(n, l), n·v: dot(n, v), r·v: dot(r, v), n·h: dot(n, h), v·h: dot(v, h) };
        this.#own = { position, ...dots, ...details, ...terms };
        /** @type {Direction[]} */
        this.directions = [
            { symbol: 'n', name: 'Normal', vector: n },
            { symbol: 'l', name: 'To the light', vector: l },
            { symbol: 'v', name: 'To the viewer', vector: v },
            { symbol: 'r', name: 'Reflection', vector: r },
            { symbol: 'h', name: 'Half vector', vector: h },
        ];
    }

    /** @param {string} symbol */
    find(symbol) {
        const name = this.#equation.symbols?.[symbol] ?? symbol;
        return this.#own[name] ?? this.#values[`${this.#mode}.${name}`] ?? this.#values[name];
    }

    /**
     * @param {string} symbol
     * @returns {string} A dash if this point has no such value.
     */
    write(symbol) {
        const name = this.#equation.symbols?.[symbol] ?? symbol;
        const value = this.find(symbol);
        if (value === undefined || value === null) return '–';
        if (!(name in this.#own)) return typeof value === 'number' ? `${Number(value.toFixed(3))}` : `${value}`;
        /** @type {Record<string, number>} */
        const digits = { ...dotDigits, ...this.#equation.digits };
        return [value].flat().map(number => formatNumber(number, digits[name])).join(' ');
    }

    /** @param {string} text */
    fill(text) {
        return text.replace(/\{(.+?)\}/g, (_, symbol) => this.write(symbol));
    }

    /**
     * The right side of a formula, with numbers for those of its symbols that are numbers.
     * @param {string} formula
     * @returns {string} Empty if that changes nothing.
     */
    substitute(formula) {
        const right = formula.replace(/^\S+ = /, '');
        const numbers = right.replace(symbolPattern, word =>
            (typeof this.find(word) === 'number' ? this.write(word) : word));
        return numbers === right ? '' : numbers.replaceAll('·', ' × ').replaceAll('+ −', '− ');
    }

    /** @param {string} condition */
    holds(condition) {
        return condition.split(' ').every((word) => {
            const [left, relation, right] = word.split(/(>?=)/);
            if (relation === '=') return `${this.find(left)}` === right;
            if (relation) return Number(this.find(left) ?? left) >= Number(this.find(right) ?? right);
            return !!this.find(left);
        });
    }

    /**
     * @template {{cases?: {when: string}[]}} T
     * @param {T} record
     * @returns {T}
     */
    choose(record) {
        return Object.assign({}, record, ...(record.cases ?? []).filter(({ when }) => this.holds(when)));
    }
}

/**
 * @param {Step} step
 * @param {Symbols} symbols
 * @param {boolean} isBlend Per vertex a term is a blend too, so the point's own numbers don't give it.
 * @returns {Line}
 */
function workOutStep({ name, term, text, formula = '', working, on }, symbols, isBlend) {
    const found = term ? symbols.find(term) : null;
    const isMissing = found === undefined;
    const value = isMissing ? '–' : text ? symbols.fill(text) : Array.isArray(found) ? found : symbols.write(`${term}`);
    const steps = working === undefined ? symbols.substitute(formula) : symbols.fill(working);
    const line = { name: symbols.fill(name), formula, value };
    if (on && !symbols.holds(on)) return { ...line, working: 'switched off' };
    if (isBlend && steps) return { ...line, formula: 'interpolated' };
    // A point without a pixel keeps its lines, so that the panel stays still while the model spins.
    return { ...line, working: steps && isMissing ? '–' : steps };
}

/**
 * What lies between the equation's own value and the pixel, if anything does.
 * @param {Explanation} explanation
 * @param {string} formula
 * @returns {{lines: Line[], total: string}}
 */
function finishSum({ terms, details }, formula) {
    const changes = [
        { name: 'Clamping', formula: 'to between 0 and 1', value: details.clamping },
        { name: 'Smoothing', formula: 'with its neighbours', value: details.smoothing },
    ].filter(({ value }) => value.some((/** @type {number} */ change) => Math.abs(change) >= 5e-4));
    if (!changes.length) return { lines: [], total: formula };
    const lines = [{ name: 'Equation', formula, value: terms.total }, ...changes];
    return { lines, total: lines.map(({ name }) => name.toLowerCase()).join(' + ') };
}

/**
 * @param {Equation} equation
 * @param {Explanation} explanation
 * @param {Values} values
 * @returns {Worked}
 */
export function workOut(equation, explanation, values) {
    const { details } = explanation;
    const symbols = new Symbols(equation, explanation, values);
    const { lines, total, result, directions: changes = [] } = symbols.choose(equation);
    const steps = lines.filter(({ when }) => !when || symbols.holds(when)).map(step => symbols.choose(step));
    const isBlend = 'weights' in details;
    const corners = (isBlend ? [1, 2, 3] : []).map(corner => ({
        name: `Corner ${corner}`,
        formula: `weight ${formatNumber(details.weights[corner - 1])}`,
        value: details[`color${corner}`],
    }));
    const sum = finishSum(explanation, isBlend ? 'the corners’ colours, by their weights' : total);

    const formulas = steps.map(({ formula }) => formula).join();
    const isShown = (/** @type {Direction} */ { symbol }) => !changes.some(change => change.symbol === symbol)
        && ('nlv'.includes(symbol) || new RegExp(`\\b(${symbol}·v|[nv]·${symbol})\\b`).test(formulas));
    const further = changes.flatMap(({ symbol, name = '', term }) =>
        (term ? { symbol, name, vector: symbols.find(term) } : []));
    return {
        lines: [...steps.map(step => workOutStep(step, symbols, isBlend)), ...corners, ...sum.lines],
        total: sum.total,
        isKnown: !result || result in explanation.terms,
        directions: [...symbols.directions.filter(isShown), ...further],
        aside: isBlend ? { name: 'Per pixel it would be', value: details.perPixel } : undefined,
    };
}
