import { fetchAssetBytes } from '../engine/assets.js';
import { looks, readLook } from '../looks.js';
import { h } from './dom.js';

/** @import { Panel } from './panel.js' */

/**
 * On a canvas, since an image from another origin would need more of a security policy than `connect-src`.
 * @param {string} name
 */
function createThumbnail(name) {
    const [holder, canvas] = [h('span', { 'class': 'thumbnail', 'aria-hidden': 'true' }), h('canvas')];
    Object.assign(canvas.style, { width: '100%', height: '100%', display: 'block' });
    // Scripts that look for the element's canvas should find the picture alone.
    holder.attachShadow({ mode: 'closed' }).append(canvas);
    fetchAssetBytes(`looks/${name}.png`).then(bytes => createImageBitmap(new Blob([bytes]))).then((image) => {
        Object.assign(canvas, { width: image.width, height: image.height });
        canvas.getContext('2d')?.drawImage(image, 0, 0);
    }, () => {}); // The look works without its picture.
    return holder;
}

/**
 * A thumbnail for each look, which applies it.
 * @param {Panel} panel
 * @param {HTMLElement} slot
 */
export function mountLookPicker(panel, slot) {
    for (const { name, label, help } of looks) {
        const settings = readLook(name);
        const onclick = () => panel.apply(settings);
        const element = h('button', { type: 'button', title: help, onclick }, createThumbnail(name), label);
        panel.watch(
            values => Object.entries(settings).every(([key, value]) => values[key] === value),
            isCurrent => element.setAttribute('aria-pressed', `${isCurrent}`),
        );
        slot.append(element);
    }
}
