// Settings outlive the model that they were made for, so some may name what this one doesn't have.

import { readAssembly } from '../parts/assembly.js';
import { dropUnmatched, listKeys } from '../parts/pattern_lists.js';

/** @typedef {Pick<import('../engine/services.js').Services, 'viewer' | 'settings' | 'models' | 'modes' | 'commands'
 *     | 'notices'>} Needs */

/**
 * @param {Needs} services
 * @returns {string} Empty unless the model lacks the field.
 */
function describeLackingField({ settings: { values: { field } }, models }) {
    const names = models.info?.fields.map(({ name }) => name) ?? [];
    if (field === '' || names.includes(`${field}`)) return '';
    return `The model has no values called "${field}".${names.length > 0 ? ` It has ${names.join(', ')}.` : ''}`;
}

/** @param {Needs} services */
function listMismatches(services) {
    const { viewer, settings } = services;
    // Each sentence ends in a key, where the page has a label.
    const unmatched = viewer.describeUnmatched().map(text =>
        text.replace(/\S+(?=\.$)/, key => settings.rows.get(key)?.label ?? key));
    return [...unmatched, describeLackingField(services)].filter(Boolean);
}

/** @param {Needs} services */
function forget(services) {
    const { settings: { values }, commands } = services;
    const assembly = readAssembly(services);
    const lists = listKeys.map(key => [key, dropUnmatched(assembly, `${values[key]}`)]);
    return commands.change({ ...Object.fromEntries(lists), ...describeLackingField(services) && { field: '' } });
}

/**
 * Keeps a notice of the patterns that match no part, and of a field that the model lacks.
 * @param {Needs} services
 */
export function reportMismatches(services) {
    const { viewer, settings, models, modes, notices } = services;
    const id = 'mismatches';
    let told = '';
    const review = () => {
        const isShown = modes.current.usesModel && models.holds(settings.values) && !models.isPreview;
        // The parts may be about to change, as when solids are split.
        if (isShown && viewer.checkModel() !== 'Ready') return;
        const text = isShown ? listMismatches(services).join('\n') : '';
        if (text === told) return;
        told = text;
        const action = { label: /\n|", "/.test(text) ? 'Forget them' : 'Forget it', run: () => forget(services) };
        if (text) notices.show({ id, kind: 'warning', text, action });
        else notices.dismiss(id);
    };
    review();
    settings.on('change', review);
    models.on('change', review);
}
