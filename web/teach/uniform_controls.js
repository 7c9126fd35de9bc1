// A control for each uniform that the user's shader declares, and a picker for the image that it reads.

import { fill, h } from '../ui/dom.js';
import { buildField } from '../ui/fields.js';
import { button, filePicker } from '../ui/widgets.js';

/**
 * @import { Uniform } from '../bridge/shapes/teaching.js'
 * @import { Services } from '../engine/services.js'
 * @import { Row, Value } from '../engine/settings_store.js'
 * @import { Panel } from '../ui/panel.js'
 *
 * @typedef {object} Control
 * @property {Partial<Row> & {label: string}} row
 * @property {(numbers: number[]) => Value} read
 * @property {(value: Value, numbers: number[]) => string} write The uniform's whole value, as `custom.values` has it.
 */

const key = 'custom.values';
const imageName = 'custom.image';

/** They come as floats. @param {number} number */
const tidy = number => Number(number.toPrecision(6));

/**
 * Without a range in its comment, a slider has room on both sides of the comment's value.
 * @param {Uniform} uniform
 */
function chooseRange({ type, range, value }) {
    const [least, most] = [Math.min(...value, 0), Math.max(...value, 0)];
    const [min, max] = (range ?? [2 * least, Math.max(2 * most, type === 'int' ? 10 : 1)]).map(tidy);
    return { min, max, step: type === 'int' ? 1 : tidy(10 ** Math.floor(Math.log10((max - min) / 100))) };
}

/**
 * @param {Uniform} uniform With its comment's value.
 * @returns {Control[]}
 */
function listControls(uniform) {
    const { name, type, range, value } = uniform;
    if (type === 'bool') return [{ row: { label: name, type: 'boolean' }, read: ([x]) => x !== 0, write: String }];
    const size = Number(type.at(-1)) || 1;
    /** @type {(axis: number) => Control} */
    const slider = axis => ({
        row: { label: size > 1 ? `${name}.${'xyzw'[axis]}` : name, type: 'number', ...chooseRange(uniform) },
        read: numbers => tidy(numbers[axis]),
        write: (next, numbers) => numbers.slice(0, size).map((number, i) => (i === axis ? next : tidy(number))).join(),
    });
    const isColor = size >= 3 && !range && value.every(number => number >= 0 && number <= 1);
    if (!isColor) return [...Array(size).keys()].map(slider);

    /** @param {number} number */
    const toHex = number => Math.round(255 * Math.min(Math.max(number, 0), 1)).toString(16).padStart(2, '0');
    /** @type {Control} */
    const color = {
        row: { label: name, type: 'color' },
        read: numbers => `#${numbers.slice(0, 3).map(toHex).join('')}`,
        write: (text, numbers) => (size === 3 || !/^#[\da-f]{6}$/i.test(`${text}`)
            ? `${text}`
            : [...[1, 3, 5].map(at => parseInt(`${text}`.slice(at, at + 2), 16) / 255), numbers[3]].map(tidy).join()),
    };
    return size === 3 ? [color] : [color, { ...slider(3), row: { ...slider(3).row, max: 1 } }];
}

/**
 * @param {string} list As `custom.values`.
 * @param {string} name
 * @param {string} value
 */
function assign(list, name, value) {
    const others = list.split(';').filter(item => item.trim() && item.split('=')[0].trim() !== name);
    return [...others, `${name}=${value}`].join(';');
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'viewer' | 'settings'>} services
 */
export function createUniformControls(panel, { viewer, settings }) {
    const element = h('div', { 'class': 'fields', 'role': 'group', 'aria-label': 'Uniforms' });
    /** @type {(() => void)[]} */
    let updaters = [];
    let [current, declared] = [/** @type {Uniform[]} */ ([]), ''];

    panel.watch(values => `${values['custom.source']}\0${values[key]}`, () => {
        current = viewer.describeUniforms();
        const uniforms = settings.under({ [key]: '' }, viewer.describeUniforms);
        if (JSON.stringify(uniforms) !== declared) {
            declared = JSON.stringify(uniforms);
            const fields = uniforms.flatMap((uniform, index) => listControls(uniform).map(({ row, read, write }) => {
                const help = `The shader’s uniform ${uniform.type} ${uniform.name}.`;
                const whole = { ...panel.row(key), key: `uniform.${row.label}`, help, ...row };
                const field = buildField(whole, (value, options) => {
                    const list = assign(`${panel.values[key]}`, uniform.name, write(value, current[index].value));
                    return panel.apply({ [key]: list }, options);
                }, panel);
                return { element: field.element, update: () => field.show(read(current[index].value)) };
            }));
            updaters = fields.map(({ update }) => update);
            fill(element, ...fields.map(field => field.element));
            element.hidden = fields.length === 0;
        }
        for (const update of updaters) update();
    });
    return element;
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'textures' | 'notices'>} services
 */
export function createImagePicker(panel, { textures, notices }) {
    const chosen = h('span', { class: 'note chosen' });
    const update = () => chosen.replaceChildren(textures.replaced.get(imageName) ?? 'Plain white');
    update();
    panel.onUnmount(textures.on('change', update));
    const picker = filePicker({ label: 'The shader’s image', accept: 'image/*,.tga,.rgb' }, ([file]) =>
        notices.attempt(textures.set(imageName, file)));
    const choose = button('Choose an image', () => picker.click());
    return panel.showWhen(
        h('div', { class: 'field' }, h('span', { class: 'name' }, 'Image'), chosen, choose, picker),
        values => ['custom.source', 'exercise.reference'].some(key => `${values[key]}`.includes('shadelabImage')),
    );
}
