// How far the user's shader is from the built-in mode beside it.

import { fill, h } from '../ui/dom.js';
import { choiceLabel, shownModes } from '../ui/modes.js';
import { button } from '../ui/widgets.js';

/**
 * @import { Values } from '../engine/viewer.js'
 * @import { Panel } from '../ui/panel.js'
 *
 * @typedef {{largest: number, mean: number, share: number, pixels: number}} Difference See src/app/difference.h.
 */

/** Measuring draws both modes again and waits for them, so it happens at rest and at no more than this size. */
const longestSide = 640;
const restMs = 350;

/**
 * The built-in mode that is compared with the user's shader, if there is one.
 * @param {Values} values
 */
export function findRival(values) {
    const modes = shownModes(values);
    return modes.includes('custom') ? modes.find(mode => mode !== 'custom') : undefined;
}

/**
 * @param {Difference} difference
 * @param {string} name
 */
function describe({ largest, mean, share, pixels }, name) {
    if (pixels === 0) return ['The model is out of view.', ''];
    if (share === 0)
        return [`Matches ${name}.`, largest ? 'No pixel is off by more than 1 of 255.' : 'Every pixel is equal.'];
    const percent = share < 0.001 ? 'under 0.1' : (100 * share).toFixed(share < 0.1 ? 1 : 0);
    return [
        `Differs from ${name} on ${percent}% of the model.`,
        `By ${largest} of 255 at most, and ${mean.toFixed(1)} on average.`,
    ];
}

/** @param {Panel} panel */
export function createDifferenceReport(panel) {
    const { lab } = panel;
    const verdict = h('p', { class: 'note', role: 'status' }, 'Measuring…');
    const where = button('Show where', () => panel.apply({ 'compare.difference': !lab.values['compare.difference'] }));
    panel.watch(values => values['compare.difference'], isOn => where.setAttribute('aria-pressed', `${isOn}`));

    let timer = 0;
    let isStale = true;

    function measure() {
        timer = 0;
        const rival = findRival(lab.values);
        if (!rival || !lab.context.isReady || !lab.needs.isDrawable) return;
        if (lab.screen.isHeld || lab.screen.isSuspended) return measureAtRest();
        isStale = false;
        const size = lab.screen.measure();
        const share = Math.min(1, longestSide / Math.max(...size));
        const [width, height] = size.map(side => Math.ceil(side * share));
        const difference = lab.viewer.measureDifference(width, height);
        if (lab.values.inspector) lab.screen.invalidate(); // That drew into the textures that it shows.
        const [lead, figures] = describe(difference, choiceLabel(lab, 'mode', rival) ?? rival);
        if (verdict.textContent !== `${lead} ${figures}`) fill(verdict, h('b', {}, lead), ` ${figures}`);
    }

    function measureAtRest() {
        clearTimeout(timer);
        timer = window.setTimeout(measure, restMs);
    }
    /** @param {Values} [changed] */
    function markStale(changed) {
        if (changed && Object.keys(changed).every(key => key.startsWith('compare.'))) return;
        isStale = true;
        if (timer) measureAtRest();
    }
    // It follows a frame, by when the model and the context are ready. A spin's frames change no setting.
    panel.onUnmount(
        lab.on('change', markStale),
        lab.on('model', markStale),
        lab.on('frame', () => isStale && !timer && measureAtRest()),
        () => clearTimeout(timer),
    );
    measureAtRest();
    return panel.showWhen(h('div', { class: 'verdict' }, verdict, where), values => !!findRival(values));
}
