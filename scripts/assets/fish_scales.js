// The body's colours and its scales.

import { cutSection } from './fish_body.js';
import { bell, clamp, hash, hex, lerp, makeGradient, mix, noise, shade, smoothstep } from './paint.js';

/** From belly (−1) to back (1). */
export const bodyColor = makeGradient([
    [-1, 0xffe8b8],
    [-0.66, 0xffeeb8],
    [-0.4, 0xffd25c],
    [-0.1, 0xffa01c],
    [0.2, 0xff7010],
    [0.52, 0xec4416],
    [0.8, 0xc22a1c],
    [1, 0x96191f],
]);
export const electricBlue = hex(0x6fe6ff);

const rowsToBack = 7.8;

// Scales are round and shrink with the girth, but less than it does, so some rows end before the wrist.
const sizeFor = (/** @type {number} */ girth) => (2.35 / rowsToBack) * (Math.max(girth, 0.5) / 2.35) ** 0.55;

/** Scales counted from the snout, at each hundredth of a radius. */
const counts = [0];
for (let i = 1; i <= 1001; i++) counts.push(counts[i - 1] + 0.01 / sizeFor(cutSection(Math.min(i, 760) / 1000).girth));

/** @param {number} x */
function countScales(x) {
    const i = Math.floor(x * 100);
    return lerp(counts[i], counts[i + 1], x * 100 - i);
}

/**
 * Scales overlap like roof tiles, each over those behind it, so they are laid from the tail forward.
 * @param {import('./fish_body.js').Texel} texel
 */
export function paintScales(texel) {
    const size = sizeFor(texel.section.girth);
    const across = texel.arc / size;
    // The columns curve as the gill cover's edge does.
    const along = countScales(texel.x) + 0.02 * across * across;
    const [spacing, radius, soft] = [0.46, 0.66, 0.01 / size];
    const ground = bodyColor(texel.level);
    let [color, relief] = [ground, 0];

    const nearest = Math.round(along / spacing);
    for (let column = nearest + 2; column >= nearest - 2; column--) {
        const stagger = (column & 1) / 2;
        for (let row = Math.floor(across - stagger); row <= Math.ceil(across - stagger); row++) {
            const back = along - column * spacing + 0.07 * (hash(column, row + 50) - 0.5);
            const up = across - row - stagger;
            const distance = Math.hypot(back, up * 1.06);
            if (back > 0) color = shade(color, 0.27 * bell(Math.max(distance - radius, 0), 0.13));
            const cover = smoothstep(radius + soft, radius - soft, distance);
            if (cover === 0) continue;

            const level = (row + stagger) * size / texel.section.girth;
            const luck = hash(column, row);
            let own = mix(ground, bodyColor(level + 0.2 * (luck - 0.5)), 0.75);
            const rim = smoothstep(0.36, radius, distance);
            own = mix(own, mix(bodyColor(level - 0.42), hex(0xfff3c8), 0.12), 0.72 * rim);
            const ridges = Math.cos(15 * Math.atan2(up, back + 0.25)) * rim;
            own = shade(own, 0.022 * (1 + ridges));
            // Rows of pearl spots on the upper flank.
            const pearl = smoothstep(0.02, 0.3, level) * smoothstep(0.95, 0.7, level) * (stagger ? 1 : 0);
            const spot = Math.hypot(back - 0.36, up) / (0.14 * pearl * lerp(0.45, 1.15, luck) + 1e-6);
            own = mix(shade(own, 0.3 * bell(spot, 1.7)), electricBlue, smoothstep(1.25, 0.7, spot));

            const tilt = (hash(row, column) - 0.5) * 0.3 * up;
            const height = size * (0.085 * clamp(back + 0.1) - 0.1 * up * up - 0.03 * rim ** 3 + 0.3 * tilt);
            color = mix(color, own, cover);
            relief = lerp(relief, height, smoothstep(radius + 2 * soft, radius - 2 * soft, distance));
        }
    }
    // They fade on the pale belly, and along the ridges where the flanks meet.
    const strength = smoothstep(1, 0.9, Math.abs(texel.level)) * lerp(0.5, 1, smoothstep(-0.8, -0.2, texel.level));
    texel.color = shade(mix(ground, color, strength), 0.025 * (1 + noise(texel.x * 1.3, texel.arc * 1.6)));
    texel.relief = relief * strength;
}
