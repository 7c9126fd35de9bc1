// What a student's work is held against.

import { readRightSide } from '../teach/sides.js';

/** @import { SettingsStore, Values } from '../engine/settings_store.js' */

/**
 * The settings of the first side whose mode is one of these.
 * @param {SettingsStore} settings
 * @param {Values} values
 * @param {string[]} modes
 */
function findSide(settings, values, modes) {
    const sides = [values, { ...readRightSide(settings, values), mode: values.compare }];
    return sides.find(({ mode }) => modes.includes(`${mode}`));
}

/**
 * All the settings that a user's shader should match, if it has anything to match.
 * @param {SettingsStore} settings
 * @param {Values} values
 * @returns {Values | undefined}
 */
export function findShaderReference(settings, values) {
    if (values['exercise.reference']) return readRightSide(settings, values);
    // The compared mode comes first.
    const modes = ['phong', 'gooch', 'toon', 'physical'];
    return findSide(settings, { ...values, mode: '' }, modes) ?? findSide(settings, values, modes);
}

/**
 * All the settings that a screenshot should show, if they are ones that can be checked.
 * @param {SettingsStore} settings
 * @param {Values} values
 * @returns {Values | undefined}
 */
export function findScreenshotReference(settings, values) {
    return findSide(settings, values, ['phong', 'gooch']);
}
