import { button } from './widgets.js';

/** @import { Services } from '../engine/services.js' */

/**
 * Whether anything moves, or would if it weren't paused.
 * @param {Pick<import('./panel.js').Panel, 'values' | 'shown'>} state
 */
export function hasMotion({ values, shown }) {
    return !!values['camera.spin'] || shown.some(mode => mode.isAnimated || mode.isMoving);
}

/**
 * Pauses an animation that would otherwise start unasked, for those whose device asks for reduced motion.
 * @param {Pick<Services, 'settings' | 'commands' | 'notices'>} services
 */
export function holdStillIfAsked({ settings, commands, notices }) {
    if (settings.values.paused || !matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    commands.change({ paused: true });
    notices.show({
        id: 'motion',
        kind: 'info',
        text: 'Paused, as your device asks for less motion.',
        action: { label: 'Play', run: () => commands.change({ paused: false }) },
    });
}

/**
 * @param {import('./panel.js').Panel} panel
 * @param {Services['notices']} notices
 */
export function createPauseButton(panel, notices) {
    const element = button('', () => panel.apply({ paused: !panel.values.paused }), { icon: 'M0 0' });
    element.classList.add('pause');
    panel.follow(values => values.paused, (isPaused) => {
        element.querySelector('path')?.setAttribute('d', isPaused ? 'M8 5.5v13l10.5-6.5z' : 'M9 6v12M15 6v12');
        element.lastElementChild?.replaceChildren(isPaused ? 'Resume' : 'Pause');
        if (!isPaused) notices.dismiss('motion');
    });
    return panel.showWhen(element, () => hasMotion(panel));
}
