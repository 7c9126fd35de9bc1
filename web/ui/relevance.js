/** @import { Row, Values } from '../engine/settings_store.js' */

/**
 * Whether a row's `when` holds. It is any number of `key=value` and `key!=value`, with spaces between them, and a
 * value may be several, as `a|b`.
 * @param {string} conditions
 * @param {Values} values
 */
function holds(conditions, values) {
    return [...conditions.matchAll(/([\w.]+)(!?)=(\S*)/g)].every(([, key, not, wanted]) =>
        wanted.split('|').includes(`${values[key]}`) === !not);
}

/**
 * @typedef {object} Subject
 * @property {Values} values
 * @property {readonly {name: string, usesModel: boolean, drawsLines: boolean}[]} shown
 * @property {boolean} hasParts More than one.
 * @property {boolean} hasSeveralModels Whether what was opened may hold more than one.
 * @property {readonly unknown[]} modelFields
 */

/** @type {[keys: RegExp, hasBearing: (subject: Subject) => boolean][]} What holds for whole families of rows. */
const families = [
    [/^section\./, ({ values }) => values.section !== 'off'],
    [/^section\.spare$/, ({ values, hasParts }) => hasParts || values['section.spare'] !== ''],
    [/^model\.together$/, ({ hasSeveralModels }) => hasSeveralModels],
    [/^toon\.(creases|width|blend|threshold|scale)$/, ({ values }) => !!values['toon.outline']],
    [/^parts\.trails$/, ({ values }) => values['parts.move'] !== ''],
    [/^field$/, ({ values, modelFields }) => modelFields.length > 0 || values.field !== ''],
    [/^field\./, ({ values, modelFields }) => modelFields.length > 0 && values.field !== ''],
    [/^sheet\.|^model\.unit$/, ({ values }) => values.sheet !== 'off'],
    [/^export\.dashes$/, ({ values }) => values['lines.hidden'] !== 'none' || values['parts.move'] !== ''],
    [/^export\.(width|height|crop)$/, ({ values, shown }) => values.sheet === 'off' || !shown[0].usesModel],
];

/**
 * Whether a setting has any bearing on what is shown.
 * @param {Pick<Row, 'key' | 'when' | 'modes'>} row
 * @param {Subject} subject
 */
export function isRelevant({ key, when, modes }, subject) {
    const { values, shown } = subject;
    if (!holds(when, values)) return false;
    if (families.some(([keys, hasBearing]) => keys.test(key) && !hasBearing(subject))) return false;
    if (key.startsWith('lines.') && key !== 'lines.overlay') return shown.some(mode => mode.drawsLines);
    return modes.length === 0 || shown.some(({ name }) => modes.includes(name));
}
