import { h } from './dom.js';
import { fold } from './widgets.js';

/** What it does, then its keys. */
const shortcuts = [
    ['Turn', 'Drag', '← ↑ → ↓'],
    ['Pan', 'Shift drag', 'Shift ← →'],
    ['Zoom', 'Scroll', '+ −'],
    ['Fit to the picture', 'F'],
    ['Reset view', 'R'],
    ['Probe a point', 'Click', 'Enter'],
    ['Pause', 'Space'],
    ['Toon: next pass', 'D'],
    ['Fish: swim', '← ↑ → ↓'],
    ['Fish: speed', '+ −'],
];

export function createShortcutList() {
    const rows = shortcuts.map(([action, ...keys]) =>
        h('div', {}, h('dt', {}, action), h('dd', {}, ...keys.map(key => h('kbd', {}, key)))));
    const note = 'Click or tab to the picture to use the arrows and Space. Two fingers pan and zoom.';
    return fold('Shortcuts', h('dl', { class: 'shortcuts' }, ...rows), h('p', { class: 'note' }, note));
}
