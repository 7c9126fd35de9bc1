// How far the user's shader is from what it is compared with, and why.

import { diagnose, equationKeys } from '../course/diagnose.js';
import { findShaderReference } from '../course/reference.js';
import { listFindings, writePercent } from '../course/wording.js';
import { fill, h } from '../ui/dom.js';
import { button } from '../ui/widgets.js';
import { readRightSide } from './sides.js';

/**
 * @import { Difference } from '../bridge/shapes/teaching.js'
 * @import { Services } from '../engine/services.js'
 * @import { Value, Values } from '../engine/settings_store.js'
 * @import { Diagnosis } from '../interface.js'
 * @import { Panel } from '../ui/panel.js'
 */

/** Measuring draws both modes again and waits for them, so it happens at rest and at no more than this size. */
const longestSide = 640;
const restMs = 350;

/** @type {[key: string, fair: Value, text: string][]} What a built-in mode can do and a user's shader can't. */
const advantages = [
    ['evaluate', 'pixel', 'is worked out per vertex, and your shader per pixel'],
    ['shadows', false, 'has shadows, which your shader doesn’t get'],
    ['occlusion', 0, 'has occlusion, which your shader doesn’t get'],
    ['toon.outline', false, 'has an outline, which one point’s shade() can’t draw'],
];

/**
 * What the user's shader is shown beside, if anything: a built-in mode, or an exercise's reference.
 * @param {Panel} panel
 */
export function findRival(panel) {
    const { shown, values } = panel;
    if (values['exercise.reference'])
        return shown[0].runsUserCode ? { name: '', label: 'the reference', isRight: true } : undefined;
    const rival = shown.some(mode => mode.runsUserCode) ? shown.find(mode => !mode.runsUserCode) : undefined;
    return rival && { name: rival.name, label: `${panel.labelOf('mode', rival.name)}`, isRight: rival === shown[1] };
}

/**
 * @param {Difference} seen In the present view.
 * @param {Diagnosis | null} diagnosis On the specimens.
 * @param {string} name
 * @returns {string[]} The verdict, and then its reasons.
 */
function describe({ largest, mean, share, pixels }, diagnosis, name) {
    const findings = diagnosis ? listFindings(diagnosis) : [];
    // As much as the specimens allow for pixels on the border of two bands.
    const looksRight = share === 0 || (!!diagnosis?.matches && share < 1e-3);
    if (!looksRight) {
        const figures = `By ${largest} of 255 at most, and ${mean.toFixed(1)} on average.`;
        const reasons = diagnosis?.mistakes.length ? findings : [figures, ...findings];
        return [`Differs from ${name} on ${writePercent(share)} of the model.`, ...reasons];
    }
    if (findings.length > 0) return [`Differs from ${name}, though not in this view.`, ...findings];
    if (diagnosis) return [`Matches ${name}.`, 'Checked on three shapes, under seven lights and colours.'];
    return [pixels === 0 ? 'The model is out of view.' : `Matches ${name} in this view.`];
}

/**
 * @param {Panel} panel
 * @param {import('../course/diagnose.js').Needs & Pick<Services, 'models' | 'textures'>} services
 */
export function createDifferenceReport(panel, services) {
    const { settings, models, screen, viewer, textures } = services;
    const verdict = h('div', { class: 'note', role: 'status' });
    const where = button('Show where', () =>
        panel.apply({ 'compare.difference': !panel.values['compare.difference'] }));
    panel.watch(values => values['compare.difference'], isOn => where.setAttribute('aria-pressed', `${isOn}`));

    /** The setting, if any, under which even a correct shader differs from its rival. */
    const findAdvantage = () => {
        const rival = findRival(panel);
        const values
            = rival?.isRight && panel.values['compare.settings']
                ? readRightSide(settings, panel.values)
                : panel.values;
        return (
            rival
            && advantages.find(([key, fair]) => values[key] !== fair && panel.row(key).modes.includes(rival.name))
        );
    };
    const level = button('Make it fair', () => {
        const [key, fair] = findAdvantage() ?? advantages[0];
        const others = `${panel.values['compare.settings']}`.split('&').filter(pair => !pair.startsWith(`${key}=`));
        panel.apply({ [key]: fair, 'compare.settings': others.join('&') });
    });
    panel.showWhen(level, () => !!findAdvantage());

    let timer = 0;
    let isStale = true;
    /** Why the picture is not of the editor's text. */
    let obstacle = '';
    /** It owes nothing to the view, so it lasts until an equation changes. @type {Promise<Diagnosis | null> | null} */
    let diagnosing = null;

    /** @param {...string} lines */
    const say = (...lines) => {
        if (verdict.textContent === lines.join(' ')) return;
        fill(verdict, h('b', {}, lines[0]), ...lines.slice(1).map(line => h('p', {}, ` ${line}`)));
    };

    async function measure() {
        timer = 0;
        const rival = findRival(panel);
        if (!rival || obstacle || !screen.canDraw) return;
        if (screen.isHeld) return measureAtRest();
        isStale = false;
        const size = screen.measure();
        const share = Math.min(1, longestSide / Math.max(...size));
        const [width, height] = size.map(side => Math.ceil(side * share));
        const difference = viewer.measureDifference(width, height);
        if (panel.values.inspector) screen.invalidate(); // That drew into the textures that it shows.

        // Without one, as after a lost context, the verdict is on this view alone and says so.
        const diagnosis = findShaderReference(settings, panel.values)
            ? await (diagnosing ??= diagnose(services, settings).catch(() => diagnosing = null))
            : null;
        if (isStale || obstacle) return;
        const [lead, ...reasons] = describe(difference, diagnosis, rival.label);
        const advantage = difference.share > 0 && findAdvantage();
        if (!advantage) return say(lead, ...reasons);
        say(
            lead,
            `Even a correct shader would: ${rival.label} ${advantage[2]}.`,
            ...(!diagnosis ? [] : diagnosis.matches ? ['Apart from that, it matches.'] : listFindings(diagnosis)),
        );
    }

    function measureAtRest() {
        clearTimeout(timer);
        timer = window.setTimeout(measure, restMs);
    }

    /** @param {boolean} isOtherEquation Then the last verdict was about another shader, or another rival. */
    function markStale(isOtherEquation) {
        isStale = true;
        if (isOtherEquation) diagnosing = null;
        if (isOtherEquation && !obstacle) say('Measuring…');
        if (timer) measureAtRest();
    }

    /** @param {Values} changed */
    function followSettings(changed) {
        const keys = Object.keys(changed).filter(key => !['compare.split', 'compare.difference'].includes(key));
        const isOfEquation = (/** @type {string} */ key) => equationKeys.test(key) || /^compare|reference$/.test(key);
        if (keys.length > 0) markStale(keys.some(isOfEquation));
    }

    // It follows a frame, by when the model and the context are ready. A spin's frames change no setting.
    panel.onUnmount(
        settings.on('change', followSettings),
        models.on('change', () => markStale(false)),
        textures.on('change', () => {
            markStale(true);
            measureAtRest();
        }),
        screen.on('frame', () => isStale && !timer && measureAtRest()),
        () => clearTimeout(timer),
    );
    say('Measuring…');
    measureAtRest();
    const element = h('div', { class: 'verdict' }, verdict, h('div', { class: 'stack' }, level, where));
    return {
        element: panel.showWhen(element, () => !!findRival(panel)),
        /** @param {string} reason Why there can be no verdict on the editor's text; empty if there can. */
        withhold(reason) {
            if (reason === obstacle) return;
            obstacle = reason;
            isStale = true;
            if (reason) return say('Not compared.', reason);
            say('Measuring…');
            measureAtRest();
        },
    };
}
