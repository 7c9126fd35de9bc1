// Paints the fish mode's four images into assets/fish. Every run writes the same bytes.
//   node scripts/assets/make_fish.js

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import encodeJpeg, { init } from '@jsquash/jpeg/encode.js';
import { cutSection, locateTexel } from './fish_body.js';
import { paintPectoralFin, paintTail, paintUprightFins } from './fish_fins.js';
import { paintHead } from './fish_head.js';
import { paintScales } from './fish_scales.js';
import { makeDunePainter, paintEnvironment } from './sea.js';

const folder = new URL('../../assets/fish/', import.meta.url);
const skinRelief = 0.25; // Cylinder radii from black to white, as in src/core/fish/maps.h.

/**
 * @param {string} name @param {number} width @param {number} height
 * @param {(x: number, y: number) => number[]} paint
 * @param {Parameters<typeof encodeJpeg>[1]} options
 */
async function writeImage(name, width, height, paint, options) {
    const data = new Uint8ClampedArray(4 * width * height);
    for (let i = 0; i < width * height; i++) {
        data.set([...paint(i % width, Math.floor(i / width)), 1].map(value => 255 * value), 4 * i);
    }
    const image = { data, width, height, colorSpace: /** @type {const} */ ('srgb') };
    const bytes = await encodeJpeg(image, { auto_subsample: false, chroma_subsample: 1, ...options });
    writeFileSync(new URL(name, folder), new Uint8Array(bytes));
    console.log(`${name}: ${bytes.byteLength} bytes`);
}

/** @param {number} width @param {number} height */
function paintSkin(width, height) {
    const columns = Array.from({ length: width }, (_, x) => {
        // The last column is the very tip of the snout, where it must be all one colour.
        const along = Math.max(1 - (x + 1) / width, 1e-8);
        const section = cutSection(along);
        return Array.from({ length: height }, (_, y) => {
            const texel = locateTexel(along, section, (y + 0.5) / height);
            for (const paint of [paintScales, paintPectoralFin, paintHead, paintUprightFins, paintTail]) paint(texel);
            return { color: texel.color, grey: 0.2 + texel.relief / skinRelief };
        });
    });
    return (/** @type {number} */ x, /** @type {number} */ y) => columns[x][y];
}

const encoder = new URL(import.meta.resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm'));
await init({ wasmBinary: new Uint8Array(readFileSync(encoder)).buffer });
mkdirSync(folder, { recursive: true });

const skin = paintSkin(1280, 960);
const dunes = makeDunePainter(1024);
// Heights and normals are data, not pictures: a flat quantisation table keeps their fine detail.
const flatTable = 1;
const greyscale = 1;
await writeImage('color.jpg', 1280, 960, (x, y) => skin(x, y).color, {
    quality: 74,
    separate_chroma_quality: true,
    chroma_quality: 56,
});
await writeImage('height.jpg', 1280, 960, (x, y) => Array(3).fill(skin(x, y).grey), {
    quality: 94,
    quant_table: flatTable,
    color_space: greyscale,
});
await writeImage('dunes.jpg', 1024, 1024, dunes, { quality: 76, quant_table: flatTable });
await writeImage('environment.jpg', 256, 256, (x, y) => paintEnvironment((x - 127.5) / 128, (y - 127.5) / 128), {
    quality: 80,
});
