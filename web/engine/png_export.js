import { buf as crc32 } from 'crc-32';

import { checkSize } from './exports.js';
import { nextTask } from './tasks.js';

/**
 * @import { Request } from './exports.js'
 * @import { Job } from './jobs.js'
 * @import { Services } from './services.js'
 */

const signature = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Compressed bytes are moved into a Blob this often, where the browser may keep them on disk. */
const blobBytes = 8 << 20;
/** The page gets a task of its own this often. */
const busyMs = 50;
const metresPerInch = 0.0254;

/**
 * Length, type, data and checksum: PNG specification, section 5.3.
 * @param {string} type
 * @param {Uint8Array} data
 */
function makeChunk(type, data) {
    const chunk = new Uint8Array(data.length + 12);
    const view = new DataView(chunk.buffer);
    view.setUint32(0, data.length);
    chunk.set(new TextEncoder().encode(type), 4);
    chunk.set(data, 8);
    view.setInt32(data.length + 8, crc32(chunk.subarray(4, -4)));
    return chunk;
}

/**
 * @param {number} width
 * @param {number} height
 */
function makeHeader(width, height) {
    const [bitDepth, rgba] = [8, 6];
    const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, bitDepth, rgba, 0, 0, 0);
    new DataView(header.buffer).setUint32(0, width);
    new DataView(header.buffer).setUint32(4, height);
    return makeChunk('IHDR', header);
}

/**
 * Pixels a metre, across and down: PNG specification, section 11.3.5.3.
 * @param {number} dpi
 */
function makeResolution(dpi) {
    const inMetres = 1;
    const data = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, inMetres);
    for (const offset of [0, 4]) new DataView(data.buffer).setUint32(offset, Math.round(dpi / metresPerInch));
    return makeChunk('pHYs', data);
}

/** @param {ReadableStream<Uint8Array>} compressed */
async function collectChunks(compressed) {
    /** @type {Blob[]} */
    const blobs = [];
    let chunks = [];
    let size = 0;
    for (const reader = compressed.getReader(); ;) {
        const { value } = await reader.read();
        if (!value) return [...blobs, ...chunks];
        chunks.push(makeChunk('IDAT', value));
        size += value.length;
        if (size < blobBytes) continue;
        blobs.push(new Blob(chunks));
        chunks = [];
        size = 0;
    }
}

/**
 * A sheet's image is its paper, at the resolution that the settings give.
 * @param {Pick<Services, 'viewer' | 'settings' | 'modes'>} services
 * @param {Request} request
 * @returns {Request}
 */
export function sizeImage({ viewer, settings, modes }, request) {
    const { values } = request;
    if (values.sheet === 'off' || !modes.get(values.mode).usesModel) return request;
    const [width, height] = settings.under(values, viewer.describePaper)
        .map(millimetres => Math.round(millimetres / 1000 / metresPerInch * Number(values['export.dpi'])));
    try {
        return { ...request, ...checkSize({ width, height }, [1, 1]) };
    } catch (cause) {
        const message = `At ${values['export.dpi']} dpi this paper is too large for a PNG. Lower the resolution.`;
        throw new RangeError(message, { cause });
    }
}

/**
 * The whole picture without its lines, to lie under those of a vector file.
 * @param {import('./exports.js').Parts} parts
 * @param {Request} request
 * @param {Job} job
 */
export async function exportUnderlay(parts, request, job) {
    const { width, height, values } = sizeImage(parts, request);
    // Beside sharp lines, a picture of the screen's resolution looks blurred.
    const scale = Math.max(width, height) <= 2048 ? 2 : 1;
    const whole = { ...request, width: scale * width, height: scale * height, transparent: true, crop: false };
    // A sheet's painting says where its views are.
    if (values.sheet !== 'off') await parts.paintings.paintImage(whole, job);
    return exportPng(parts, whole, job, { hasInk: false });
}

/**
 * Draws the picture tile by tile, and streams its rows through the browser's deflate. The caller must have the
 * turn, and a context.
 * @param {Pick<Services, 'viewer' | 'settings' | 'context' | 'screen'>} services
 * @param {Request} request
 * @param {Job} job
 * @param {{hasInk?: boolean}} [options] Without ink it has no lines or notes, and no stamp.
 */
export async function exportPng({ viewer, settings, context, screen }, request, job, { hasInk = true } = {}) {
    const { signal, onProgress } = job;
    const { generation } = context;
    const carryOn = () => {
        signal.throwIfAborted();
        if (!context.isReady || generation !== context.generation)
            throw new Error('The export failed: the browser took away the graphics context. Try again.');
    };

    const { values } = request;
    const stamp = new TextEncoder().encode(`Shadelab\0${settings.under(values, viewer.writeFigureStamp)}`);
    const [width, height] = settings.under(values, () =>
        viewer.beginImage(request.width, request.height, request.transparent, request.crop, hasInk));
    const deflate = new CompressionStream('deflate');
    const chunks = collectChunks(deflate.readable);
    const writer = deflate.writable.getWriter();
    const resume = screen.suspend();
    try {
        const total = (1 + 4 * width) * height;
        for (let done = 0, paused = performance.now(); done < total;) {
            onProgress({ stage: 'Drawing the image', fraction: done / total });
            carryOn();
            const rows = viewer.takeImageRows();
            if (rows.length === 0) {
                viewer.drawImageTile();
                await context.finish();
                carryOn();
                viewer.readImageTile();
                // Out of GPU memory, a tile would be left blank with no other sign.
                if (context.gl?.getError() === context.gl?.OUT_OF_MEMORY)
                    throw new Error('The export failed: the graphics card ran out of memory.');
                continue;
            }
            done += rows.length;
            await writer.write(rows);
            if (performance.now() - paused < busyMs) continue;
            await nextTask();
            paused = performance.now();
        }
        carryOn();
    } finally {
        viewer.endImage();
        resume();
        await writer.close();
    }
    const head = [makeHeader(width, height), makeResolution(Number(values['export.dpi']))];
    if (hasInk) head.push(makeChunk('tEXt', stamp));
    return new Blob([signature, ...head, ...await chunks, makeChunk('IEND', new Uint8Array())], { type: 'image/png' });
}
