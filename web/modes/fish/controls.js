import { h } from '../../ui/dom.js';
import { button, filePicker, fold } from '../../ui/widgets.js';
import { mountPad } from './pad.js';

/**
 * @import { Services } from '../../engine/services.js'
 * @import { Panel } from '../../ui/panel.js'
 */

const accept = '.png,.jpg,.jpeg,.bmp,.tga,.rgb,.rgba,.sgi,.bw';

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'modes' | 'textures' | 'notices'>} services
 */
function createTexturePickers(panel, { modes, textures, notices }) {
    /** @param {Promise<unknown>} work */
    const attempt = work => notices.attempt(work.then(() => notices.dismiss('failure')));
    const rows = modes.get('fish').textures.map(({ name, label }) => {
        const chosen = h('span', { class: 'note chosen' });
        const update = () => chosen.replaceChildren(textures.replaced.get(name) ?? 'Built in');
        update();
        panel.onUnmount(textures.on('change', update));
        const picker = filePicker({ label, accept }, ([file]) => attempt(textures.set(name, file)));
        const choose = button('Replace', () => picker.click());
        choose.setAttribute('aria-label', `Replace ${label.toLowerCase()}`);
        return h('div', { class: 'field' }, h('span', { class: 'name' }, label), chosen, choose, picker);
    });
    const restore = button('Restore the built-in images', () => attempt(textures.restore()));
    return fold('Your own textures', ...rows, h('p', { class: 'note' }, 'PNG, JPEG, BMP, TGA or SGI .rgb.'), restore);
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'modes' | 'textures' | 'notices'>} services
 * @param {HTMLElement} slot At the foot of the mode's section.
 */
export async function mountModeControls(panel, services, slot) {
    slot.append(createTexturePickers(panel, services));
    const { steering } = await services.modes.script('fish');
    if (panel.isMounted && steering) mountPad(panel, services.host, steering);
}
