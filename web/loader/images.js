import { LoadError } from './errors.js';

/** @typedef {import('./module.js').Loader} Loader */

/**
 * Decodes the module's input into its image.
 * @param {Loader} loader
 * @param {() => Blob} getBlob The same bytes, for the formats that the browser decodes.
 */
export async function readImage(loader, getBlob) {
    if (loader.wasm.readImage()) return;
    const bitmap = await createImageBitmap(getBlob(), { colorSpaceConversion: 'none' }).catch(() => {
        throw new LoadError('the image is damaged or cut short, or this browser can\'t decode its format.');
    });
    const { width, height } = bitmap;
    try {
        const start = loader.wasm.reserveImage(width, height);
        // In tiles, since phones allow only small canvases.
        const side = 2048;
        const canvas = new OffscreenCanvas(Math.min(width, side), Math.min(height, side));
        const context = canvas.getContext('2d', { willReadFrequently: true });
        if (!context) throw new LoadError('this browser can\'t decode the image\'s format.');
        context.globalCompositeOperation = 'copy';
        for (let top = 0; top < height; top += side) {
            for (let left = 0; left < width; left += side) {
                context.drawImage(bitmap, -left, -top);
                const tile = context.getImageData(0, 0, Math.min(side, width - left), Math.min(side, height - top));
                for (let y = 0; y < tile.height; y++) {
                    const row = tile.data.subarray(4 * y * tile.width, 4 * (y + 1) * tile.width);
                    loader.heap.set(row, start + 4 * ((top + y) * width + left));
                }
            }
        }
    } finally {
        bitmap.close();
    }
}

/**
 * @param {Loader} loader
 * @param {{file: Blob, maxTextureSize: number}} payload
 */
export async function decodeImage(loader, { file, maxTextureSize }) {
    loader.checkSize(file.size, 'the file is');
    await loader.setInputBytes(file);
    await readImage(loader, () => file);
    const [width, height] = loader.wasm.fitImage(maxTextureSize);
    const transfer = loader.takeArrays();
    return { value: { width, height, pixels: new Uint8Array(transfer[0]) }, transfer };
}
