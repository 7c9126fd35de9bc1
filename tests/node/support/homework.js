// Makes students' homework, right and wrong, from the written equations alone: shaders, and screenshots as a small
// rasteriser of our own draws them. It shares no code with the diagnosis.

import { readFileSync } from 'node:fs';

import decodeJpeg, { init as startDecoder } from '@jsquash/jpeg/decode.js';
import encodeJpeg, { init as startEncoder } from '@jsquash/jpeg/encode.js';

export const usualScene = {
    'mode': 'phong',
    'color': 'auto',
    'evaluate': 'pixel',
    'model.segments': 0,
    'model.normals': 'auto',
    'camera.projection': 'perspective',
    'camera.yaw': 25,
    'camera.pitch': 15,
    'camera.roll': 0,
    'light.kind': 'point',
    'light.azimuth': 50,
    'light.elevation': 40,
    'phong.ambient': true,
    'phong.diffuse': true,
    'phong.specular': true,
    'phong.blinn': false,
    'phong.gamma': false,
    'phong.ka': 0.1,
    'phong.kd': 0.4,
    'phong.ks': 0.4,
    'phong.exponent': 24,
    'gooch.blue': 0.55,
    'gooch.yellow': 0.3,
    'gooch.alpha': 0.25,
    'gooch.beta': 0.5,
    'gooch.highlight': true,
    'gooch.swap': false,
    'gooch.silhouette': 'lines',
    'gooch.epsilon': 0.3,
    'lines.width': 2.5,
    'lines.overlay': false,
};

/** Park and Miller's generator. */
export function makeRandom(seed) {
    let state = seed * 7919 % 2147483647 + 1;
    const next = () => (state = state * 48271 % 2147483647) / 2147483647;
    next();
    return {
        between: (low, high, digits = 2) => Number((low + (high - low) * next()).toFixed(digits)),
        pick: list => list[Math.floor(next() * list.length)],
    };
}

export function pickScene({ between, pick }) {
    return {
        ...usualScene,
        'mode': pick(['phong', 'phong', 'gooch']),
        'color': pick(['auto', '#00ffff', '#3366cc', '#40b040', '#d0d0d0', '#c02060', '#f0d040']),
        'camera.projection': pick(['perspective', 'perspective', 'perspective', 'orthographic']),
        'camera.yaw': between(-180, 180, 0),
        'camera.pitch': between(-50, 50, 0),
        'light.kind': pick(['point', 'directional']),
        'light.azimuth': pick([between(-70, 70, 0), between(-70, 70, 0), between(-160, 160, 0)]),
        'light.elevation': between(-60, 60, 0),
        'phong.blinn': pick([false, false, true]),
        'phong.ka': between(0.08, 0.25),
        'phong.kd': between(0.35, 0.7),
        'phong.ks': between(0.3, 0.6),
        'phong.exponent': pick([4, 8, 16, 24, 32, 64, 128]),
    };
}

/** The ids that can apply to a scene. */
export function listIds(scene, isScreenshot) {
    return [
        'light-reversed',
        'no-specular',
        'tinted-highlight',
        'dark-side-highlight',
        'exponent',
        'ks',
        'constant-view',
        'gamma',
        ...(scene['phong.blinn'] ? ['mirror-vector'] : ['half-vector', 'reflection-reversed']),
        ...(scene.mode === 'phong'
            ? ['unclamped', 'no-ambient', 'no-diffuse', 'ka', 'kd']
            : ['cool-warm-swapped', 'blend-range']),
        ...(isScreenshot ? ['per-vertex', 'upside-down'] : []),
    ];
}

/** Mistakes are an object: for each id, its number or its way, or else `true`. */
export function pickMistakes({ between, pick }, scene, count, isScreenshot) {
    const other = key => Number((scene[key] * pick([between(0.3, 0.65), between(1.4, 2.2)])).toFixed(2));
    const ids = new Set();
    while (ids.size < count) ids.add(pick(listIds(scene, isScreenshot)));
    return Object.fromEntries([...ids].map(id => [id, `phong.${id}` in scene
        ? other(`phong.${id}`)
        : pick({ 'gamma': ['srgb', 'power'], 'blend-range': ['clamped', 'raw'] }[id] ?? [true])]));
}

/** Mistakes that have no id. */
export const strangeIds = ['half-lambert', 'squared', 'grey-ambient', 'swizzled', 'bands', 'two-sided', 'rim'];

function readNumbers(scene, wrong) {
    const read = (name, missing) => (wrong[missing] ? 0 : wrong[name] ?? scene[`phong.${name}`]);
    return {
        ka: read('ka', 'no-ambient'),
        kd: read('kd', 'no-diffuse'),
        ks: read('ks', 'no-specular'),
        exponent: read('exponent'),
        isBlinn: wrong['half-vector'] || (scene['phong.blinn'] && !wrong['mirror-vector']),
    };
}

export function writeShader(scene, wrong = {}) {
    const { ka, kd, ks, exponent, isBlinn } = readNumbers(scene, wrong);
    const float = number => number.toFixed(3);
    const lit = wrong.unclamped
        ? 'd'
        : wrong['half-lambert']
            ? '(0.5 + 0.5 * d)'
            : wrong['two-sided']
                ? 'abs(d)'
                : 'max(d, 0.0)';
    const t = { raw: 'd', clamped: 'max(d, 0.0)' }[wrong['blend-range']] ?? '0.5 + 0.5 * d';
    const mirror = `dot(reflect(${wrong['reflection-reversed'] ? '' : '-'}l, n), v)`;
    const gate = wrong['dark-side-highlight'] ? '' : 'd <= 0.0 ? 0.0 : ';
    const tones = ['vec3(0, 0, 0.55) + 0.25 * c', 'vec3(0.3, 0.3, 0) + 0.5 * c'];
    return `vec3 shade(Surface s) {
  vec3 n = s.normal, l = ${wrong['light-reversed'] ? '-' : ''}s.light, c = s.color${wrong.swizzled ? '.gbr * 0.8' : ''};
  vec3 v = ${wrong['constant-view'] ? 'vec3(0, 0, 1)' : 'normalize(s.view)'};
  float d = dot(l, n);
  float cosine = ${isBlinn ? 'dot(normalize(v + l), n)' : mirror};
  float glint = ${gate}${float(ks)} * pow(max(cosine, 0.0), ${float(exponent)});
  ${wrong.squared ? 'd *= abs(d);' : wrong.bands ? 'd = ceil(4.0 * d) / 4.0;' : ''}
  vec3 sum = ${
        scene.mode === 'phong'
            ? `${float(ka)} * c + ${float(kd)} * ${lit} * c`
            : `mix(${wrong['cool-warm-swapped'] ? tones.toReversed() : tones}, ${t})`
    };
  ${wrong['grey-ambient'] ? 'sum += 0.15 - 0.1 * c;' : wrong.rim ? 'sum += 0.5 * pow(1.0 - abs(dot(n, v)), 2.0);' : ''}
  sum = clamp(sum + glint * ${wrong['tinted-highlight'] ? 'c' : '1.0'}, 0.0, 1.0);
  return ${
        {
            power: 'pow(sum, vec3(1.0 / 2.2))',
            srgb: 'mix(12.92 * sum, 1.055 * pow(sum, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, sum))',
        }[wrong.gamma] ?? 'sum'
    };
}
`;
}

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const mix = (a, p, b, q) => [p * a[0] + q * b[0], p * a[1] + q * b[1], p * a[2] + q * b[2]];
const unit = a => mix(a, 1 / Math.sqrt(dot(a, a)), a, 0);
const radians = degrees => degrees * Math.PI / 180;

/** The colour of a point, from its place about the sphere's centre and its normal, along the view's axes. */
function makeShading(scene, wrong) {
    const { ka, kd, ks, exponent, isBlinn } = readNumbers(scene, wrong);
    const hex = scene.color === 'auto' ? '#ff8c66' : scene.color;
    const base = [1, 3, 5].map(at => parseInt(hex.slice(at, at + 2), 16) / 255);
    const color = wrong.swizzled ? [1, 2, 0].map(i => 0.8 * base[i]) : base;
    const [a, e] = [radians(scene['light.azimuth']), radians(scene['light.elevation'])];
    const toLight = [Math.cos(e) * Math.sin(a), Math.sin(e), Math.cos(e) * Math.cos(a)];
    const sign = wrong['light-reversed'] ? -1 : 1;
    const isParallel = wrong['constant-view'] || scene['camera.projection'] === 'orthographic';
    return (p, n) => {
        const l = unit(mix(toLight, 4 * sign, p, scene['light.kind'] === 'point' ? -sign : 0));
        const v = isParallel ? [0, 0, 1] : unit([-p[0], -p[1], 4 - p[2]]);
        let d = dot(n, l);
        const cosine = isBlinn
            ? dot(n, unit(mix(l, 1, v, 1)))
            : dot(mix(n, 2 * d, l, -1), v) * (wrong['reflection-reversed'] ? -1 : 1);
        const glint = d > 0 || wrong['dark-side-highlight'] ? ks * Math.max(cosine, 0) ** exponent : 0;
        d = wrong.squared ? d * Math.abs(d) : wrong.bands ? Math.ceil(4 * d) / 4 : d;
        const lit = wrong.unclamped
            ? d
            : wrong['half-lambert']
                ? (1 + d) / 2
                : wrong['two-sided']
                    ? Math.abs(d)
                    : Math.max(d, 0);
        let t = wrong['blend-range'] === 'raw' ? d : wrong['blend-range'] ? Math.max(d, 0) : (1 + d) / 2;
        if (wrong['cool-warm-swapped']) t = 1 - t;
        return color.map((c, i) => {
            let sum
                = scene.mode === 'phong'
                    ? ka * c + kd * c * lit
                    : t * ((i < 2 ? 0.3 : 0) + 0.5 * c) + (1 - t) * ((i < 2 ? 0 : 0.55) + 0.25 * c);
            sum += wrong['grey-ambient'] ? 0.15 - 0.1 * c : wrong.rim ? 0.5 * (1 - Math.abs(dot(n, v))) ** 2 : 0;
            sum = Math.min(Math.max(sum + glint * (wrong['tinted-highlight'] ? c : 1), 0), 1);
            if (wrong.gamma === 'srgb') return sum < 0.0031308 ? 12.92 * sum : 1.055 * sum ** (1 / 2.4) - 0.055;
            return wrong.gamma ? sum ** (1 / 2.2) : sum;
        });
    };
}

/** A square of colours from 0 to 255, NaN off the sphere, which is `radius` pixels in radius at its middle. */
export function drawSphere(scene, wrong, radius, { segments = 96, rings = Math.ceil(segments / 2), pole = 'y' } = {}) {
    const side = 2 * Math.ceil(radius) + 2;
    const colors = new Float32Array(3 * side * side).fill(NaN);
    const shade = makeShading(scene, wrong);
    const [yaw, pitch] = [radians(scene['camera.yaw']), radians(scene['camera.pitch'])];
    const isPerspective = scene['camera.projection'] === 'perspective';
    const makeVertex = (segment, ring) => {
        const [around, down] = [2 * Math.PI * segment / segments, Math.PI * ring / rings];
        const [u, w, h] = [Math.sin(down) * Math.cos(around), Math.sin(down) * Math.sin(around), Math.cos(down)];
        const [x, y, z] = pole === 'y' ? [-w, h, -u] : [u, w, h];
        const near = x * Math.sin(yaw) + z * Math.cos(yaw);
        const p = [
            x * Math.cos(yaw) - z * Math.sin(yaw),
            y * Math.cos(pitch) - near * Math.sin(pitch),
            y * Math.sin(pitch) + near * Math.cos(pitch),
        ];
        const scale = radius * (isPerspective ? Math.sqrt(15) / (4 - p[2]) : 1);
        return { p, scale, x: side / 2 + scale * p[0], y: side / 2 - scale * p[1], color: shade(p, p) };
    };
    const grid = Array.from({ length: rings + 1 }, (_, ring) =>
        Array.from({ length: segments + 1 }, (_, at) => makeVertex(at, ring)));
    const depths = new Float32Array(side * side).fill(-2);
    const fillTriangle = (a, b, c) => {
        const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        for (let y = Math.floor(Math.min(a.y, b.y, c.y)); y <= Math.max(a.y, b.y, c.y) && Math.abs(area) > 1e-9; y++) {
            for (let x = Math.floor(Math.min(a.x, b.x, c.x)); x <= Math.max(a.x, b.x, c.x); x++) {
                const weigh = (from, to) =>
                    ((from.x - x - 0.5) * (to.y - y - 0.5) - (from.y - y - 0.5) * (to.x - x - 0.5)) / area;
                const wa = weigh(b, c) * a.scale,
                    wb = weigh(c, a) * b.scale,
                    wc = weigh(a, b) * c.scale,
                    sum = wa + wb + wc;
                if (wa < -1e-6 || wb < -1e-6 || wc < -1e-6) continue;
                const blend = name => mix(mix(a[name], wa, b[name], wb), 1 / sum, c[name], wc / sum);
                const p = blend('p'), at = (wrong['upside-down'] ? side - 1 - y : y) * side + x;
                if (p[2] < depths[at]) continue;
                depths[at] = p[2];
                (wrong['per-vertex'] ? blend('color') : shade(p, unit(p))).forEach(
                    (value, i) => (colors[3 * at + i] = 255 * value),
                );
            }
        }
    };
    for (let ring = 0; ring < rings; ring++) {
        for (let at = 0; at < segments; at++) {
            const [a, b, c, d] = [grid[ring][at], grid[ring][at + 1], grid[ring + 1][at], grid[ring + 1][at + 1]];
            if ([a, b, c, d].every(({ p }) => p[2] < -0.01)) continue;
            fillTriangle(a, b, d);
            fillTriangle(a, d, c);
        }
    }
    return { side, colors };
}

/** Whether two drawings differ by more than 8 of 255 on at least 1 % of the sphere, leaving out its outer 5 %. */
export function looksDifferent({ side, colors }, other) {
    let [inside, differing] = [0, 0];
    for (let at = 0; at < side * side; at++) {
        if (
            Math.hypot((at % side) + 0.5 - side / 2, Math.floor(at / side) + 0.5 - side / 2)
            > 0.95 * (side / 2 - 1)
        )
            continue;
        inside++;
        if ([0, 1, 2].some(i => Math.abs(colors[3 * at + i] - other.colors[3 * at + i]) > 8)) differing++;
    }
    return differing >= 0.01 * inside;
}

export function makeImage(width, height, color) {
    const image = { width, height, data: new Uint8ClampedArray(4 * width * height) };
    paint(image, [0, 0, width, height], () => color);
    return image;
}

/** `colorAt` may give nothing, to leave a pixel as it is. */
export function paint({ width, height, data }, [left, top, across, down], colorAt) {
    for (let y = Math.max(top, 0); y < Math.min(top + down, height); y++) {
        for (let x = Math.max(left, 0); x < Math.min(left + across, width); x++) {
            const color = colorAt(x - left, y - top), at = 4 * (y * width + x);
            if (color) [data[at], data[at + 1], data[at + 2], data[at + 3]] = [color[0], color[1], color[2], 255];
        }
    }
}

/** The sphere in a window, which may have a title bar with round buttons, and a shaded desktop around it. */
export function takeScreenshot(
    scene,
    wrong,
    { radius, cut, background = [255, 255, 255], margins = [12, 12, 12, 12], hasFrame, isSmooth },
) {
    const fine = isSmooth ? 2 : 1;
    const { side, colors } = drawSphere(scene, wrong, fine * radius, cut);
    const span = side / fine;
    const [width, height] = [span + margins[0] + margins[2], span + margins[1] + margins[3]];
    const [left, top] = hasFrame ? [41, 63] : [0, 0];
    const image = makeImage(width + 2 * left, height + top + left, background);
    if (hasFrame) {
        paint(image, [0, 0, image.width, image.height], (x, y) => [
            40 + (90 * x) / image.width,
            70,
            150 - (80 * y) / image.height,
        ]);
        paint(image, [left - 2, top - 28, width + 4, height + 30], (x, y) => {
            if ([14, 34, 54].some(middle => Math.hypot(x - middle, y - 14) < 6.5)) return [240, 95 + 2 * x, 85];
            return x > 70 && x < 150 && y > 9 && y < 19 && (x * 7 + y * 3) % 5 < 2 ? [30, 30, 30] : [222, 222, 226];
        });
        paint(image, [left, top, width, height], () => background);
    }
    paint(image, [left + margins[0], top + margins[1], span, span], (x, y) =>
        background.map((behind, i) => {
            let sum = 0;
            for (let sample = 0; sample < fine * fine; sample++) {
                const value = colors[3 * ((fine * y + (sample >> 1)) * side + fine * x + (sample % 2)) + i];
                sum += Number.isNaN(value) ? behind : value;
            }
            return sum / fine ** 2;
        }));
    return image;
}

export function pickWindow({ between, pick }, wrong, radii) {
    const radius = pick(radii) * between(0.85, 1.15);
    const segments = wrong['per-vertex'] ? pick([10, 12, 16, 20, 24, 32]) : pick([20, 32, 64, 96, 96, 128]);
    return {
        radius,
        cut: { segments, ...pick([{}, {}, { rings: segments, pole: 'z' }]) },
        background: pick([
            [255, 255, 255],
            [0, 0, 0],
            [0, 0, 0],
            [51, 77, 77],
            [128, 128, 128],
            [100, 149, 237],
            [26, 26, 26],
        ]),
        margins: [1.5, 0.6, 1.5, 0.6].map(most => between(0.1 * radius + 2, most * radius, 0)),
        hasFrame: pick([false, true]),
        isSmooth: pick([false, true]),
        quality: pick([0, 0, 95, 85, 75, 60]),
    };
}

const compile = name =>
    WebAssembly.compile(readFileSync(new URL(import.meta.resolve(`@jsquash/jpeg/codec/${name}.wasm`))));
let starting;

/** Through a JPEG file with the standard tables and halved chroma, as most programs write it, and back. */
export async function throughJpeg(image, quality) {
    globalThis.ImageData ??= class {
        constructor(data, width, height) {
            Object.assign(this, { data, width, height });
        }
    };
    await (starting ??= Promise.all([
        compile('enc/mozjpeg_enc').then(startEncoder),
        compile('dec/mozjpeg_dec').then(startDecoder),
    ]));
    const file = await encodeJpeg(image, {
        quality,
        quant_table: 0,
        auto_subsample: false,
        chroma_subsample: 2,
        progressive: false,
    });
    return { bytes: new Uint8Array(file), image: await decodeJpeg(file) };
}
