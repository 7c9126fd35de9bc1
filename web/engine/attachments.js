// What only some settings put on the picture. Each is fetched when they first call for it.

import { importPart, once } from './assets.js';

/**
 * @import { Need } from './needs.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 *
 * @typedef {object} Attachment
 * @property {string} name For the message if it can't be fetched.
 * @property {(values: Values, services: Services) => unknown} isWanted
 * @property {() => Promise<(services: Services) => unknown>} load Gives the function that mounts it.
 */

/** These may name what the model doesn't have. */
const namingKeys = ['parts.hide', 'parts.ghost', 'parts.color', 'parts.move', 'section.spare', 'field'];

/** @type {Attachment[]} */
const attachments = [
    {
        name: 'the inspector',
        isWanted: values => values.inspector,
        load: async () => (await import('../inspector/inspector.js')).mountInspector,
    },
    {
        name: 'the picture’s labels',
        isWanted: (_, { modes: { described } }) => described.length > 1 || described[0].quadrants.length > 0,
        load: async () => (await import('../ui/overlays.js')).mountViewLabels,
    },
    {
        name: 'the check of parts’ names',
        isWanted: values => namingKeys.some(key => values[key]),
        load: async () => (await import('../ui/mismatches.js')).reportMismatches,
    },
];

/**
 * @param {() => Services} getServices
 * @returns {Need[]}
 */
export function needAttachments(getServices) {
    return attachments.map(({ name, isWanted, load }) => {
        let isMounted = false;
        const mount = once(async () => {
            await (await importPart(name, load))(getServices());
            isMounted = true;
        });
        return values => (!isMounted && isWanted(values, getServices()) ? mount : null);
    });
}
