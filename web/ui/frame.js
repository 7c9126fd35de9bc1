import { adoptStyles } from './dom.js';
import frameCss from './frame.css';
import { mountFatal, mountToasts } from './messages.js';
import messagesCss from './messages.css';
import { modelName, shownModes } from './modes.js';
import { holdStillIfAsked } from './motion.js';
import { mountDivider, mountLegendWhenNeeded, mountQuadrantLabels } from './overlays.js';
import overlaysCss from './overlays.css';
import tokensCss from './tokens.css';

/** @typedef {import('../engine/lab.js').Lab} Lab */

/** @type {Record<string, string>} */
const looks = {
    phong: 'in Phong shading',
    gooch: 'in Gooch’s cool-to-warm shading',
    toon: 'in toon shading',
    lines: 'as a line drawing',
    custom: 'under your own shader',
};

/** @param {Lab} lab */
function describePicture(lab) {
    const { values } = lab;
    if (values.mode === 'fish') {
        const fish = values['fish.style'] === 'wireframe' ? 'wireframe fish' : 'bump-mapped fish';
        const action = values.paused || !values['fish.speed'] ? 'at rest' : 'swimming';
        return `A ${fish} ${action}${values['fish.floor'] ? ' over rippled sand' : ''}.`;
    }
    const [left, right] = shownModes(values).map(mode => looks[mode] ?? `in ${mode} mode`);
    if (right && values['compare.difference'])
        return `A map of where ${modelName(lab)}, a 3D model, looks different ${left} and ${right}.`;
    return `${modelName(lab)}, a 3D model, ${right ? `${left} on the left and ${right} on the right` : left}.`;
}

/**
 * Everything that an element has with or without controls. It runs before the settings are known.
 * @param {Lab} lab
 */
export function mountFrame(lab) {
    adoptStyles(lab.root, tokensCss, frameCss, messagesCss, overlaysCss);

    const { canvas } = lab;
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', 'A 3D picture, loading.');
    const describe = () => {
        if (!lab.values.mode) return;
        const keys = lab.values.mode === 'fish' ? 'The arrow keys move it.' : 'The arrow keys turn it.';
        canvas.setAttribute('aria-label', `${describePicture(lab)} ${keys}`);
    };
    lab.on('change', describe);
    lab.on('model', describe);

    mountQuadrantLabels(lab);
    mountDivider(lab);
    mountLegendWhenNeeded(lab);
    mountToasts(lab);
    mountFatal(lab);

    const stop = lab.on('change', () => {
        stop();
        if (lab.values.mode === 'fish' || lab.values['camera.spin']) holdStillIfAsked(lab);
    });
}
