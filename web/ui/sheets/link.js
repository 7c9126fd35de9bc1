// The link to the picture as it is now.

import { nameBuiltIn } from '../names.js';

/** @import { Services } from '../../engine/services.js' */

/** The bundler puts every script in the site's top folder. */
export const site = new URL('.', import.meta.url);

/**
 * The address of a model that has one.
 * @param {Services['settings']} settings
 */
export function locateModel(settings) {
    const { model } = settings.values;
    return model === 'file' || nameBuiltIn(settings) ? null : new URL(`${model}`, document.baseURI);
}

/**
 * The settings, for use in another page, where a relative model URL would point elsewhere.
 * @param {Services['settings']} settings
 */
export function writePortableLink(settings) {
    const model = locateModel(settings);
    if (!model) return settings.link();
    const pairs = new URLSearchParams(settings.link());
    pairs.set('model', model.href);
    return `${pairs}`;
}

/** @param {Pick<Services, 'host' | 'settings'>} services */
export function makeLink({ host, settings }) {
    const url = new URL(host.ownsPage ? location.href : site);
    url.hash = host.ownsPage ? settings.link() : writePortableLink(settings);
    return url.href;
}
