import { h } from '../dom.js';

/**
 * @import { Services } from '../../engine/services.js'
 * @import { Panel } from '../panel.js'
 */

/**
 * Gives the picture the export's shape, on a mat, so that what is seen is what is exported and Fit fits it.
 * @param {Panel} panel
 * @param {Services['host']} host
 */
export function createExportFrame(panel, { mat }) {
    const label = h('span', { 'class': 'size', 'aria-hidden': 'true' });
    mat.append(label);
    panel.onUnmount(() => label.remove());
    return {
        /** @param {{width: number, height: number} | null} size Null gives the picture its own shape back. */
        show(size) {
            mat.classList.toggle('framed', !!size);
            label.textContent = size && `${size.width} × ${size.height}`;
            if (size) mat.style.setProperty('--shape', `${size.width / size.height}`);
        },
    };
}
