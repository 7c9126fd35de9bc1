// The controls that everyone touches, laid out by hand: mode, model and the light's six places.

import { h, icon } from './dom.js';
import { radios } from './fields.js';
import { holdStillIfAsked } from './motion.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Values } from '../engine/settings_store.js'
 * @import { Panel } from './panel.js'
 */

const framingKeys = ['camera.zoom', 'camera.panX', 'camera.panY'];

const circle = 'M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18';

/** @type {Record<string, string>} */
const drawings = {
    bunny: 'M7.5 8.5C7 5 8 2.5 9.3 2.7c1.2.3.9 3 .2 5 1.3-2 3.8-3.7 4.7-2.7s-1.2 3-3.7 4.5'
        + 'c0 1 .5 1.7 1.5 1.7 5-1 8 2 7.5 5.5 2.5-.7 3 3.3-.7 2.8-.3 1-1 1.3-2 1.3H7'
        + 'c-1 0-.8-1.8.8-2-1.8-1.3-2.3-3-2-5C3 13.8 2.3 12.5 3 11.2s2-2.7 4.5-2.7z',
    teapot: 'M8 9h7.5c1.5 2.5 2.8 6.5.5 9.5H7.5C5.2 15.5 6.5 11.5 8 9zM8.5 9c.8-2.4 5.7-2.4 6.5 0'
        + 'M11.75 7V5.5M7 11C.8 9 .8 15 6.3 16.2M17.3 16c3.2-.5 2.7-4.5 5.2-6.5-3.5-.5-2.5 3-5.5 3.2',
    torus: 'M12 5.5C6.5 5.5 2 8.4 2 12s4.5 6.5 10 6.5 10-2.9 10-6.5-4.5-6.5-10-6.5z'
        + 'M7 10.7c2 3.2 8 3.2 10 0M8.5 12.1c1.5-2 5.5-2 7 0',
    cylinder: 'M5.5 6c0-4 13-4 13 0s-13 4-13 0v12c0 4 13 4 13 0V6',
    sphere: `${circle}M3 12c1 4.5 17 4.5 18 0`,
    cube: 'M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10',
};

/** Label, azimuth and elevation. */
const lightPlaces = /** @type {const} */ ([
    ['Upper right', 50, 40],
    ['Viewer', 0, 0],
    ['Top', 0, 90],
    ['Bottom', 0, -90],
    ['Left', -90, 0],
    ['Right', 90, 0],
]);

/**
 * The mode tiles.
 * @param {Panel} panel
 * @param {Pick<Services, 'modes' | 'settings' | 'commands' | 'notices'>} services
 */
export function createModePicker(panel, { modes, settings, commands, notices }) {
    /** @type {Values | undefined} The model's framing, while a mode with its own is shown. */
    let keptFraming;

    /** @param {string} name */
    async function pick(name) {
        const [from, to] = [modes.get(`${panel.values.mode}`), modes.get(name)];
        const changes = { mode: name, ...panel.readPairs(to.picks) };
        if (to.framing) {
            keptFraming = Object.fromEntries(framingKeys.map(key => [key, panel.values[key]]));
            const framing = panel.readPairs(to.framing);
            const zoom = Math.min(...[framing, panel.values].map(values => Number(values['camera.zoom'])));
            Object.assign(changes, framing, { 'camera.zoom': zoom });
        } else if (from.framing) {
            Object.assign(changes, keptFraming ?? settings.defaults(framingKeys));
            keptFraming = undefined;
        }
        notices.dismiss('motion');
        if (to.isAnimated) holdStillIfAsked({ settings, commands, notices });
        await panel.apply(changes);
    }

    const choices = modes.all.map(({ name, label, tile }) => {
        const picture = h('i', { class: 'ball' }, tile.icon && icon(tile.icon));
        picture.style.cssText = tile.style;
        return { value: name, label, picture };
    });
    const { element, show } = radios({ name: 'mode', label: panel.row('mode').label, choices }, pick);
    element.classList.add('modes');
    panel.watch(values => values.mode, show);
    return {
        element,
        /** Leaves a mode that would hide the model that was just chosen. */
        showModel: () => panel.shown[0].usesModel || pick(`${panel.row('mode').default}`),
    };
}

/**
 * @param {Panel} panel
 * @param {() => unknown} showModel
 */
export function createModelPicker(panel, showModel) {
    const choices = panel.row('model').choices.map(choice => ({
        ...choice,
        picture: icon(drawings[choice.value] ?? circle),
    }));
    const { element, show } = radios({ name: 'model', label: 'Built-in models', choices }, model =>
        panel.apply({ model }));
    element.classList.add('models');
    // A click on the model that is already chosen is no change, but still asks to see it.
    element.addEventListener('click', ({ target }) => {
        if (!(target instanceof HTMLInputElement) || panel.shown[0].usesModel) return;
        panel.apply({ model: target.value });
        showModel();
    });
    panel.watch(values => values.model, show);
    panel.watch(() => panel.shown[0].usesModel, isUsed => element.classList.toggle('unused', !isUsed));
    return element;
}

/** @param {Panel} panel */
export function createLightPicker(panel) {
    const places = lightPlaces.map(([label, azimuth, elevation]) => {
        const picture = h('i', { class: 'ball lit' });
        const [around, above] = [azimuth, elevation].map(degrees => (degrees * Math.PI) / 180);
        picture.style.setProperty('--x', `${50 + 42 * Math.cos(above) * Math.sin(around)}%`);
        picture.style.setProperty('--y', `${50 - 42 * Math.sin(above)}%`);
        return { value: label.toLowerCase(), label, picture, azimuth, elevation };
    });
    const { element, show } = radios({ name: 'light', label: 'Light position', choices: places }, (value) => {
        const { azimuth, elevation } = places.find(place => place.value === value) ?? places[0];
        panel.apply({ 'light.azimuth': azimuth, 'light.elevation': elevation });
    });
    element.classList.add('lights');
    panel.watch(
        values =>
            places.find(
                place => place.azimuth === values['light.azimuth'] && place.elevation === values['light.elevation'],
            ),
        place => show(place?.value ?? ''),
    );
    return element;
}
