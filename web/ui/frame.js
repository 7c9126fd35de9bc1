import { adoptStyles } from './dom.js';
import frameCss from './frame.css';
import { mountFatal, mountToasts } from './messages.js';
import messagesCss from './messages.css';

import { hasMotion, holdStillIfAsked } from './motion.js';
import { nameModel } from './names.js';

import tokensCss from './tokens.css';

/** @import { Services } from '../engine/services.js' */

/**
 * What an element has before its settings are known.
 * @param {Pick<Services, 'host' | 'notices' | 'jobs'>} services
 */
export function mountFrame({ host, notices, jobs }) {
    adoptStyles(host.root, tokensCss, frameCss, messagesCss);
    host.canvas.setAttribute('role', 'img');
    host.canvas.setAttribute('aria-label', 'A 3D picture, loading.');
    mountToasts(host, notices, jobs);
    mountFatal(host, notices);
}

/** @param {Pick<Services, 'settings' | 'modes' | 'models'>} services */
function describePicture({ settings, modes, models }) {
    const [left, right] = modes.described;
    if (!left.usesModel) return `${left.phrase} The arrow keys move it.`;
    const model = `${nameModel(settings, models)}, a 3D model,`;
    const keys = 'The arrow keys turn it.';
    if (!right) return `${model} ${left.phrase}. ${keys}`;
    if (settings.values['compare.difference'])
        return `A map of where ${model} looks different ${left.phrase} and ${right.phrase}. ${keys}`;
    return `${model} ${left.phrase} on the left and ${right.phrase} on the right. ${keys}`;
}

/**
 * What an element does for its user with or without controls.
 * @param {Pick<Services, 'host' | 'settings' | 'modes' | 'models' | 'commands' | 'notices'>} services
 */
export function followSettings({ host, settings, modes, models, commands, notices }) {
    const describe = () => host.canvas.setAttribute('aria-label', describePicture({ settings, modes, models }));
    describe();
    settings.on('change', describe);
    models.on('change', describe);

    if (hasMotion({ values: settings.values, shown: modes.described }))
        holdStillIfAsked({ settings, commands, notices });
}
