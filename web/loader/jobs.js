// What the page can ask of a worker. Each job gives a value, and the buffers in it that are to be handed over.

import { download, readAsset } from './downloads.js';
import { about } from './errors.js';
import { drawFigure, drawPainting } from './figures.js';
import { decodeImage, decodeInBrowser } from './images.js';
import { importModel } from './importing.js';

/** @import { Loader, SettingsText } from './module.js' */

export const jobs = {
    /**
     * @param {Loader} loader
     * @param {{name: string, url: string, files: {path: string, blob: Blob}[], settings: SettingsText,
     *     maxTextureSize: number}} payload
     */
    async loadModel(loader, { name, url, files, settings, maxTextureSize }) {
        loader.useSettings(settings);
        const imported = await importModel(loader, {
            name,
            url,
            surroundings: url ? 'Web' : 'None',
            files: files.map(({ path, blob }) => ({ path, size: blob.size, read: () => blob })),
            readPlace: request => download(request, loader.report),
            decodeImage: bytes => decodeInBrowser(loader, new Blob([bytes])),
            readAsset,
        }, maxTextureSize);
        const takeModel = () => ({ ...imported, arrays: loader.takeArrays(), peakBytes: loader.heap.length });
        loader.wasm.previewModel();
        const preview = takeModel();
        if (preview.arrays.length > 0) self.postMessage({ preview }, { transfer: preview.arrays });
        loader.wasm.finishModel();
        const value = takeModel();
        return { value, transfer: value.arrays };
    },

    /**
     * @param {Loader} loader
     * @param {{file: Blob, name: string, maxTextureSize: number}} payload
     */
    decodeImage: (loader, payload) => about(payload.name, () => decodeImage(loader, payload)),

    /**
     * @param {Loader} loader
     * @param {{arrays: ArrayBuffer[], settings: SettingsText}} payload
     */
    prepareAgain(loader, { arrays, settings }) {
        loader.useSettings(settings);
        loader.setModel(arrays.splice(0));
        loader.wasm.prepareModelAgain();
        const value = loader.takeArrays();
        return { value, transfer: value };
    },

    /**
     * @param {Loader} loader
     * @param {{file: Blob, name: string}} payload
     */
    async readStamp(loader, { file, name }) {
        await about(name, async () => loader.wasm.checkFileSize(file.size));
        return { value: loader.wasm.readFigureStamp(new Uint8Array(await file.arrayBuffer()), name) };
    },

    /**
     * For the resident worker, as are the next two.
     * @param {Loader} loader
     * @param {{arrays: ArrayBuffer[]}} payload
     */
    keepModel(loader, { arrays }) {
        loader.setModel(arrays.splice(0));
        return { value: undefined };
    },

    /**
     * @param {Loader} loader
     * @param {{settings: SettingsText, width: number, height: number}} payload
     */
    async paint(loader, payload) {
        loader.useSettings(payload.settings);
        const value = await drawPainting(loader, payload, readAsset);
        return { value, transfer: [value.painting.buffer] };
    },

    /**
     * @param {Loader} loader
     * @param {{settings: SettingsText, width: number, height: number, format: string, picture?: Blob}} payload
     */
    async print(loader, payload) {
        loader.useSettings(payload.settings);
        const { files: [file], warnings } = await drawFigure(loader, payload, [payload.format], readAsset);
        return { value: { file, warnings }, transfer: [file.buffer] };
    },
};
