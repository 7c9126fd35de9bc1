import assert from 'node:assert/strict';

import axe from 'axe-core';

/** Every rule in the light theme, and contrast in the dark one, where only colours differ. */
export async function assertAxeFindsNothing(page, where = '') {
    if (!await page.evaluate(() => 'axe' in window)) await page.evaluate(axe.source);
    for (const [colorScheme, options] of [['dark', { runOnly: ['color-contrast'] }], ['light', {}]]) {
        await page.emulateMedia({ colorScheme });
        const violations = await page.evaluate(async (options) => {
            const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
            return violations.flatMap(({ id, nodes }) =>
                nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`));
        }, options);
        assert.deepEqual(violations, [], `${where} ${colorScheme}`);
    }
}
