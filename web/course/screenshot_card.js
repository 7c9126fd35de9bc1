// For homework in a student's own program: the scene to hand out, and the verdict on a screenshot of it.

import { adoptStyles, fill, h } from '../ui/dom.js';
import { button, copyText, filePicker } from '../ui/widgets.js';
import courseCss from './course.css';
import { diagnose } from './diagnose.js';
import { writeHandout } from './handout.js';
import { findScreenshotReference } from './reference.js';
import { listFindings, writePercent } from './wording.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 */

/**
 * @param {Panel} panel
 * @param {import('./diagnose.js').Needs & Pick<Services, 'notices'>} services
 */
export function createScreenshotCard(panel, services) {
    const { settings, notices } = services;
    adoptStyles(panel.root, courseCss);
    const box = h('textarea', { 'class': 'box code handout', 'readonly': true, 'rows': 10, 'aria-label': 'The scene' });
    const verdict = h('div', { role: 'status' });
    /** Stands for the check whose verdict is wanted. */
    let latest = {};

    /** @param {File} file */
    async function check(file) {
        const own = latest = {};
        /** @type {(lead: string, more?: string[]) => void} */
        const say = (lead, more = []) => {
            if (own === latest)
                fill(
                    verdict,
                    h('div', { class: 'finding' }, h('b', {}, lead), ...more.map(text => h('p', {}, text))),
                );
        };
        say(`Checking ${file.name}…`);
        try {
            const diagnosis = await diagnose(services, settings, file);
            const outcome = diagnosis.matches ? 'matches' : `differs on ${writePercent(diagnosis.share)} of the sphere`;
            say(`${file.name} ${outcome}.`, listFindings(diagnosis));
        } catch (error) {
            say('Not compared.', [/** @type {Error} */ (error).message]);
        }
    }

    const picker = filePicker({ label: 'Screenshot', accept: 'image/png,image/jpeg' }, ([file]) => check(file));
    const tools = h(
        'div',
        { class: 'stack' },
        h(
            'p',
            { class: 'note' },
            'A program of your own draws this scene, and a screenshot of it is checked here.',
        ),
        box,
        h(
            'div',
            { class: 'row' },
            button('Copy the scene', () => copyText(notices, box, 'Scene copied.')),
            button('Check a screenshot', () => picker.click()),
            picker,
        ),
        verdict,
    );
    const excuse = h('p', { class: 'note' }, 'Pick Phong or Gooch: a screenshot is held against one of those.');
    const describe = () => {
        const reference = findScreenshotReference(settings, panel.values);
        return reference ? writeHandout(reference) : '';
    };
    const update = () => {
        const text = describe();
        [tools.hidden, excuse.hidden] = [!text, !!text];
        if (text === box.value) return;
        box.value = text;
        // It was about another scene.
        latest = {};
        fill(verdict);
    };
    update();
    panel.onUnmount(settings.on('change', update));
    return [tools, excuse];
}
