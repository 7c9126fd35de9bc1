// Finds where in a screenshot something round stands on a plain colour, and traces its edge.

/**
 * @typedef {{width: number, height: number, data: Uint8Array | Uint8ClampedArray}} Image RGBA, top row first.
 * @typedef {{x: number, y: number, radius: number}} Circle In pixels from the top left corner, so centres end in .5.
 * @typedef {Circle & {background: number[]}} Disc
 */

/** The search looks at no more pixels than this along a side. */
const searchSide = 640;
const mostBackgrounds = 8;
/** In 255ths from the background: enough to tell a dim side from black, and enough to rise above JPEG's ringing. */
const thresholds = [5, 32];
export const rayCount = 180;

/**
 * The commonest exact colours. JPEG too keeps a plain area at one value.
 * @param {Image} image
 */
function listBackgrounds({ width, height, data }) {
    const stride = Math.ceil(Math.sqrt(width * height / 60000));
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (let y = 0; y < height; y += stride) {
        for (let x = 0, at = 4 * y * width; x < width; x += stride, at += 4 * stride) {
            const key = data[at] << 16 | data[at + 1] << 8 | data[at + 2];
            counts.set(key, (counts.get(key) ?? 0) + 1);
        }
    }
    /** @type {number[][]} */
    const colors = [];
    for (const [key] of [...counts].filter(([, count]) => count >= 8).sort((a, b) => b[1] - a[1])) {
        const color = [key >> 16, key >> 8 & 255, key & 255];
        if (colors.every(other => other.some((value, i) => Math.abs(value - color[i]) > 3))) colors.push(color);
        if (colors.length === mostBackgrounds) break;
    }
    return colors;
}

/**
 * The largest connected patches of a mask, each as its cells' indices. Empties the mask.
 * @param {Uint8Array} mask Its border is empty.
 * @param {number} width
 */
function listPatches(mask, width) {
    const queue = new Int32Array(mask.length);
    const steps = [-1, 1, -width, width];
    const patches = [];
    for (let seed = mask.indexOf(1), end = 0; seed >= 0; seed = mask.indexOf(1, seed)) {
        const start = end;
        mask[queue[end++] = seed] = 0;
        for (let next = start; next < end; next++) {
            for (let side = 0; side < 4; side++) {
                const cell = queue[next] + steps[side];
                if (mask[cell]) mask[queue[end++] = cell] = 0;
            }
        }
        if (end - start >= 40) patches.push(queue.subarray(start, end));
    }
    return patches.sort((a, b) => b.length - a.length).slice(0, 6);
}

/**
 * The first and last cell of each of a patch's rows and columns, unless the picture ends there.
 * @param {Int32Array} patch
 * @param {number} width
 * @param {number} height
 */
function listExtremes(patch, width, height) {
    const [left, top] = [height, width].map(size => new Int32Array(size).fill(width + height));
    const [right, bottom] = [height, width].map(size => new Int32Array(size));
    for (let i = 0; i < patch.length; i++) {
        const y = Math.trunc(patch[i] / width), x = patch[i] - y * width;
        if (x < left[y]) left[y] = x;
        if (x > right[y]) right[y] = x;
        if (y < top[x]) top[x] = y;
        if (y > bottom[x]) bottom[x] = y;
    }
    const points = [];
    for (let y = 0; y < height; y++) if (right[y]) points.push([left[y], y], [right[y], y]);
    for (let x = 0; x < width; x++) if (bottom[x]) points.push([x, top[x]], [x, bottom[x]]);
    return points.filter(([x, y]) => x > 1 && y > 1 && x < width - 2 && y < height - 2);
}

/** @type {(a: number[], b: number[], c: number[]) => Circle} */
function circumscribe([ax, ay], b, c) {
    const [bx, by, cx, cy] = [b[0] - ax, b[1] - ay, c[0] - ax, c[1] - ay];
    const [bb, cc, area] = [bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)];
    const [x, y] = [(cy * bb - by * cc) / area, (bx * cc - cx * bb) / area];
    return { x: ax + x, y: ay + y, radius: Math.hypot(x, y) };
}

/**
 * The circle through three of the points that has most others on it and fewest outside (RANSAC). Points inside
 * cost nothing: a side as dark as the background leaves only a crescent.
 * @param {number[][]} all
 * @returns {Circle | null}
 */
function findCircle(all) {
    const points = all.filter((_, i) => i % (2 * Math.floor(all.length / 400) + 1) === 0);
    if (points.length < 24) return null;
    const extent = Math.max(...[0, 1].map(axis =>
        Math.max(...points.map(point => point[axis])) - Math.min(...points.map(point => point[axis]))));
    let [best, bestScore] = [/** @type {Circle | null} */ (null), points.length / 4];
    for (let round = 1; round <= 300; round++) {
        // Multiples of these spread evenly, and give the same answer each time.
        const [a, b, c] = [Math.SQRT2, Math.E, Math.PI].map(
            step => points[Math.floor(((round * step) % 1) * points.length)],
        );
        const circle = circumscribe(a, b, c);
        if (!(circle.radius < extent)) continue;
        // A coarse sphere's corners stand out by a few hundredths.
        const slack = 1 + 0.04 * circle.radius;
        let score = 0;
        for (const point of points) {
            const dx = point[0] - circle.x, dy = point[1] - circle.y;
            const off = (Math.sqrt(dx * dx + dy * dy) - circle.radius) / slack;
            score += off > 2 ? -3 : Math.max(1 - Math.abs(off), 0);
        }
        if (score > bestScore) [best, bestScore] = [circle, score];
    }
    return best;
}

/**
 * What might be a sphere, largest first.
 * @param {Image} image
 * @returns {Disc[]}
 */
export function listDiscs(image) {
    const { data } = image;
    const stride = Math.ceil(Math.max(image.width, image.height) / searchSide);
    const [width, height] = [image.width, image.height].map(side => Math.ceil(side / stride) + 2);
    const distances = new Uint8Array(width * height);
    return listBackgrounds(image).flatMap((background) => {
        const [red, green, blue] = background;
        for (let y = 1; y < height - 1; y++) {
            for (let x = 1, at = 4 * (y - 1) * stride * image.width; x < width - 1; x++, at += 4 * stride) {
                distances[y * width + x]
                    = Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue));
            }
        }
        return thresholds.flatMap((threshold) => {
            const mask = new Uint8Array(distances.length);
            for (let i = 0; i < mask.length; i++) mask[i] = distances[i] > threshold ? 1 : 0;
            return listPatches(mask, width).flatMap(patch => findCircle(listExtremes(patch, width, height)) ?? []);
        }).map(({ x, y, radius }) =>
            ({ x: (x - 1) * stride + 0.5, y: (y - 1) * stride + 0.5, radius: radius * stride, background }));
    }).sort((a, b) => b.radius - a.radius);
}

/**
 * How far the colour between four pixels is from the background. Luma counts most, as JPEG blurs the chromas.
 * @param {Image} image
 * @param {number} x
 * @param {number} y
 * @param {number[]} background
 * @returns {number} NaN outside the picture.
 */
function measureContrast({ width, height, data }, x, y, background) {
    const column = Math.floor(x - 0.5), row = Math.floor(y - 0.5), across = x - 0.5 - column, down = y - 0.5 - row;
    if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) return NaN;
    /** @param {number} channel */
    const read = (channel) => {
        const at = 4 * (row * width + column) + channel, below = at + 4 * width;
        return (1 - down) * (data[at] + across * (data[at + 4] - data[at]))
            + down * (data[below] + across * (data[below + 4] - data[below])) - background[channel];
    };
    const red = read(0), blue = read(2), luma = 0.299 * red + 0.587 * read(1) + 0.114 * blue;
    return Math.sqrt(luma ** 2 + ((red - luma) ** 2 + (blue - luma) ** 2) / 16);
}

/**
 * How much of a circle about a disc's centre has the background's colour, of the part that is in the picture.
 * @param {Image} image
 * @param {Disc} disc
 * @param {number} radius
 * @param {number} faintest The least contrast that isn't noise, in 255ths.
 */
export function measureClearShare(image, { x, y, background }, radius, faintest) {
    const contrasts = Array.from({ length: rayCount }, (_, ray) => 2 * Math.PI * ray / rayCount)
        .map(angle => measureContrast(image, x + radius * Math.cos(angle), y + radius * Math.sin(angle), background))
        .filter(contrast => !Number.isNaN(contrast));
    return contrasts.filter(contrast => contrast <= faintest).length / contrasts.length;
}

/**
 * Along rays from a disc's centre, the points where a sharp step to the background is half taken.
 * @param {Image} image
 * @param {Disc} disc
 * @param {number} faintest The least contrast that isn't noise, in 255ths.
 */
export function traceEdge(image, { x, y, radius, background }, faintest) {
    const step = Math.max(0.5, radius / 800);
    /** A fall is measured over twice `half` steps, and compared with the one just inside it. */
    const half = 2, reach = 3 * half;
    const start = 0.8 * radius - 2 * reach * step;
    const profile = new Float32Array(Math.ceil(0.35 * radius / step) + 4 * reach);
    const points = [];
    for (let ray = 0; ray < rayCount; ray++) {
        const dx = Math.cos(2 * Math.PI * ray / rayCount), dy = Math.sin(2 * Math.PI * ray / rayCount);
        for (let i = 0; i < profile.length; i++)
            profile[i] = measureContrast(image, x + (start + i * step) * dx, y + (start + i * step) * dy, background);
        let [edge, sharpest, level] = [-1, faintest, 0];
        for (let i = reach; i < profile.length - reach; i++) {
            // Shading falls toward the background too, but no faster at its end than before.
            const ramp = Math.max(profile[i - reach] - profile[i - half], 0);
            const sharpness = profile[i - half] - profile[i + half] - ramp;
            const height = profile[i - half] - ramp / 2;
            const isClearBeyond = profile[i + 2 * half] < 0.35 * height || profile[i + reach] < 0.35 * height;
            if (sharpness <= sharpest || sharpness < ramp / 2 || !isClearBeyond) continue;
            [edge, sharpest, level] = [i, sharpness, height / 2];
        }
        if (edge < 0) continue;
        let i = edge - half + 1;
        while (profile[i] >= level) i++;
        const distance = start + step * (i - (level - profile[i]) / (profile[i - 1] - profile[i]));
        if (Number.isFinite(distance)) points.push([x + distance * dx, y + distance * dy]);
    }
    return points;
}
