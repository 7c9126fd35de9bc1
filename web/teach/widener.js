import { adoptStyles } from '../ui/dom.js';
import { iconButton, reveal } from '../ui/widgets.js';
import widenerCss from './widener.css';

/**
 * A button that widens the panel to 80 columns of code, or for a projector. It shows where there is room.
 * @param {{root: ShadowRoot}} panel
 */
export function createWidener({ root }) {
    adoptStyles(root, widenerCss);
    /** @param {boolean} isWide */
    function widen(isWide) {
        element.setAttribute('aria-pressed', `${isWide}`);
        const isWanted = !!root.querySelector('.widen[aria-pressed="true"]');
        root.querySelector('.shell')?.classList.toggle('wide', isWanted);
    }
    const path = 'M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18';
    const element = iconButton('Widen the panel', path, () => {
        widen(element.getAttribute('aria-pressed') !== 'true');
        reveal(element.closest('.section, .fold') ?? element);
    });
    element.classList.add('widen');
    widen(false);
    return { element, widen: () => widen(true), narrow: () => widen(false) };
}
