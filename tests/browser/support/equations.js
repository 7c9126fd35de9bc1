// The equations of docs/equations.md, written again from the text, to hold the shaders against.

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scale = (a, factor) => a.map(value => value * factor);
export const add = (...vectors) => [0, 1, 2].map(axis => vectors.reduce((sum, vector) => sum + vector[axis], 0));
export const normalize = a => scale(a, 1 / Math.hypot(...a));
export const parseColor = hex => [1, 3, 5].map(start => parseInt(hex.slice(start, start + 2), 16) / 255);
export const toBytes = color => color.map(value => 255 * Math.min(1, Math.max(0, value)));
export const largestDifference = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

const radians = degrees => degrees * Math.PI / 180;

/** n, l and v on the unit sphere at the centre of a pixel, or null beside it. */
export function hitSphere(settings, width, height, x, y) {
    const isPerspective = settings['camera.projection'] === 'perspective';
    const sphereRadius = isPerspective ? 4 / 15 ** 0.5 : 1;
    const pixelsPerUnit = settings['camera.zoom'] * 0.45 * Math.min(width, height) / sphereRadius;
    const onPlane = [
        (x + 0.5 - width / 2) / pixelsPerUnit - settings['camera.panX'],
        (height / 2 - y - 0.5) / pixelsPerUnit - settings['camera.panY'],
        0,
    ];
    // The sphere is at the origin here, and the eye on +z.
    const v = isPerspective ? normalize(add([0, 0, 4], scale(onPlane, -1))) : [0, 0, 1];
    const along = dot(onPlane, v);
    const discriminant = along * along - dot(onPlane, onPlane) + 1;
    if (discriminant <= 0) return null;
    const n = add(onPlane, scale(v, Math.sqrt(discriminant) - along));

    const [a, e] = [radians(settings['light.azimuth']), radians(settings['light.elevation'])];
    const toLight = [Math.cos(e) * Math.sin(a), Math.sin(e), Math.cos(e) * Math.cos(a)];
    const l = settings['light.kind'] === 'point' ? normalize(add(scale(toLight, 4), scale(n, -1))) : toLight;
    return { n, l, v, depth: (2 - n[2]) / 4 };
}

export function shine(settings, { n, l, v }) {
    if (dot(n, l) <= 0) return 0;
    const r = add(scale(n, 2 * dot(n, l)), scale(l, -1));
    const cosine = settings['phong.blinn'] ? dot(n, normalize(add(l, v))) : dot(r, v);
    return Math.max(cosine, 0) ** settings['phong.exponent'];
}

const grey = value => [value, value, value];
const baseColor = settings => parseColor(settings.color === 'auto' ? '#ff8c66' : settings.color);

const decode = c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
const encode = c => c <= 0.0031308 ? 12.92 * c : 1.055 * c ** (1 / 2.4) - 0.055;

export function phong(settings, point) {
    const term = (name, k) => settings[`phong.${name}`] ? settings[`phong.${k}`] : 0;
    const matte = term('ambient', 'ka') + term('diffuse', 'kd') * Math.max(dot(point.n, point.l), 0);
    const light = c => c * matte + term('specular', 'ks') * shine(settings, point);
    return baseColor(settings).map(c => settings['phong.gamma'] ? encode(light(decode(c))) : light(c));
}

export function physical(settings, { n, l, v }) {
    const [roughness, metallic, light, ambient, fill]
        = ['roughness', 'metallic', 'light', 'ambient', 'fill'].map(name => settings[`physical.${name}`]);
    const h = normalize(add(l, v)), alpha2 = roughness ** 4;
    const [NoL, NoV] = [Math.max(dot(n, l), 0), dot(n, v)];
    const D = alpha2 / (Math.PI * (dot(n, h) ** 2 * (alpha2 - 1) + 1) ** 2);
    const root = cosine => Math.sqrt(cosine ** 2 * (1 - alpha2) + alpha2);
    const V = 0.5 / (NoL * root(NoV) + NoV * root(NoL));
    return baseColor(settings).map(decode).map((C) => {
        const F0 = 0.04 * (1 - metallic) + C * metallic, F = F0 + (1 - F0) * (1 - dot(v, h)) ** 5;
        return encode(Math.PI * light * ((1 - metallic) * C / Math.PI + D * V * F) * NoL + (ambient + fill * NoV) * C);
    });
}

export function gooch(settings, point) {
    const { 'gooch.blue': blue, 'gooch.yellow': yellow, 'gooch.alpha': alpha, 'gooch.beta': beta } = settings;
    if (settings['gooch.silhouette'] === 'threshold' && Math.abs(dot(point.n, point.v)) < settings['gooch.epsilon'])
        return grey(0);
    const t = (1 + dot(point.n, point.l)) / 2;
    const cool = add([0, 0, blue], scale(baseColor(settings), alpha));
    const warm = add([yellow, yellow, 0], scale(baseColor(settings), beta));
    const [first, second] = settings['gooch.swap'] ? [cool, warm] : [warm, cool];
    const highlight = settings['gooch.highlight'] ? settings['phong.ks'] * shine(settings, point) : 0;
    return add(scale(first, t), scale(second, 1 - t), grey(highlight));
}

/** Toon's lit colour, before the outline. */
export function cel(settings, point) {
    const { 'toon.bands': bands, 'toon.ambient': ambient } = settings;
    const NoL = Math.max(dot(point.n, point.l), 0);
    const q = bands ? Math.ceil(NoL * bands) / bands : NoL;
    const spot = bands ? Number(shine(settings, point) > 0.5) : shine(settings, point);
    const highlight = settings['toon.highlight'] ? settings['phong.ks'] * spot : 0;
    return add(scale(baseColor(settings), ambient + (1 - ambient) * q), grey(highlight));
}

/** The largest error, in 8-bit steps, over the sphere's pixels that `keep` accepts, and how many those are. */
export function compareSphere(picture, settings, equation, keep) {
    let worst = 0;
    const count = picture.count((rgba, x, y) => {
        const point = hitSphere(settings, picture.width, picture.height, x, y);
        if (!point || !keep(point)) return false;
        worst = Math.max(worst, largestDifference(toBytes(equation(settings, point)), rgba));
        return true;
    });
    return { worst, count };
}
