// The controls that everyone touches, laid out by hand: mode, model and the light's six places.

import { fishFraming } from '../engine/fish.js';
import { h, icon } from './dom.js';
import { radios } from './fields.js';
import { holdStillIfAsked } from './motion.js';

/** @typedef {import('./panel.js').Panel} Panel */

const framingKeys = ['camera.zoom', 'camera.panX', 'camera.panY'];

const circle = 'M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18';

/** @type {Record<string, string>} */
const drawings = {
    fish: 'M21 12c-3-5.5-10-5.5-13.5-.8L3.5 8l1 4-1 4 4-3.2C11 17.5 18 17.5 21 12zM17 11.3v.1',
    lines: 'M12 4l7 4v8l-7 4-7-4V8zM5 8l7 4 7-4M12 12v8',
    custom: 'M8.5 8l-4 4 4 4M15.5 8l4 4-4 4M13 6.5l-2 11',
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
 * The mode tiles, and a function that picks a mode as a click on one does.
 * @param {Panel} panel
 */
export function createModePicker(panel) {
    const { lab } = panel;
    /** @type {import('./panel.js').Values | undefined} */
    let framingBeforeFish;
    let current = '';

    /** @param {string} mode */
    function pick(mode) {
        /** @type {import('./panel.js').Values} */
        const changes = { mode };
        if (mode === 'fish') {
            framingBeforeFish = Object.fromEntries(framingKeys.map(key => [key, lab.values[key]]));
            const zoom = Math.min(fishFraming['camera.zoom'], Number(lab.values['camera.zoom']));
            Object.assign(changes, fishFraming, { 'camera.zoom': zoom });
            holdStillIfAsked(lab);
        } else if (current === 'fish') {
            Object.assign(changes, framingBeforeFish ?? lab.defaults(framingKeys));
            framingBeforeFish = undefined;
            lab.dismiss('motion');
        }
        current = mode;
        return panel.apply(changes);
    }

    const row = panel.row('mode');
    const choices = row.choices.map((choice) => {
        const path = drawings[choice.value];
        return { ...choice, picture: h('i', { class: `ball ${choice.value}` }, path && icon(path)) };
    });
    const { element, show } = radios({ name: 'mode', label: row.label, choices }, pick);
    panel.watch(
        values => `${values.mode}`,
        mode => show((current = mode)),
    );
    return { element, pick };
}

/** @param {Panel} panel */
export function createModelPicker(panel) {
    const choices = panel.row('model').choices.map(choice => ({
        ...choice,
        picture: icon(drawings[choice.value] ?? circle),
    }));
    const { element, show } = radios({ name: 'model', label: 'Built-in models', choices }, model =>
        panel.apply({ model }));
    panel.watch(values => values.model, show);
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
