/** @import { Services } from '../engine/services.js' */

/**
 * Whether the eye is on the lesser side of one of the file's axes. Seen from there, the other two turn clockwise.
 * @param {Services['viewer']} viewer
 * @param {number} axis
 */
function isSeenFromBelow(viewer, axis) {
    const { axes } = viewer.locateHandle(1, 1, -1);
    const [first, second] = [1, 2].map(turn => axes[(axis + turn) % 3]);
    // The picture's y runs down. An axis that lies across the picture gives 0, but for rounding.
    const area = first[0] * second[1] - first[1] * second[0];
    return area > 0.01 * Math.max(...axes.map(([x, y]) => x * x + y * y));
}

/**
 * Has the section's control cut away the near side, since a cut on the far side is out of sight.
 * @param {import('../ui/panel.js').Panel} panel
 * @param {Pick<Services, 'viewer' | 'screen'>} services
 */
export function faceSectionToEye(panel, { viewer, screen }) {
    panel.onPick('section', (section) => {
        const axis = 'xyz'.indexOf(`${section}`);
        const isKnown = axis >= 0 && screen.canDraw;
        return panel.apply({ section, ...isKnown && { 'section.flip': isSeenFromBelow(viewer, axis) } });
    });
}
