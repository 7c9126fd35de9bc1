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
 * Whether a setting has any bearing on what is shown.
 * @param {Pick<Row, 'key' | 'when' | 'modes'>} row
 * @param {{values: Values, shown: readonly {name: string, drawsLines: boolean}[]}} settings
 */
export function isRelevant({ key, when, modes }, { values, shown }) {
    if (!holds(when, values)) return false;
    if (key.startsWith('lines.') && key !== 'lines.overlay') return shown.some(mode => mode.drawsLines);
    return modes.length === 0 || shown.some(({ name }) => modes.includes(name));
}
