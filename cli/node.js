// `shadelab/node`: the command, as functions. interface.d.ts describes them.

import { fileURLToPath } from 'node:url';

import { Atelier } from './atelier.js';
import { formats, Workshop } from './figure.js';
import { makeScene } from './scene.js';

/** @param {string | URL} model */
const toPath = model => (model instanceof URL ? fileURLToPath(model) : model);

/** @type {typeof import('./interface.js').info} */
export async function info(model) {
    return new Workshop().describe(toPath(model));
}

/** @type {typeof import('./interface.js').render} */
export async function render(models, { format = 'svg', onWarning = () => {}, ...options } = {}) {
    const paths = [models].flat().map(toPath);
    if (paths.length === 0) throw new TypeError('render() takes at least one model.');
    if (!formats.includes(format)) throw new TypeError(`format must be svg, pdf or png, not "${format}".`);
    const atelier = new Atelier();
    try {
        const scene = await atelier.workshop.use('The settings', loader => makeScene(loader, options, onWarning));
        const { files: [bytes], warnings } = await atelier.draw(paths, scene, [format]);
        for (const warning of warnings) onWarning(warning);
        return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    } finally {
        await atelier.close();
    }
}
