// The key to the map of differences, which shaders/common/difference.frag paints.

import { adoptStyles, h } from '../ui/dom.js';
import legendCss from './legend.css';

/** @param {Pick<import('../engine/services.js').Services, 'host' | 'settings' | 'modes'>} services */
export function mountLegend({ host, settings, modes }) {
    adoptStyles(host.root, legendCss);
    const title = h('span');
    const legend = h(
        'div',
        { class: 'legend tag' },
        title,
        h('span', {}, h('i', { class: 'same' }), 'same'),
        h('span', {}, '2', h('i', { class: 'scale' }), '255'),
    );
    host.stage.append(legend);
    const update = () => {
        const names = modes.described.map(mode => mode.label);
        legend.hidden = names.length < 2 || !settings.values['compare.difference'];
        title.textContent = names.join(' against ');
    };
    settings.on('change', update);
    update();
}
