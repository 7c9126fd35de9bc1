import { adoptStyles, h, icon } from './dom.js';
import styles from './fish_pad.css';

const buttons = [
    ['ArrowUp', 'up', 'M7 14.5l5-5 5 5'],
    ['ArrowLeft', 'left', 'M14.5 7l-5 5 5 5'],
    ['ArrowRight', 'right', 'M9.5 7l5 5-5 5'],
    ['ArrowDown', 'down', 'M7 9.5l5 5 5-5'],
];

/**
 * Arrow buttons on the picture, for screens that may have no keys.
 * @param {import('../engine/lab.js').Lab} lab
 * @returns {() => void} Takes them away again.
 */
export function mountFishPad(lab) {
    const { steering } = lab.fish;
    const pad = h(
        'div',
        { 'class': 'fish-pad', 'role': 'group', 'aria-label': 'Move the fish', 'hidden': lab.values.mode !== 'fish' },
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
    adoptStyles(lab.root, styles);
    lab.stage.append(pad);
    const stopListening = lab.on('change', () => {
        pad.hidden = lab.values.mode !== 'fish';
    });
    return () => {
        stopListening();
        pad.remove();
    };
}
