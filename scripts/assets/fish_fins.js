// Fins: membranes stretched between rays.

import { bell, clamp, hash, hex, lerp, makeGradient, mix, noise, shade, smoothstep } from './paint.js';

/** @typedef {import('./fish_body.js').Texel} Texel */

/** From root to edge. */
const finColor = makeGradient([[0, 0xe0301a], [0.3, 0xff5c18], [0.62, 0xffa022], [0.85, 0xffd040], [1, 0xffe070]]);

/**
 * @param {number} ray whole on a ray
 * @param {number} out from 0 at the root to 1 at the edge
 * @param {import('./paint.js').Color} color
 * @param {number} edging how strong the dark band and blue margin are
 * @param {number} length of the ray, against those of the back: the margin is as wide on all
 */
function paintRays(ray, out, color, edging, length = 1) {
    const index = Math.round(ray);
    const offset = Math.abs(ray - index);
    // Each ray forks on its way out.
    const split = 0.22 * smoothstep(0.35 + 0.2 * hash(index, 1), 1.05, out);
    const rib = bell(offset - split, lerp(0.2, 0.1, out));
    const joints = bell(((out * 14 + hash(index, 2)) % 1) - 0.5, 0.14) * rib * out;
    let painted = shade(color, 0.26 * (1 - rib) * lerp(1, 0.7, out) + 0.06 * hash(index, 3) + 0.05 * joints);
    painted = mix(painted, hex(0xffe6a0), 0.22 * rib);

    // The margin dips between the rays, as a membrane does.
    const edge = 1 - (1 - out) * length + 0.02 * (1 - Math.cos(2 * Math.PI * offset)) / 2;
    painted = mix(painted, hex(0xe8401c), 0.75 * edging * smoothstep(0.55, 0.92, edge) * (1 - 0.7 * rib));
    painted = mix(painted, hex(0x6a1030), 0.8 * edging * smoothstep(0.86, 0.96, edge));
    painted = mix(painted, hex(0x7cd4e8), edging * smoothstep(0.962, 0.985, edge));
    return { color: painted, relief: 0.009 * rib * lerp(1, 0.5, out) };
}

/** The fins of the back and belly, in the strips at the top and bottom. @param {Texel} texel */
export function paintUprightFins(texel) {
    if (texel.onFin === 0) return;
    const { onFin, section } = texel;
    const presence = smoothstep(0.02, 0.25, section.fin);
    const root = texel.level > 0 ? 0 : 0.45;
    const fin = paintRays(texel.x / 0.16, onFin, finColor(lerp(root, 1, onFin * clamp(0.4 + section.fin))), presence);
    const cover = presence * smoothstep(0, 0.12, onFin);
    texel.color = mix(texel.color, fin.color, cover);
    texel.relief = lerp(texel.relief, fin.relief, cover);
}

/** @param {Texel} texel */
export function paintTail(texel) {
    const start = 7.72 - 0.4 * texel.level ** 2;
    if (texel.x < start - 0.3) return;
    const out = clamp((texel.x - start) / (10 - start));
    const ray = 10.5 * texel.level + 0.12 * noise(texel.x, 9 * texel.level + 30);
    const color = finColor(out * 0.9 + 0.22 - 0.3 * texel.level ** 4);
    const fin = paintRays(ray, out, color, 1, 1.1 + 1.1 * texel.level ** 2);
    const cover = smoothstep(start - 0.18, start + 0.18, texel.x);
    texel.color = shade(mix(texel.color, fin.color, cover), 0.14 * bell(texel.x - start, 0.16));
    texel.relief = lerp(texel.relief, 1.3 * fin.relief, cover);
}

/**
 * The pectoral fin as a fan: `turn` from −1 at its lower edge to 1 at its upper, and `out` along its rays.
 * @param {number} x @param {number} y
 */
function locateOnFan(x, y) {
    const [dx, dy] = [x - 2.2, y + 0.3];
    const reach = Math.hypot(dx, dy);
    const turn = (Math.atan2(dy, dx) + 0.56 - 0.11 * reach) / 0.36;
    const length = 2.35 - (turn > 0.7 ? 3 : 0.62) * Math.abs(clamp(turn, -1.5, 1.5) - 0.7) ** (turn > 0.7 ? 2 : 1.3);
    const scallop = 0.02 * Math.cos(2 * Math.PI * 5.5 * turn);
    const inside = Math.min((1 - Math.abs(turn)) * 0.36 * reach, length + scallop - reach, reach - 0.33);
    return { turn, out: clamp((reach - 0.33) / (length - 0.33)), inside };
}

/** It lies against the flank, lifted by its relief and its shadow. @param {Texel} texel */
export function paintPectoralFin(texel) {
    if (texel.x < 2.2 || texel.x > 4.8) return;
    const shadow = locateOnFan(texel.x - 0.02, texel.y + 0.11 * smoothstep(2.5, 3.8, texel.x));
    texel.color = shade(texel.color, 0.4 * smoothstep(-0.1, 0.06, shadow.inside));

    const { turn, out, inside } = locateOnFan(texel.x, texel.y);
    const fin = paintRays(5.5 * turn, out, finColor(0.12 + 0.85 * out), 0);
    const color = mix(fin.color, hex(0xfff6d8), 0.7 * bell(inside, 0.035) * smoothstep(0, 0.4, out));
    const cover = smoothstep(-0.01, 0.01, inside) * smoothstep(0, 0.08, out);
    texel.color = mix(texel.color, color, cover * lerp(1, 0.88, out));
    texel.relief = lerp(texel.relief, 0.02 + 0.022 * out + 0.7 * fin.relief, smoothstep(-0.02, 0.02, inside));
}
