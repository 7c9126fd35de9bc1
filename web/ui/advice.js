// Where settings make no sense together, the page says so.

import { fill, h } from './dom.js';

/** @import { Panel } from './panel.js' */

/** @type {((panel: Panel) => string | false | undefined)[]} For the modes that draw the model. */
const rules = [
    ({ shown: [left, right], values }) =>
        left.label === right?.label && !values['compare.settings'] && !values['exercise.reference']
        && `${left.label} is compared with itself, so both sides are the same.`,
    ({ shown, values }) =>
        shown.some(mode => mode.isLinesOnly) && values['lines.color'] === values.background
        && 'The outline has the background’s colour, so it can’t be seen.',
    ({ shown, values }) =>
        shown.some(mode => mode.isLinesOnly) && values['lines.creaseColor'] === values.background
        && !!values['lines.creaseWidth'] && 'Creases have the background’s colour, so they can’t be seen.',
    ({ shown, values, modelFields }) =>
        shown.every(mode => mode.isLinesOnly) && modelFields.some(({ name }) => name === values.field)
        && `A line drawing has no colours to show “${values.field}” with. Pick a shaded mode.`,
    ({ values, hasParts }) =>
        hasParts && !!values['parts.row'] && !!values['parts.explode'] && 'Parts in a row aren’t exploded.',
    ({ values, hasParts }) =>
        hasParts && !!values['parts.palette'] && values.color !== 'auto'
        && 'Colour by part has no effect while one colour is set, under Colours and edges.',
    ({ values }) =>
        values.sheet !== 'off' && !!values.ground && 'A drawing sheet has no ground shadow.',
    ({ values }) =>
        values.sheet !== 'off' && values.sheet !== 'one' && !!values['camera.spin']
        && 'The views of this drawing sheet are fixed, so they don’t spin.',
    ({ shown, values }) =>
        values.sheet !== 'off' && shown.some(mode => mode.quadrants.length > 0)
        && 'The four textures fill the picture, so the drawing sheet isn’t shown.',
    ({ shown, values }) =>
        values.sheet !== 'off' && shown.length > 1 && !!values['compare.difference']
        && 'A drawing sheet can’t show where two modes differ, so it has one on each side.',
];

/** @param {Panel} panel */
export function createAdvice(panel) {
    const element = h('div', { class: 'advice', role: 'status' });
    panel.follow(
        () => (panel.shown[0].usesModel ? rules.map(rule => rule(panel)).filter(Boolean).join('\n') : ''),
        text => fill(element, text && h('p', { class: 'callout' }, text)),
    );
    return element;
}
