import { adoptStyles } from '../ui/dom.js';
import { iconButton, reveal } from '../ui/widgets.js';
import widenerCss from './widener.css';

/**
 * A button that widens the panel, for long lines of code or for a projector. It shows where there is room.
 * @param {import('../engine/lab.js').Lab} lab
 */
export function createWidener(lab) {
    adoptStyles(lab.root, widenerCss);
    /** @param {boolean} isWide */
    function widen(isWide) {
        element.setAttribute('aria-pressed', `${isWide}`);
        const isWanted = !!lab.root.querySelector('.widen[aria-pressed="true"]');
        lab.root.querySelector('.shell')?.classList.toggle('wide', isWanted);
    }
    const path = 'M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18';
    const element = iconButton('Widen the panel', path, () => {
        widen(element.getAttribute('aria-pressed') !== 'true');
        reveal(element.closest('.section, .fold') ?? element);
    });
    element.classList.add('widen');
    widen(false);
    return { element, narrow: () => widen(false) };
}
