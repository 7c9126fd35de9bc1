// A belt pulley on a ball bearing, as an OBJ in millimetres: the assembly of the gallery and the benchmark.

/** @typedef {[x: number, radius: number]} Point */

/**
 * @param {Point} center
 * @param {number} radius
 * @param {number} from Degrees.
 * @param {number} to
 * @returns {Point[]}
 */
function arc([x, y], radius, from, to) {
    const steps = Math.ceil(Math.abs(to - from) / 11.25);
    return Array.from({ length: steps + 1 }, (_, step) => {
        const angle = (from + (to - from) * step / steps) * Math.PI / 180;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
}

/** @type {(from: number, to: number, inner: number, outer: number) => Point[]} */
const ring = (from, to, inner, outer) => [[from, inner], [from, outer], [to, outer], [to, inner]];

/**
 * Each is a closed profile, clockwise, turned about an axis along x.
 * @type {{name: string, profile: Point[], sides?: number, at?: [number, number]}[]}
 */
const parts = [
    {
        name: 'axle',
        profile: [
            [-52, 0],
            ...arc([-50, 13], 2, 180, 90),
            [-44, 15],
            [-44, 10],
            [-8, 10],
            [-8, 8],
            [9, 8],
            [9, 6],
            [29, 6],
            [30, 5],
            [30, 0],
        ],
    },
    {
        name: 'pulley',
        profile: [
            [-14, 17],
            [-14, 26],
            ...arc([-10, 28], 2, 270, 360),
            ...arc([-10, 34], 2, 0, 90),
            [-16, 36],
            [-16, 45],
            [-11, 45],
            ...arc([-3, 44], 7.5, 200, 340),
            [5, 45],
            [10, 45],
            [10, 36],
            ...arc([4, 34], 2, 90, 180),
            ...arc([4, 28], 2, 180, 270),
            [9, 26],
            [9, 22],
            [-8, 22],
            [-8, 17],
        ],
    },
    { name: 'outer race', profile: [[-8, 17.5], [-8, 22], [6, 22], [6, 17.5], ...arc([-1, 15], 4, 38.7, 141.3)] },
    { name: 'inner race', profile: [[-8, 8], [-8, 12.5], ...arc([-1, 15], 4, 218.7, 321.3), [6, 12.5], [6, 8]] },
    ...Array.from({ length: 10 }, (_, i) => ({
        name: 'ball',
        profile: arc([-1, 0], 4, 180, 0),
        sides: 32,
        at: /** @type {[number, number]} */ ([Math.cos, Math.sin].map(part => 15 * part(i * Math.PI / 5))),
    })),
    { name: 'spacer', profile: ring(6, 15, 8, 11) },
    { name: 'washer', profile: ring(15, 17, 6.2, 14) },
    { name: 'nut', profile: ring(17, 26, 6, 11), sides: 0 },
];

/**
 * @param {number} [copies] Set out in a square.
 * @param {number} [around] Facets round a turned part.
 */
export function writePulley(copies = 1, around = 96) {
    const lines = [], columns = Math.ceil(Math.sqrt(copies));
    for (let copy = 0; copy < copies; copy++) {
        const [x0, y0] = [copy % columns, Math.floor(copy / columns)].map(place => 100 * place);
        for (const { name, profile, sides, at = [0, 0] } of parts) {
            const count = Math.min(sides || around, around), total = count * profile.length;
            lines.push(`o ${name}`);
            for (const [x, radius] of profile) {
                for (let step = 0; step < count; step++) {
                    const angle = 2 * Math.PI * step / count;
                    // With 0 sides the outside is a hexagon.
                    const isFlat = sides === 0 && radius > profile[0][1];
                    const toFlat = Math.cos(Math.PI / 6) / Math.cos(angle % (Math.PI / 3) - Math.PI / 6);
                    const reach = isFlat ? radius * toFlat : radius;
                    const point = [x0 + x, y0 + at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle)];
                    lines.push(`v ${point.map(value => value.toFixed(5)).join(' ')}`);
                }
            }
            for (let corner = 0; corner < total; corner++) {
                const next = corner - corner % count + (corner + 1) % count;
                const quad = [corner, next, next + count, corner + count];
                lines.push(`f ${quad.map(index => index % total - total).join(' ')}`);
            }
        }
    }
    return `${lines.join('\n')}\n`;
}
