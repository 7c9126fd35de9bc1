// The dunes and the surroundings.

import { bell, hash, hex, lerp, makeGradient, mix, noise, smoothstep } from './paint.js';

/**
 * Ripples are the phase of a sum of waves of like length and direction. Where the sum cancels, crests fork and
 * end as they do in sand. Each wave fits the tile a whole number of times, so the tile repeats.
 * @param {number} size in pixels
 * @returns {Float32Array} heights, in tile widths
 */
function makeDunes(size) {
    const waves = Array.from({ length: 48 }, (_, i) => {
        const angle = 0.8 + 0.8 * (hash(i, 11) + hash(i, 12) - 1) * (i ? 1 : 0);
        const count = 23 * (i ? lerp(0.82, 1.18, hash(i, 13)) : 1);
        const [kx, ky] = [Math.round(count * Math.cos(angle)), Math.round(count * Math.sin(angle))];
        return { kx, ky, start: Math.floor(hash(i, 14) * size), weight: i ? 0.11 : 1 };
    });
    const cosines = Float64Array.from({ length: size }, (_, i) => Math.cos(2 * Math.PI * i / size));
    const heights = new Float32Array(size * size);
    for (let y = 0; y < size; y++) {
        for (let x = 0; x < size; x++) {
            let [real, imaginary] = [0, 0];
            for (const { kx, ky, start, weight } of waves) {
                const turn = kx * x + ky * y + start + 32 * size;
                real += weight * cosines[turn % size];
                imaginary += weight * cosines[(turn - size / 4) % size];
            }
            const wander = (/** @type {number} */ cells) => noise(x * cells / size, y * cells / size, cells);
            const meander = 3.2 * wander(4) + 0.8 * wander(11) + 0.2 * wander(31) + 0.07 * wander(90);
            const phase = Math.atan2(imaginary, real) + meander;
            // Sharp crests, round troughs, and one face steeper than the other.
            const crest = 1 - Math.sqrt(Math.sin((phase + 0.2 * Math.cos(phase)) / 2) ** 2 + 0.012);
            const strength = Math.tanh(2.5 * (real ** 2 + imaginary ** 2));
            heights[y * size + x] = 0.0033 * strength * (crest - 0.35) + 0.007 * wander(5) + 0.00008 * wander(330);
        }
    }
    return heights;
}

/**
 * Grit and a few pebbles, half buried. They give the sand its scale, in far fewer bytes than grains would.
 * @param {Float32Array} heights @param {number} size
 */
function strewGrit(heights, size) {
    for (let i = 0; i < 2000; i++) {
        const [x, y] = [hash(i, 21) * size, hash(i, 22) * size];
        const radius = 1.1 + hash(i, 23) + 4 * hash(i, 24) ** 60;
        const stretch = lerp(0.75, 1.3, hash(i, 25));
        const reach = Math.ceil(1.5 * radius);
        for (let row = Math.round(y) - reach; row <= y + reach; row++) {
            for (let column = Math.round(x) - reach; column <= x + reach; column++) {
                const squared = (((column - x) * stretch) ** 2 + ((row - y) / stretch) ** 2) / radius ** 2;
                heights[(row + size) % size * size + (column + size) % size]
                    += 0.36 * radius / size * Math.max(1 - squared, 0);
            }
        }
    }
}

/**
 * @param {number} size
 * @returns {(x: number, y: number) => import('./paint.js').Color} the normal map's pixel, with z up
 */
export function makeDunePainter(size) {
    const heights = makeDunes(size);
    strewGrit(heights, size);
    const at = (/** @type {number} */ x, /** @type {number} */ y) =>
        heights[((y + size) % size) * size + (x + size) % size] * size / 2;
    return (x, y) => {
        const [right, up] = [at(x - 1, y) - at(x + 1, y), at(x, y + 1) - at(x, y - 1)];
        const half = 0.5 / Math.hypot(right, up, 1);
        return [0.5 + right * half, 0.5 + up * half, 0.5 + half];
    };
}

/** From straight down (−1) to straight up (1). */
const surroundings = makeGradient([
    [-1, 0xfff0c0],
    [-0.45, 0xe8dcb0],
    [-0.08, 0x5a949c],
    [0.1, 0x2c7c9c],
    [0.5, 0x58b4d0],
    [0.72, 0xb4ecf4],
    [1, 0xffffff],
]);

/**
 * The view in every direction as a disc: straight up at its centre, straight down at its rim.
 * @param {number} x @param {number} y from −1 to 1
 */
export function paintEnvironment(x, y) {
    const up = 1 - 2 * Math.min(x * x + y * y, 1);
    // The sky shows through a rippled window in the surface, and shafts of light hang below it.
    const ripples = noise(9 * x + 40 + noise(6 * x + 20, 6 * y + 20), 9 * y + 40);
    const color = surroundings(up + 0.16 * ripples * smoothstep(0.3, 0.7, up));
    const angle = Math.atan2(y, x);
    const shafts = smoothstep(0, 0.9, noise(5 * Math.cos(angle) + 9, 5 * Math.sin(angle) + 9)) * bell(up - 0.4, 0.35);
    return mix(color, hex(0xe0faff), 0.45 * shafts + 0.6 * bell(ripples, 0.14) * smoothstep(0.4, 0.75, up));
}
