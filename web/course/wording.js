/** @param {number} share From 0 to 1. */
export function writePercent(share) {
    return `${share < 0.001 ? 'under 0.1' : (100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;
}

/**
 * What to tell a student whose work differs.
 * @param {import('../interface.js').Diagnosis} diagnosis
 */
export function listFindings({ matches, mistakes }) {
    if (matches) return [];
    return mistakes.length > 0 ? mistakes.map(({ text }) => text) : ['No one or two of the usual mistakes explain it.'];
}
