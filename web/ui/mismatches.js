// Settings outlive the model that they were made for, so some may name what this one doesn't have.

/** @import { Services } from '../engine/services.js' */

/** @param {Pick<Services, 'viewer' | 'settings' | 'models'>} services */
function listMismatches({ viewer, settings: { values: { field } }, models }) {
    const names = models.info?.fields.map(({ name }) => name) ?? [];
    const others = names.length > 0 ? `It has ${names.join(', ')}.` : '';
    const isKnown = field === '' || names.includes(`${field}`);
    return [...viewer.describeUnmatched(), ...isKnown ? [] : [`The model has no field "${field}". ${others}`.trim()]];
}

/**
 * Keeps a notice of the patterns that match no part, and of a field that the model lacks.
 * @param {Pick<Services, 'viewer' | 'settings' | 'models' | 'modes' | 'notices'>} services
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
        if (text) notices.show({ id, kind: 'warning', text });
        else notices.dismiss(id);
    };
    settings.on('change', review);
    models.on('change', review);
}
