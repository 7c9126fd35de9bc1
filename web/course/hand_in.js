// Under the editor during an exercise: keeps the student's work, and hands it in.

import { h } from '../ui/dom.js';
import { makeLink } from '../ui/sheets/link.js';
import { button } from '../ui/widgets.js';
import { createLinkCopier } from './link.js';
import { readWork, saveWork } from './saved_work.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 * @import { Work } from './saved_work.js'
 */

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    h('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'settings' | 'notices'>} services
 * @param {import('../teach/shader_editor.js').ShaderEditor} editor
 */
export function mountHandIn(panel, services, editor) {
    const task = () => `${panel.values['exercise.task']}`;
    /** @returns {Work} */
    const readEditor = () => ({ source: editor.text, values: `${panel.values['custom.values']}` });

    /** Held here, as the next keystroke replaces the stored copy. @type {Work | undefined} */
    let earlier;
    const restore = button('Bring it back', () => {
        if (!earlier) return;
        panel.apply({ 'custom.values': earlier.values });
        editor.replace(earlier.source);
        offer.hidden = true;
    });
    /** @type {HTMLElement} */
    const offer = h(
        'div',
        { class: 'callout', hidden: true },
        h('p', {}, 'This browser has your earlier work on this exercise.'),
        h('div', { class: 'code-tools' }, restore, button('Not now', () => offer.hidden = true)),
    );
    // A link's shaders arrive just after its other settings.
    const review = () => queueMicrotask(() => {
        earlier = task() ? readWork(task()) : undefined;
        offer.hidden = !earlier || earlier.source === editor.text;
    });
    panel.follow(task, review);
    panel.onUnmount(
        editor.on('replaced', review),
        editor.on('edited', () => task() && saveWork(task(), readEditor())),
        services.settings.on('change', (changed) => {
            if ('custom.values' in changed && readWork(task())?.source === editor.text) saveWork(task(), readEditor());
        }),
    );

    const link = createLinkCopier(services, 'Copy link', 'Link copied. It holds the exercise and your shader.');
    // A shader's file has no room for where its sliders stand.
    const save = button('Save as a file', () => (panel.isChanged('custom.values')
        ? download('answer.txt', `${makeLink(services)}\n`)
        : download('answer.glsl', editor.text)));
    const row = h('div', { class: 'field' }, h('span', { class: 'name' }, 'Hand in'), link.copy, save);
    editor.above.append(offer);
    editor.below.append(panel.showWhen(h('div', { class: 'stack' }, row, link.box), () => !!task()));
}
