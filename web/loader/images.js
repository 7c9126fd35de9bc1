import { LoadError } from './errors.js';

/** @typedef {import('./module.js').Loader} Loader */

/** Phones allow only small canvases. */
const tileSide = 2048;

/**
 * For the formats that the module leaves to the browser, such as WebP.
 * @param {Loader} loader
 * @param {Blob} file
 * @returns {Promise<{size: [number, number], pixels: Uint8Array}>} RGBA, top row first.
 */
export async function decodeInBrowser(loader, file) {
    const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
        throw new LoadError('the image is damaged or cut short, or this browser can\'t decode its format.');
    });
    const { width, height } = bitmap;
    try {
        loader.wasm.checkImageSides(width, height);
        const pixels = new Uint8Array(4 * width * height);
        const canvas = new OffscreenCanvas(Math.min(width, tileSide), Math.min(height, tileSide));
        const context = canvas.getContext('2d', { willReadFrequently: true });
        if (!context) throw new LoadError('this browser can\'t decode the image\'s format.');
        context.globalCompositeOperation = 'copy';
        for (let top = 0; top < height; top += tileSide) {
            for (let left = 0; left < width; left += tileSide) {
                context.drawImage(bitmap, -left, -top);
                const [across, down] = [Math.min(tileSide, width - left), Math.min(tileSide, height - top)];
                const { data } = context.getImageData(0, 0, across, down);
                for (let y = 0; y < down; y++)
                    pixels.set(data.subarray(4 * y * across, 4 * (y + 1) * across), 4 * ((top + y) * width + left));
            }
        }
        return { size: [width, height], pixels };
    } finally {
        bitmap.close();
    }
}

/**
 * @param {Loader} loader
 * @param {{file: Blob, maxTextureSize: number}} payload
 */
export async function decodeImage(loader, { file, maxTextureSize }) {
    const { wasm } = loader;
    wasm.checkFileSize(file.size);
    await loader.send(file, wasm.reserveImageFile);
    if (!wasm.readImage()) {
        const { size, pixels } = await decodeInBrowser(loader, file);
        await loader.send(pixels, () => wasm.reserveImage(...size));
    }
    const [width, height] = wasm.fitImage(maxTextureSize);
    const transfer = loader.takeArrays();
    return { value: { width, height, pixels: new Uint8Array(transfer[0]) }, transfer };
}
