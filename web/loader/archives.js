import { unzipSync } from 'fflate';
import { LoadError } from './errors.js';

/** @typedef {import('./module.js').Loader} Loader */

/**
 * @typedef {object} Entry A file at hand.
 * @property {string} path
 * @property {number} size In bytes, unpacked.
 * @property {() => Blob} read
 * @property {boolean} [isGarbled] Its name may be in an unknown code page.
 */

/**
 * @param {Blob} blob
 * @returns {Promise<'zip' | 'gzip' | undefined>}
 */
export async function detectArchive(blob) {
    const [a, b, c, d] = new Uint8Array(await blob.slice(0, 4).arrayBuffer());
    if (a === 0x50 && b === 0x4b && c < 8 && d === c + 1) return 'zip';
    return a === 0x1f && b === 0x8b && c === 8 ? 'gzip' : undefined;
}

/**
 * Lists a zip's files. Each is unpacked only when it is read.
 * @param {string} folder What to put in front of their paths.
 * @param {Blob} blob
 * @returns {Promise<Entry[]>}
 */
export async function listZip(folder, blob) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const unzip = (/** @type {import('fflate').UnzipFileFilter} */ filter) => {
        try {
            return unzipSync(bytes, { filter });
        } catch (error) {
            if (error instanceof RangeError && /allocat/i.test(error.message)) throw error;
            throw new LoadError('the zip is damaged or cut short (truncated). Copy or download it again.');
        }
    };
    /** @type {Entry[]} */
    const entries = [];
    const isLocked = bytes[6] & 1;
    unzip(({ name, size, originalSize, compression }) => {
        // A count that the file has no room for would otherwise keep the list growing.
        if (entries.length * 46 > bytes.length) throw new Error();
        const read = () => {
            if (isLocked || compression === 99) {
                throw new LoadError('the zip is locked with a password. Unpack it, and open its files.');
            }
            if (compression !== 0 && compression !== 8) {
                throw new LoadError('the zip is not compressed with Deflate. Unpack it, and open its files.');
            }
            let isFound = false;
            const [data] = Object.values(unzip(file => !isFound && (isFound = file.name === name)));
            return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (data)]);
        };
        // A stored file is as long as its data, whatever it claims.
        const unpacked = compression === 0 ? size : originalSize;
        entries.push({ path: folder + name, size: unpacked, read, isGarbled: /[\x80-\xff]/.test(name) });
        return false;
    });
    return entries.filter(entry => !/[/\\]$/.test(entry.path));
}

/**
 * Gathers a stream, and stops as soon as it is over the limit.
 * @param {Loader} loader
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {(bytes: number) => void} onBytes Told how many have come so far.
 * @param {number} [spent] Bytes that already count toward the limit.
 */
export async function collect(loader, stream, onBytes, spent = 0) {
    const reader = stream.getReader();
    const chunks = [];
    let size = 0;
    try {
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
            chunks.push(next.value);
            size += next.value.length;
            loader.checkSize(spent + size, 'the input is at least');
            onBytes(size);
        }
    } finally {
        reader.cancel().catch(() => {});
    }
    return new Blob(chunks);
}

/**
 * @param {Loader} loader
 * @param {Blob} blob
 */
export function gunzip(loader, blob) {
    const stream = blob.stream().pipeThrough(new DecompressionStream('gzip'));
    return collect(loader, stream, () => loader.report('Unpacking', 0)).catch((error) => {
        if (!(error instanceof TypeError)) throw error;
        throw new LoadError('the gzip file is damaged or cut short (truncated). Copy or download it again.');
    });
}
