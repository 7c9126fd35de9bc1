// The key to the map of differences, which shaders/common/difference.frag paints.

import { adoptStyles, h } from '../ui/dom.js';
import { choiceLabel, shownModes } from '../ui/modes.js';
import legendCss from './legend.css';

/** @param {import('../engine/lab.js').Lab} lab */
export function mountLegend(lab) {
    adoptStyles(lab.root, legendCss);
    const title = h('span');
    const legend = h(
        'div',
        { class: 'legend tag' },
        title,
        h('span', {}, h('i', { class: 'same' }), 'same'),
        h('span', {}, '2', h('i', { class: 'scale' }), '255'),
    );
    lab.stage.append(legend);
    const update = () => {
        const names = shownModes(lab.values).map(mode => choiceLabel(lab, 'mode', mode));
        legend.hidden = names.length < 2 || !lab.values['compare.difference'];
        title.textContent = names.join(' against ');
    };
    lab.on('change', update);
    update();
}
