// The `shadelab render` command that makes the figure on screen.

import { isModelName } from '../../loader/formats.js';
import { looks, readLook } from '../../looks.js';

/**
 * @import { Source } from '../../engine/model_store.js'
 * @import { Values } from '../../engine/settings_store.js'
 */

/** The command takes the first three in other ways, and the rest bear only on the page. */
const omittedKeys = ['model', 'export.width', 'export.height', 'paused', 'inspector', 'camera.spin', 'camera.drag'];

/**
 * For a POSIX shell, in which nothing is special between single quotes.
 * @param {string} text
 */
function quote(text) {
    return /^[\w+:,./-]+$/.test(text) ? text : `'${text.replaceAll('\'', '\'\\\'\'')}'`;
}

/**
 * A file's name, kept from being read as an option or a setting.
 * @param {string} name
 */
function quotePath(name) {
    return quote(/^(-|[\w.-]+=)/.test(name) ? `./${name}` : name);
}

/**
 * What the model is called on the user's disk. One from a URL is taken to have been downloaded.
 * @param {string} model The setting.
 * @param {Source | null} source What `file` stands for.
 * @returns {string[]}
 */
export function nameModelFiles(model, source) {
    if (model !== 'file') {
        const name = model.replace(/[?#].*/s, '').replace(/.*\//s, '');
        return [new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name') || 'MODEL'];
    }
    const files = Array.isArray(source) ? source : [];
    const models = files.filter(file => isModelName(file.name));
    // A file that came in a folder stands for that folder.
    const names = (models.length > 0 ? models : files)
        .map(file => (file.webkitRelativePath || file.name).split('/')[0]);
    return names.length > 0 ? [...new Set(names)] : ['MODEL'];
}

/**
 * @param {object} figure
 * @param {string[]} figure.models
 * @param {string} figure.file
 * @param {Values} figure.values
 * @param {Values} figure.defaults
 * @param {{width: number, height: number} | null} figure.size Null where the paper decides it.
 */
export function writeCommand({ models, file, values, defaults, size }) {
    // Unless it is told otherwise, the command opens several models together.
    const base = { ...defaults, ...models.length > 1 && { 'model.together': true } };
    /** @param {Values} start */
    const listPairs = start => Object.entries(values)
        .filter(([key, value]) => value !== start[key] && !omittedKeys.includes(key))
        .map(([key, value]) => `${key}=${quote(`${value}`)}`);
    const [shortest] = [
        listPairs(base),
        ...looks.map(({ name }) => [`--look ${name}`, ...listPairs({ ...base, ...readLook(name) })]),
    ].sort((a, b) => a.length - b.length);
    const sizing = size ? [`--size ${size.width}x${size.height}`] : [];
    return ['shadelab render', ...models.map(quotePath), '-o', quotePath(file), ...shortest, ...sizing].join(' ');
}
