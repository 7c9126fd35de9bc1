// Turns a figure's options into its settings.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

import { describeCause } from './disk.js';
import { importCore } from './site.js';
import { UsageError } from './usage.js';

/**
 * @import { Loader } from '../web/loader/module.js'
 * @import { SceneOptions } from './interface.js'
 *
 * @typedef {object} Scene It can be sent to another thread.
 * @property {string} link
 * @property {import('../web/bridge/shapes/settings.js').Values} values All of them, but for `model`.
 * @property {boolean | undefined} isTogether Undefined unless the user said.
 * @property {boolean} fit
 */

const defaultSize = { 'export.width': 1600, 'export.height': 1200 };

/**
 * @param {Loader} loader
 * @param {string} like A figure's file, a URL or its fragment.
 */
async function readLike(loader, like) {
    if (!existsSync(like) && /[#=]|^https?:|^$/.test(like))
        return /^https?:[^#]*$/.test(like) ? '' : like.replace(/^[^#=]*#|^https?:[^#]*#/, '');
    const bytes = await readFile(like).catch(error => Promise.reject(new Error(`${like}: ${describeCause(error)}.`)));
    return loader.wasm.readFigureStamp(bytes, like);
}

/**
 * @param {Loader} loader
 * @param {SceneOptions} options
 * @param {(text: string) => void} warn
 * @returns {Promise<Scene>}
 */
export async function makeScene(loader, { like, look, settings = {}, width, height, fit = false }, warn) {
    const { wasm } = loader;
    const { looks, readLook, Refusal } = await importCore();
    const names = looks.map(({ name }) => name);
    if (look !== undefined && !names.includes(look))
        throw new UsageError(`there is no look called "${look}". Use one of ${names.join(', ')}.`);
    wasm.resetSettings();
    const notice = like === undefined ? '' : wasm.applyLink(await readLike(loader, like));
    if (notice) warn(notice);
    try {
        if ('model' in settings) throw new UsageError('name the model by itself, without "model=".');
        for (const [key, value] of Object.entries({ ...look !== undefined && await readLook(look), ...settings }))
            wasm.setSetting(key, `${value}`);
        for (const [key, side] of Object.entries({ 'export.width': width, 'export.height': height })) {
            if (side === 0) throw new UsageError('a picture must be at least 1 pixel wide and high.');
            if (side !== undefined) wasm.setSetting(key, `${side}`);
        }
    } catch (error) {
        throw error instanceof Refusal ? new UsageError(error.message) : error;
    }
    const given = new URLSearchParams(wasm.writeSettingsLink());
    for (const [key, side] of Object.entries(defaultSize)) if (!given.has(key)) wasm.setSetting(key, `${side}`);

    const link = wasm.writeSettingsLink();
    const pairs = new URLSearchParams(link);
    const values = Object.fromEntries(wasm.describeSchema().map(({ key, default: value }) => {
        const text = pairs.get(key) ?? `${value}`;
        return [key, typeof value === 'string' ? text : JSON.parse(text)];
    }));
    delete values.model;
    const isTogether = 'model.together' in settings ? values['model.together'] : values['model.together'] || undefined;
    return { link, values, isTogether, fit };
}
