/** @typedef {import('../engine/lab.js').Lab} Lab */
/** @typedef {Lab['values']} Values */

/**
 * The modes on screen, from left to right: one, or two while comparing.
 * @param {Values} values
 */
export function shownModes({ mode, compare }) {
    return (mode === 'fish' || compare === 'off' ? [mode] : [mode, compare]).map(String);
}

/**
 * What the page calls one of a setting's choices; undefined for any other value.
 * @param {Lab} lab
 * @param {string} key
 * @param {unknown} value
 */
export function choiceLabel(lab, key, value) {
    return lab.schema.get(key)?.choices.find(choice => choice.value === value)?.label;
}

/** @param {Lab} lab */
export function modelName(lab) {
    return choiceLabel(lab, 'model', lab.values.model) ?? lab.model?.name ?? 'Model';
}
