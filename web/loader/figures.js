// Drawings of the module's model, under its settings.

import { importScript } from './importing.js';

/**
 * @import { Loader } from './module.js'
 * @typedef {import('./importing.js').Host['readAsset']} ReadAsset
 * @typedef {{width: number, height: number}} Size
 */

const fontFile = 'arimo.ttf';

/**
 * @param {Loader} loader
 * @param {ReadAsset} readAsset
 */
async function provideFont({ wasm }, readAsset) {
    if (wasm.lacksFont()) wasm.setFont(await readAsset(fontFile));
}

/**
 * What the viewer paints over a picture: see src/core/drawing/painting.h.
 * @param {Loader} loader
 * @param {Size} size
 * @param {ReadAsset} readAsset
 */
export async function drawPainting(loader, { width, height }, readAsset) {
    await provideFont(loader, readAsset);
    return { painting: loader.wasm.drawPainting(width, height), warnings: loader.wasm.listWarnings() };
}

/**
 * One file for each of `formats`, which are svg or pdf.
 * @param {Loader} loader
 * @param {Size & {picture?: Blob}} request The picture is a PNG, to lie under the lines.
 * @param {string[]} formats
 * @param {ReadAsset} readAsset
 */
export async function drawFigure(loader, { width, height, picture }, formats, readAsset) {
    const { wasm } = loader;
    await provideFont(loader, readAsset);
    wasm.drawPage(width, height);

    const writePdf = async () => {
        const page = wasm.describePage();
        /** @type {typeof import('./pdf.js')} */
        const { assemblePdf } = await importScript('pdf.js', 'the PDF writer');
        const font = page.labels.length > 0 ? await readAsset(fontFile) : undefined;
        const stamp = wasm.writeFigureStamp();
        return assemblePdf({ page, paths: wasm.writePagePaths(), stamp, font, picture: await picture?.arrayBuffer() });
    };
    // Only a browser can draw a picture, so one comes only in a worker.
    // @ts-expect-error: the declarations are those of a window.
    const writeSvg = () => wasm.writePageAsSvg(picture ? new self.FileReaderSync().readAsDataURL(picture) : '');
    const files = [];
    for (const format of formats) files.push(format === 'pdf' ? await writePdf() : writeSvg());
    return { files, warnings: wasm.listWarnings() };
}
