// How far the user's shader is from the built-in mode beside it.

import { fill, h } from '../ui/dom.js';
import { button } from '../ui/widgets.js';

/**
 * @import { Difference } from '../bridge/shapes/teaching.js'
 * @import { Services } from '../engine/services.js'
 * @import { Values } from '../engine/settings_store.js'
 * @import { Panel } from '../ui/panel.js'
 */

/** Measuring draws both modes again and waits for them, so it happens at rest and at no more than this size. */
const longestSide = 640;
const restMs = 350;

/** What a built-in mode can do and a user's shader can't, by the setting that turns it on. */
const advantages = {
    evaluate: 'is worked out per vertex, and your shader per pixel',
    shadows: 'has shadows, which your shader doesn’t get',
    occlusion: 'has occlusion, which your shader doesn’t get',
};

/**
 * The built-in mode that is compared with the user's shader, if there is one.
 * @param {Panel} panel
 */
function findRival({ shown }) {
    return shown.some(mode => mode.runsUserCode) ? shown.find(mode => !mode.runsUserCode) : undefined;
}

/**
 * The setting, if any, under which even a correct shader differs from its rival.
 * @param {Panel} panel
 */
function findAdvantage(panel) {
    const name = findRival(panel)?.name ?? '';
    return Object.entries(advantages).find(([key]) => panel.isChanged(key) && panel.row(key).modes.includes(name));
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

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'settings' | 'models' | 'screen' | 'viewer'>} services
 */
export function createDifferenceReport(panel, { settings, models, screen, viewer }) {
    const verdict = h('p', { class: 'note', role: 'status' });
    const where = button('Show where', () => panel.apply({ 'compare.difference': !panel.values['compare.difference'] }));
    panel.watch(values => values['compare.difference'], isOn => where.setAttribute('aria-pressed', `${isOn}`));
    const level = button('Make it fair', () => panel.restore(findAdvantage(panel)?.slice(0, 1) ?? []));
    panel.showWhen(level, () => !!findAdvantage(panel));

    let timer = 0;
    let isStale = true;
    /** Why the picture is not of the editor's text. */
    let obstacle = '';

    /** @type {(lead: string, more?: string) => void} */
    const say = (lead, more = '') => {
        if (verdict.textContent !== `${lead} ${more}`) fill(verdict, h('b', {}, lead), ` ${more}`);
    };

    function measure() {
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
        const [lead, figures] = describe(difference, rival.label);
        const advantage = difference.share > 0 && findAdvantage(panel);
        say(lead, advantage ? `Even a correct shader would: ${rival.label} ${advantage[1]}.` : figures);
    }

    function measureAtRest() {
        clearTimeout(timer);
        timer = window.setTimeout(measure, restMs);
    }

    /** @param {Values} changed */
    function markStale(changed) {
        const keys = Object.keys(changed);
        if (keys.length > 0 && keys.every(key => ['compare.split', 'compare.difference'].includes(key))) return;
        isStale = true;
        // The last verdict was about another shader, or another rival.
        if (!obstacle && keys.some(key => ['custom.source', 'mode', 'compare'].includes(key))) say('Measuring…');
        if (timer) measureAtRest();
    }

    // It follows a frame, by when the model and the context are ready. A spin's frames change no setting.
    panel.onUnmount(
        settings.on('change', markStale),
        models.on('change', () => markStale({})),
        screen.on('frame', () => isStale && !timer && measureAtRest()),
        () => clearTimeout(timer),
    );
    say('Measuring…');
    measureAtRest();
    return {
        element: panel.showWhen(h('div', { class: 'verdict' }, verdict, level, where), () => !!findRival(panel)),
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
