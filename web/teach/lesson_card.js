import { adoptStyles, fill, h } from '../ui/dom.js';
import { holdStillIfAsked } from '../ui/motion.js';
import { button, closeIcon, iconButton, reveal } from '../ui/widgets.js';
import lessonCss from './lesson_card.css';
import { lessons } from './lessons.js';

/**
 * @import { Values } from '../engine/viewer.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Lesson } from './lessons.js'
 */

/** A lesson leaves the user's own shader, and the open inspector, as they are. */
const keptKeys = ['custom.source', 'inspector'];

/**
 * Each step's settings in full, so that it undoes the others. What the user did to the rest stays.
 * @param {Panel} panel
 * @param {Lesson} lesson
 * @returns {Values[]}
 */
function expandSteps({ lab }, { settings, steps }) {
    const stepKeys = steps.flatMap(([, , step]) => Object.keys(step));
    const own = Object.entries(settings).filter(([key]) => [...stepKeys, 'mode', 'compare'].includes(key));
    return steps.map(([, , step]) => ({ ...lab.defaults(stepKeys), ...Object.fromEntries(own), ...step }));
}

/**
 * @param {Panel} panel
 * @param {HTMLElement[]} openers One button a lesson. The card goes under them.
 * @param {(isWanted: boolean) => unknown} showLight
 */
export function mountLessonCard(panel, openers, showLight) {
    const { lab } = panel;
    adoptStyles(lab.root, lessonCss);
    const card = h('div', { class: 'lesson', role: 'group', hidden: true });
    openers[0].parentElement?.after(card);

    /** @type {{element: HTMLElement, settings: Values}[]} */
    let steps = [];
    panel.watch(
        values => steps.find(({ settings }) => Object.keys(settings).every(key => values[key] === settings[key])),
        current => steps.forEach(step => step.element.setAttribute('aria-pressed', `${step === current}`)),
    );

    /** @param {number} [index] */
    const markOpen = (index) => {
        card.hidden = index === undefined;
        openers.forEach((opener, other) => opener.setAttribute('aria-expanded', `${other === index}`));
    };

    /** @param {number} index */
    async function start(index) {
        const lesson = lessons[index];
        steps = expandSteps(panel, lesson).map((settings, step) =>
            ({ settings, element: button(lesson.steps[step][0], () => panel.apply(settings)) }));
        const close = iconButton('Close the lesson', closeIcon, () => {
            markOpen();
            openers[index].focus();
        });
        card.setAttribute('aria-label', `Lesson: ${openers[index].textContent}`);
        fill(
            card,
            h('div', { class: 'opening' }, h('p', {}, lesson.text), close),
            h('ol', {}, ...steps.map(({ element }, step) => h('li', {}, element, lesson.steps[step][1]))),
            h('p', { class: 'note' }, h('b', {}, 'Try: '), lesson.last),
        );
        markOpen(index);
        reveal(card);
        showLight(!!lesson.showsLight);

        /** @type {Values} */
        const settings = { ...lab.defaults(), ...lesson.settings, ...lesson.startsAtFirstStep && steps[0].settings };
        for (const key of keptKeys) delete settings[key];
        // The fish needs no model, so whichever is open stays.
        if (settings.mode === 'fish') delete settings.model;
        lab.dismiss('motion');
        await panel.apply(settings);
        if (lab.values.mode === 'fish' || lab.values['camera.spin']) holdStillIfAsked(lab);
    }
    return { start };
}
