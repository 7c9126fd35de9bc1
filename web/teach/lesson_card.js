import { adoptStyles, fill, h } from '../ui/dom.js';
import { hasMotion, holdStillIfAsked } from '../ui/motion.js';
import { button, closeIcon, iconButton, reveal } from '../ui/widgets.js';
import lessonCss from './lesson_card.css';
import { lessons } from './lessons.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Values } from '../engine/settings_store.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Lesson } from './lessons.js'
 */

/** A lesson leaves the user's own shader, and the open inspector, as they are. */
const keptKeys = ['custom.source', 'inspector'];

/**
 * Each step's settings in full, so that it undoes the others. What the user did to the rest stays.
 * @param {Services['settings']} store
 * @param {Lesson} lesson
 * @returns {Values[]}
 */
function expandSteps(store, { settings, steps }) {
    const stepKeys = steps.flatMap(([, , step]) => Object.keys(step));
    const own = Object.entries(settings).filter(([key]) => [...stepKeys, 'mode', 'compare'].includes(key));
    return steps.map(([, , step]) => ({ ...store.defaults(stepKeys), ...Object.fromEntries(own), ...step }));
}

/**
 * A button for each lesson, and the card that shows the open one.
 * @param {Panel} panel
 * @param {Pick<Services, 'settings' | 'commands' | 'notices' | 'modes'>} services
 * @param {(isWanted: boolean) => unknown} showLight
 */
export function mountLessons(panel, { settings: store, commands, notices, modes }, showLight) {
    adoptStyles(panel.root, lessonCss);
    const card = h('div', { class: 'lesson', role: 'group', hidden: true });
    const openers = lessons.map(({ name }, index) => button(name, () => start(index)));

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
        steps = expandSteps(store, lesson).map((settings, step) =>
            ({ settings, element: button(lesson.steps[step][0], () => panel.apply(settings)) }));
        const close = iconButton('Close the lesson', closeIcon, () => {
            markOpen();
            openers[index].focus();
        });
        card.setAttribute('aria-label', `Lesson: ${lesson.name}`);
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
        const settings = { ...store.defaults(), ...lesson.settings };
        if (lesson.startsAtFirstStep) Object.assign(settings, steps[0].settings);
        for (const key of keptKeys) delete settings[key];
        // Where none is needed, whichever is open stays.
        if (!modes.get(`${settings.mode}`).usesModel) delete settings.model;
        notices.dismiss('motion');
        await panel.apply(settings);
        if (hasMotion(panel)) holdStillIfAsked({ settings: store, commands, notices });
    }
    return [h('div', { class: 'lessons' }, ...openers), card];
}
