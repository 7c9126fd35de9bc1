import { adoptStyles, h } from '../ui/dom.js';
import { onFirstUse } from '../ui/lazy.js';
import { closeIcon, iconButton, reveal, section } from '../ui/widgets.js';
import courseCss from './course.css';

/**
 * An exercise's task, above the editor. One that has no editor is for a screenshot.
 * @param {import('../ui/panel.js').Panel} panel
 * @param {Parameters<typeof import('./screenshot_card.js').createScreenshotCard>[1]
 *     & Pick<import('../engine/services.js').Services, 'host'>} services
 * @param {HTMLElement} slot
 */
export function mountTaskCard(panel, services, slot) {
    adoptStyles(panel.root, courseCss);
    const text = h('p', { class: 'task' });
    panel.watch(values => `${values['exercise.task']}`, task => text.textContent = task);
    const leave = iconButton('Leave the exercise', closeIcon, () => {
        services.host.canvas.focus({ preventScroll: true });
        panel.restore(['exercise.task', 'exercise.reference']);
    });

    const isForScreenshot = () => !!panel.values['exercise.task'] && !panel.shown.some(mode => mode.runsUserCode)
        && ['phong', 'gooch'].includes(panel.shown[0].name);
    const screenshots = panel.showWhen(h('div'), isForScreenshot);
    const withCard = onFirstUse(
        panel,
        services.notices,
        'the screenshot checker',
        () => import('./screenshot_card.js'),
        ({ createScreenshotCard }) => screenshots.append(...createScreenshotCard(panel, services)),
    );
    panel.follow(isForScreenshot, isWanted => isWanted && withCard());
    slot.append(section('Exercise', { actions: [leave] }, text, screenshots));
    panel.follow(values => values['exercise.task'], () => slot.offsetParent && reveal(slot));
}
