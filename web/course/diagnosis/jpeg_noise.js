/** @typedef {{luma: number, chroma: number}} Noise The steps to which JPEG has rounded; 0 for an exact picture. */

/**
 * The mean step of the six lowest frequencies, which hold nearly all of a smooth shading, in a file's quantisation
 * tables: ITU-T T.81, section B.2.4.1.
 * @param {Uint8Array} bytes
 * @returns {Noise}
 */
export function readJpegNoise(bytes) {
    const [startOfImage, startOfScan, tables] = [0xd8, 0xda, 0xdb];
    /** @param {number} at */
    const readPair = at => 256 * bytes[at] + bytes[at + 1];
    const steps = [];
    if (bytes[0] === 0xff && bytes[1] === startOfImage) {
        for (let at = 2; bytes[at] === 0xff && bytes[at + 1] !== startOfScan; at += 2 + readPair(at + 2)) {
            if (bytes[at + 1] !== tables) continue;
            for (let table = at + 4, size; table < at + 2 + readPair(at + 2); table += 1 + 64 * size) {
                size = bytes[table] >> 4 ? 2 : 1;
                let sum = 0;
                for (let i = 0; i < 6; i++) sum += size === 2 ? readPair(table + 1 + 2 * i) : bytes[table + 1 + i];
                steps[bytes[table] & 15] = sum / 6;
            }
        }
    }
    return { luma: steps[0] || 0, chroma: steps[1] || steps[0] || 0 };
}
