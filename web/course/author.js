// The steps by which a teacher turns the page into an exercise.

import { adoptStyles, h } from '../ui/dom.js';
import { button } from '../ui/widgets.js';
import courseCss from './course.css';
import { createLinkCopier } from './link.js';
import { findScreenshotReference, findShaderReference } from './reference.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 */

const key = 'exercise.reference';

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'settings' | 'notices'>} services
 * @param {import('../ui/sections.js').Section} section It has the task's own box.
 */
export function mountAuthor(panel, services, section) {
    const { settings } = services;
    adoptStyles(panel.root, courseCss);
    section.element.classList.add('author');
    const hasEditor = () => panel.shown.some(mode => mode.runsUserCode);
    const hasReference = () => !!panel.values[key] || settings.drafts.has(key);
    /** @type {(getText: () => string | false) => HTMLElement} */
    const say = (getText) => {
        const element = h('p', { class: 'note' });
        panel.watch(getText, text => Object.assign(element, { textContent: text || '', hidden: !text }));
        return element;
    };

    const take = button('Use the editor’s shader', () =>
        panel.apply({ mode: 'custom', compare: 'off', [key]: panel.values['custom.source'] }));
    // The setting then holds an earlier shader than the editor's.
    panel.watch(() => settings.drafts.has('custom.source'), isDraft => take.disabled = isDraft);
    const drop = panel.showWhen(button('Remove', () => panel.restore([key])), hasReference);
    const describeTarget = () => {
        if (hasReference()) return 'Students match your shader, which is drawn on the right.';
        const reference = findShaderReference(settings, panel.values);
        if (!reference) return 'Choose a mode to compare with, or write the answer in the editor:';
        const name = panel.labelOf('mode', reference.mode);
        if (hasEditor()) return `Students match ${name}, as it is set now. Or write an answer of your own:`;
        return `For a shader exercise, pick Shader and compare it with ${name}.${
            findScreenshotReference(settings, panel.values)
                ? ' As it is, students hand in a screenshot of their own program.'
                : ''
        }`;
    };
    const warn = () => {
        const { values } = panel;
        const reference = findShaderReference(settings, values);
        if (!reference) return !hasReference() && 'There is nothing to match yet.';
        const isAnswer = values[key]
            ? values[key] === values['custom.source']
            : hasEditor() && reference.mode === 'phong' && !panel.isChanged('custom.source');
        return isAnswer && 'The editor still holds the answer. Cut it down to what students start from.';
    };
    const secret = 'A link can’t keep your shader secret: the page doesn’t offer it, but anyone can decode the link.';
    const link = createLinkCopier(services, 'Copy the exercise’s link', 'Link copied. It holds the whole exercise.');
    panel.watch(values => !values['exercise.task'], lacksTask => link.copy.disabled = lacksTask);
    panel.onUnmount(settings.on('draft', () => panel.refresh()));

    section.first.append(
        say(describeTarget),
        panel.showWhen(h('div', { class: 'row' }, take, drop), hasEditor),
        panel.showWhen(h('p', { class: 'note' }, secret), hasReference),
    );
    section.last.append(
        h('p', { class: 'note' }, 'Students start from the page as you leave it.'),
        Object.assign(say(warn), { className: 'callout' }),
        link.copy,
        link.box,
    );
}
