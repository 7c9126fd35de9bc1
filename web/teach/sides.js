// The two sides of a comparison: their settings, and what to call them. src/core/sides.h draws by the same rule.

/** @import { Row, SettingsStore, Value, Values } from '../engine/settings_store.js' */

/**
 * @param {SettingsStore} settings
 * @param {Values} values
 * @returns {Values}
 */
export function readRightSide(settings, values) {
    const reference = values['exercise.reference'];
    const shading = reference ? { 'mode': 'custom', 'custom.source': reference } : { mode: values.compare };
    return { ...values, .../** @type {Values} */ (shading), ...settings.parse(`${values['compare.settings']}`).values };
}

/**
 * Such as "per vertex", "normals flat", "without linear light" or "exponent 96".
 * @param {Row} row
 * @param {Value} value
 */
function describeSetting({ label, choices, unit }, value) {
    /** A person's name keeps its capital. @param {string} text */
    const lower = text => (/^\w+['’]s/.test(text) ? text : text.toLowerCase());
    if (typeof value === 'boolean') return `${value ? 'with' : 'without'} ${lower(label)}`;
    const choice = choices.find(choice => choice.value === value)?.label;
    return choice?.includes(' ')
        ? lower(choice)
        : `${lower(label)} ${choice ? lower(choice) : value === '' ? 'none' : value}${unit}`;
}

/**
 * @param {SettingsStore} settings
 * @param {string[]} labels Of the modes on screen.
 * @returns {string[]} The same, with whatever tells the sides apart.
 */
export function nameSides(settings, labels) {
    const { values } = settings;
    if (labels.length < 2) return labels;
    const own = values['compare.settings'] ? settings.parse(`${values['compare.settings']}`).values : {};
    const keys = Object.keys(own).filter(key => own[key] !== values[key]);
    const names = values['exercise.reference'] ? [labels[0], 'Reference'] : labels;
    if (keys.length === 0) return names;
    return [values, own].map((side, i) =>
        `${names[i]} (${keys.map(key => describeSetting(settings.row(key), side[key])).join(', ')})`);
}
