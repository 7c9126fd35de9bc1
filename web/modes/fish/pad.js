import { adoptStyles, h, icon } from '../../ui/dom.js';
import styles from './pad.css';

const buttons = [
    ['ArrowUp', 'up', 'M7 14.5l5-5 5 5'],
    ['ArrowLeft', 'left', 'M14.5 7l-5 5 5 5'],
    ['ArrowRight', 'right', 'M9.5 7l5 5-5 5'],
    ['ArrowDown', 'down', 'M7 9.5l5 5 5-5'],
];

/**
 * Arrow buttons on the picture, for screens that may have no keys.
 * @param {import('../../ui/panel.js').Panel} panel
 * @param {import('../../engine/services.js').Services['host']} host
 * @param {{press: (arrow: string) => void, release: (arrow: string) => void}} steering
 */
export function mountPad(panel, { mat }, steering) {
    const pad = h(
        'div',
        { 'class': 'fish-pad', 'role': 'group', 'aria-label': 'Move the fish' },
        ...buttons.map(([arrow, direction, path]) => h('button', {
            'type': 'button',
            'class': direction,
            'aria-label': `Move the fish ${direction}`,
            'onpointerdown': (event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                steering.press(arrow);
            },
            'onlostpointercapture': () => steering.release(arrow),
            // A keyboard or a screen reader clicks with no pointer.
            'onclick': (event) => {
                if (event.detail) return;
                steering.press(arrow);
                steering.release(arrow);
            },
            'oncontextmenu': event => event.preventDefault(),
        }, icon(path))),
    );
    adoptStyles(panel.root, styles);
    // Before the notices, which make room for it.
    mat.insertBefore(panel.showWhen(pad, values => values.mode === 'fish'), mat.querySelector('.toasts'));
    panel.onUnmount(() => pad.remove());
}
