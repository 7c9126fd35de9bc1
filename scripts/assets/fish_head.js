// Gill cover, mouth and eye. Strokes are drawn on the side view: x from the snout, y above the midline.

import { cutSection } from './fish_body.js';
import { bodyColor, electricBlue } from './fish_scales.js';
import { bell, clamp, hash, hex, lerp, makeGradient, makeStroke, mix, noise, shade, smoothstep } from './paint.js';

/** @typedef {import('./fish_body.js').Texel} Texel */

const gillEdge = makeStroke([
    [1.35, 2.2],
    [1.5, 1.35],
    [1.95, 0.95],
    [2.3, 0.55],
    [2.58, 0.2],
    [2.42, -0.25],
    [2.2, -0.8],
    [1.7, -1.2],
    [1.1, -1.3],
    [0.5, -1.3],
]);
const cheekEdge = makeStroke([[1.62, 0.72], [1.88, 0.2], [1.85, -0.4], [1.45, -0.8], [0.85, -0.88]]);
const mouth = makeStroke([[-0.1, 0], [0.12, 0], [0.32, -0.11], [0.5, -0.17], [0.63, -0.1]]);
const streaks = [
    makeStroke([[0.3, 0.17], [0.58, 0.16], [0.82, -0.02], [1.2, -0.1], [1.5, 0.02], [1.72, 0.04]]),
    makeStroke([[0.88, -0.3], [1.15, -0.4], [1.42, -0.3], [1.66, -0.3]]),
];

const eye = { x: 1.13, y: 0.4, radius: 0.33 };
const eyeSection = cutSection(eye.x / 10);
const eyeZ = eyeSection.width * Math.sqrt(1 - (eye.y / eyeSection.height) ** 2);
const irisColor = makeGradient([[0.55, 0xfff6c0], [0.63, 0xffd23c], [0.8, 0xe08a12], [0.92, 0x70280c], [1, 0x240a0a]]);

/** @param {Texel} texel */
function paintGills(texel) {
    const { x, y, level } = texel;
    const gill = gillEdge(x, y).distance; // Positive behind the edge.
    // On the nape the cover has no edge: scales give way to bare skin gradually.
    const sharpness = smoothstep(0.78, 0.5, level);
    const soft = lerp(0.3, 0.012, sharpness);
    texel.color = shade(texel.color, sharpness * (0.42 * bell(gill, 0.15) + 0.5 * bell(gill, 0.04)));

    const blush = 0.06 * noise(3 * x, 3 * texel.arc) + 0.22 * smoothstep(1.1, 0, x);
    let skin = bodyColor(level * lerp(0.4, 0.9, smoothstep(0, 0.7, x)) + blush);
    skin = shade(skin, 0.16 * smoothstep(0.3, 0.9, level) * smoothstep(0, 0.8, x));
    const cheek = cheekEdge(x, y);
    const cheekFade = Math.sin(Math.PI * cheek.along) ** 0.7;
    const onCover = smoothstep(0, 0.2, cheek.distance) * smoothstep(0, -0.1, gill) * sharpness * cheekFade;
    const grooves = Math.cos(46 * Math.atan2(y - 0.15, x - 1.1) + 2 * noise(4 * x, 4 * y)) * onCover;
    skin = shade(skin, 0.025 * (onCover + grooves));
    const crease = 0.26 * bell(cheek.distance - 0.015, 0.025) + 0.13 * bell(cheek.distance - 0.08, 0.1);
    skin = shade(skin, cheekFade * crease);
    skin = mix(skin, hex(0xfff0c0), 0.3 * cheekFade * bell(cheek.distance + 0.06, 0.05));
    skin = mix(skin, hex(0xffe9b0), 0.6 * sharpness * bell(gill + 0.03, 0.05));
    skin = shade(skin, 0.14 * sharpness * bell(gill + 0.13, 0.025));

    for (const streak of streaks) {
        const { distance, along } = streak(x, y);
        const width = 0.021 * (1 + 0.4 * noise(7 * x, 3 * y + 9)) * Math.sin(Math.PI * along) ** 0.8;
        const offset = Math.abs(distance) / (width + 1e-5);
        skin = mix(shade(skin, 0.3 * bell(offset, 1.9)), electricBlue, 0.92 * smoothstep(1.25, 0.6, offset));
    }

    // Freckles carry the flank's spots onto the head.
    const [i, j] = [Math.floor(x / 0.19), Math.floor(texel.arc / 0.19)];
    const centre = [i + lerp(0.3, 0.7, hash(i, j)), j + lerp(0.3, 0.7, hash(j, i + 40))];
    const freckle = Math.hypot(x / 0.19 - centre[0], texel.arc / 0.19 - centre[1]);
    const freckleSize = 0.17 * hash(i + 9, j) * smoothstep(1.1, 1.7, x + 0.4 * y) * smoothstep(-0.15, 0.2, level)
        * smoothstep(0.85, 0.7, level) * smoothstep(-0.12, -0.22, gill);
    if (freckleSize > 0.06) {
        const spot = smoothstep(freckleSize + 0.03, freckleSize - 0.04, freckle);
        skin = mix(shade(skin, 0.25 * bell(freckle, 1.5 * freckleSize)), electricBlue, spot);
    }

    const plate = 0.035 * sharpness * smoothstep(0.02, -0.14, gill) * smoothstep(0.3, 1.6, x) + 0.012;
    const cheekStep = 0.014 * cheekFade * Math.tanh(-cheek.distance / 0.025) * bell(cheek.distance, 0.25);
    const pores = 0.0011 * noise(15 * x, 15 * texel.arc + 90) * smoothstep(0.3, 1, x);
    const cover = smoothstep(soft, -soft, gill);
    texel.color = mix(texel.color, skin, cover);
    texel.relief = lerp(texel.relief, plate + cheekStep + 0.0009 * grooves + pores, cover);
}

/** @param {Texel} texel */
function paintMouth(texel) {
    const { distance, along } = mouth(texel.x, texel.y);
    const thickness = lerp(0.125, 0.05, along ** 2);
    const lip = Math.abs(distance) / thickness;
    texel.color = shade(texel.color, 0.24 * bell(lip - 1.05, 0.22));
    texel.color = mix(texel.color, hex(distance > 0 ? 0xffb070 : 0xffdcae), 0.75 * smoothstep(1, 0.6, lip));
    const gape = 0.015 + 0.05 * bell(texel.x, 0.06) + 0.015 * (1 - along);
    texel.color = mix(shade(texel.color, 0.4 * bell(lip, 0.42)), hex(0x420c12), bell(distance, gape));
    // Relief would pucker at the tip, where a whole column of texels meets.
    texel.relief += thickness * (0.26 * bell(lip - 0.5, 0.42) - 0.2 * bell(lip, 0.25)) * smoothstep(0, 0.3, texel.x);

    const nostril = Math.hypot(texel.x - 0.56, texel.y - 0.42);
    texel.color = shade(texel.color, 0.75 * bell(nostril, 0.033));
    texel.relief += 0.008 * bell(nostril, 0.07) - 0.016 * bell(nostril, 0.035);
}

/** @param {Texel} texel */
function paintEye(texel) {
    const [dx, dy] = [texel.x - eye.x, texel.y - eye.y];
    const r = Math.hypot(dx, dy, texel.z - eyeZ) / eye.radius;
    texel.color = shade(texel.color, 0.4 * bell(r - 1, 0.36));
    texel.color = mix(texel.color, hex(0xffc880), 0.55 * bell(r - 1.12, 0.06));

    const angle = Math.atan2(dy, dx);
    const fibres = noise(9 * Math.cos(angle) + 20, 9 * Math.sin(angle) + 20 + r);
    let ball = shade(irisColor(r + 0.05 * fibres * bell(r - 0.78, 0.15)), 0.45 * smoothstep(0, 1, dy / eye.radius));
    // A little of the water shows in the bottom of the pupil, and of the surface in its top.
    const pupil = mix(hex(0x030508), hex(0x103a52), smoothstep(0, -0.6, dy / eye.radius) * smoothstep(0.2, 0.55, r));
    ball = mix(ball, pupil, smoothstep(0.6, 0.55, r));
    ball = mix(ball, hex(0xeafaff), 0.85 * smoothstep(0.06, 0.03, Math.hypot(dx + 0.07, dy - 0.095)));
    texel.color = mix(texel.color, ball, smoothstep(1.03, 0.97, r));
    texel.relief += 0.125 * (1 - clamp(r) ** 2) + 0.014 * bell(r - 1.14, 0.12);
}

/** @param {Texel} texel */
export function paintHead(texel) {
    if (texel.x > 3.2) return;
    paintGills(texel);
    paintMouth(texel);
    paintEye(texel);
}
