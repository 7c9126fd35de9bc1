// Where settings make no sense together, the page says so.

import { fill, h } from './dom.js';

/** @import { Panel } from './panel.js' */

/** @type {((panel: Panel) => string | false | undefined)[]} */
const rules = [
    ({ shown: [left, right] }) =>
        left.name === right?.name && `${left.label} is compared with itself, so both sides are the same.`,
    ({ shown, values }) =>
        shown.some(mode => mode.isLinesOnly) && values['lines.color'] === values.background
        && 'The outline has the background’s colour, so it can’t be seen.',
    ({ shown, values }) =>
        shown.some(mode => mode.isLinesOnly) && values['lines.creaseColor'] === values.background
        && !!values['lines.creaseWidth'] && 'Creases have the background’s colour, so they can’t be seen.',
];

/** @param {Panel} panel */
export function createAdvice(panel) {
    const element = h('div', { class: 'advice', role: 'status' });
    panel.follow(
        () => rules.map(rule => rule(panel)).filter(Boolean).join('\n'),
        text => fill(element, text && h('p', { class: 'callout' }, text)),
    );
    return element;
}
