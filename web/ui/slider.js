import { h } from './dom.js';

/** A range that spans this ratio or more is dragged on a logarithmic scale. */
const logarithmicRatio = 100;

/**
 * A native range input. Its value is always the setting's own, so keys, scripts and screen readers see real
 * numbers; on a logarithmic scale only the pointer and the drawn thumb are remapped.
 * @param {import('../engine/settings_store.js').Row} row
 * @param {import('./fields.js').Commit} commit
 */
export function createSlider(row, commit) {
    const { min = 0, max = 1, step, least = 0 } = row;
    const isLogarithmic = min > 0 && max / min >= logarithmicRatio;
    const input = h('input', { type: 'range', name: row.key, min, max, step });
    const linearPlace = () => (input.valueAsNumber - min) / (max - min);

    function drawThumb() {
        const place = isLogarithmic ? Math.log(input.valueAsNumber / min) / Math.log(max / min) : linearPlace();
        input.style.setProperty('--place', `${place}`);
        input.style.setProperty('--shift', `${place - linearPlace()}`);
    }
    // A range about zero fills from its middle.
    input.style.setProperty('--origin', `${Math.max(-min / (max - min), 0)}`);

    let isDragged = false;
    let shown = 0;
    input.addEventListener('pointerdown', () => (isDragged = true));
    input.addEventListener('input', () => {
        if (isDragged && isLogarithmic) input.valueAsNumber = min * (max / min) ** linearPlace();
        const value = input.valueAsNumber;
        // Nothing between 0 and `least` is allowed. A pointer goes to the nearer, and a key carries on its way.
        if (value > 0 && value < least)
            input.valueAsNumber = (isDragged ? value > least / 2 : value > shown) ? least : 0;
        drawThumb();
        commit(input.valueAsNumber, { moving: isDragged });
    });
    for (const type of ['change', 'keydown', 'blur']) input.addEventListener(type, () => (isDragged = false));
    input.addEventListener('change', () => commit(input.valueAsNumber));

    /** @param {number} value */
    function show(value) {
        shown = value;
        const wraps = !row.bounded && row.unit === '°' && (value < min || value > max);
        input.valueAsNumber = wraps ? value - 360 * Math.round(value / 360) : value;
        drawThumb();
    }
    return { input, element: h('span', { class: 'slider' }, input), show };
}
