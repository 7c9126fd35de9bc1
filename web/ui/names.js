/** @import { Services } from '../engine/services.js' */

/**
 * The built-in model's label; undefined for a model of the user's.
 * @param {Pick<Services['settings'], 'row' | 'values'>} settings
 */
export function nameBuiltIn(settings) {
    return settings.row('model').choices.find(({ value }) => value === settings.values.model)?.label;
}

/**
 * @param {Pick<Services['settings'], 'row' | 'values'>} settings
 * @param {Services['models']} models
 */
export function nameModel(settings, models) {
    return nameBuiltIn(settings) ?? models.info?.name ?? 'Model';
}

/**
 * Such as "1 part" or "1,200 parts".
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
    return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
