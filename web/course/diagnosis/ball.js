// The unit sphere as a picture shows it: truly round, or cut into segments and rings. A *place* in the picture is
// measured from the sphere's centre, right and up, in radii of the round sphere's outline.

import { cross } from '../../teach/vectors.js';
import { storeSurface, surfaceSize } from './equation.js';
import { eyeDistance } from './scene.js';

/**
 * @import { Sampling } from './evidence.js'
 * @import { Scene } from './scene.js'
 *
 * @typedef {object} Cut
 * @property {number} segments Around. 0 for the round sphere.
 * @property {number} rings From pole to pole.
 * @property {'y' | 'z'} pole
 */

/** @type {Cut} */
export const round = { segments: 0, rings: 0, pole: 'y' };
/** @type {(segments: number) => Cut} */
export const cutAsBuiltIn = segments => ({ segments, rings: Math.ceil(segments / 2), pole: 'y' });

/** Ours, and those of the usual loops and of GLU, whose poles are on z. Past 64 segments, facets no longer show. */
export const usualCuts = [...Array(59).keys()].map(i => i + 6).filter(count => count <= 32 || count % 2 === 0)
    .flatMap(segments => [Math.ceil(segments / 2), segments].flatMap(rings =>
        /** @type {const} */ (['y', 'z']).map(pole => ({ segments, rings, pole }))));

/** In world space: where the first segment starts, a quarter turn on, and the first pole. */
const frames = { y: [[0, 0, -1], [-1, 0, 0], [0, 1, 0]], z: [[1, 0, 0], [0, 1, 0], [0, 0, 1]] };
const outlineSteps = 360;

// For three numbers only, which is several times quicker than for any length.
/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: number[], factor: number) => number[]} */
const scale = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
/** @type {(a: number[], b: number[], factor?: number) => number[]} a + factor·b */
const add = (a, b, factor = 1) => [a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]];

/**
 * Andrew's monotone chain, anticlockwise.
 * @param {number[][]} points
 */
function findHull(points) {
    points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return [points, [...points].reverse()].flatMap((sorted) => {
        /** @type {number[][]} */
        const chain = [];
        for (const point of sorted) {
            for (; chain.length > 1; chain.pop()) {
                const a = chain[chain.length - 2], b = chain[chain.length - 1];
                if ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]) > 1e-12) break;
            }
            chain.push(point);
        }
        return chain.slice(0, -1);
    });
}

export class Ball {
    #scene;
    #frame;
    /** For each segment's start, and again for the first, the unit vector away from the axis. @type {number[][]} */
    #outward = [];
    /** For each ring of vertices, its radius and its height. @type {number[][]} */
    #levels = [];
    #outline = new Float32Array(outlineSteps + 1).fill(1);

    /**
     * @param {Scene} scene
     * @param {Cut} cut
     */
    constructor(scene, cut) {
        this.#scene = scene;
        this.cut = cut;
        const [a, b] = this.#frame = frames[cut.pole].map(axis => scene.axes.map(row => dot(row, axis)));
        if (cut.segments === 0) return;
        this.#outward = Array.from({ length: cut.segments + 1 }, (_, segment) => {
            const angle = 2 * Math.PI * segment / cut.segments;
            return add(scale(a, Math.cos(angle)), b, Math.sin(angle));
        });
        this.#levels = Array.from({ length: cut.rings + 1 }, (_, ring) =>
            [Math.sin(Math.PI * ring / cut.rings), Math.cos(Math.PI * ring / cut.rings)]);
        this.#traceOutline();
    }

    /**
     * How far the outline is from the centre, in that direction.
     * @param {number} x
     * @param {number} y
     */
    reach(x, y) {
        const at = (Math.atan2(y, x) / (2 * Math.PI) + 1) % 1 * outlineSteps, step = Math.floor(at);
        return this.#outline[step] + (at - step) * (this.#outline[step + 1] - this.#outline[step]);
    }

    /**
     * @param {number[][]} places
     * @param {number} each How many of them, one after another, make a sample.
     * @param {{isPerVertex?: boolean, isFlat?: boolean, diagonal?: number}} shading `diagonal` is 0 or 1.
     * @returns {Sampling}
     */
    sample(places, each, { isPerVertex = false, isFlat = false, diagonal = 0 }) {
        const hits = places.map(place => this.#cast(place));
        if (!isPerVertex || isFlat || this.cut.segments === 0) {
            const surfaces = this.#describe(
                hits.map(hit => hit.point),
                hits.map(hit => (isFlat ? hit.normal : hit.point)),
            );
            const indices = Int32Array.from(places.keys());
            return { surfaces, blend: { indices, weights: new Float32Array(places.length).fill(1 / each) } };
        }
        const [indices, weights] = [new Int32Array(3 * places.length), new Float32Array(3 * places.length)];
        /** Only the vertices that are seen get shaded. @type {Map<number, number>} */
        const used = new Map();
        for (const [i, { point, corner }] of hits.entries()) {
            for (const [j, [vertex, weight]] of this.#weighCorners(point, corner, diagonal).entries()) {
                if (!used.has(vertex)) used.set(vertex, used.size);
                indices[3 * i + j] = Number(used.get(vertex));
                weights[3 * i + j] = weight / each;
            }
        }
        const points = [...used.keys()].map(vertex => this.#locate(vertex));
        return { surfaces: this.#describe(points, points), blend: { indices, weights } };
    }

    /**
     * @param {number[][]} points
     * @param {number[][]} normals
     */
    #describe(points, normals) {
        const surfaces = new Float32Array(surfaceSize * points.length);
        points.forEach(([x, y, z], i) => storeSurface(surfaces, i, this.#scene, [x, y, z - eyeDistance], normals[i]));
        return surfaces;
    }

    /**
     * From the centre, along the view's axes.
     * @param {number} vertex They are numbered ring after ring.
     */
    #locate(vertex) {
        const count = this.#outward.length, level = this.#levels[Math.floor(vertex / count)];
        return add(scale(this.#frame[2], level[1]), this.#outward[vertex % count], level[0]);
    }

    #traceOutline() {
        const { isPerspective, outlineRadius } = this.#scene;
        // No vertex of the outline lies farther in than a facet is wide.
        const least = Math.max(Math.cos(2 * Math.PI / this.cut.segments), 0) ** 4;
        const [points, pole] = [/** @type {number[][]} */ ([]), this.#frame[2]];
        for (const [width, height] of this.#levels) {
            for (const way of this.#outward) {
                const z = width * way[2] + height * pole[2];
                const factor = (isPerspective ? eyeDistance / (eyeDistance - z) : 1) / outlineRadius;
                if ((1 - z * z) * factor * factor < least) continue;
                points.push([
                    factor * (width * way[0] + height * pole[0]),
                    factor * (width * way[1] + height * pole[1]),
                ]);
            }
        }
        const hull = findHull(points);
        for (const [i, [ax, ay]] of hull.entries()) {
            const [bx, by] = hull[(i + 1) % hull.length];
            const from = Math.atan2(ay, ax), span = Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
            const perStep = 2 * Math.PI / outlineSteps;
            for (let step = Math.ceil(from / perStep - 1e-6); step * perStep <= from + span + 1e-6; step++) {
                const across = Math.cos(step * perStep) * (by - ay) - Math.sin(step * perStep) * (bx - ax);
                this.#outline[(step + outlineSteps) % outlineSteps] = (ax * by - ay * bx) / across;
            }
        }
        this.#outline[outlineSteps] = this.#outline[0];
    }

    /**
     * What is seen at a place. From the round sphere it goes on to the plane of the facet below, and from there to
     * the next, until it stays on one: the shape is convex, so that is the one.
     * @param {number[]} place
     */
    #cast([x, y]) {
        const { isPerspective, outlineRadius } = this.#scene;
        const origin = isPerspective ? [0, 0, eyeDistance] : [x, y, eyeDistance];
        const way = isPerspective ? [x * outlineRadius, y * outlineRadius, -eyeDistance] : [0, 0, -1];
        const a = dot(way, way), b = dot(origin, way);
        let point = add(origin, way, (-b - Math.sqrt(Math.max(b * b - a * (dot(origin, origin) - 1), 0))) / a);
        let normal = point, corner = -1;
        const { segments, rings } = this.cut, frame = this.#frame;
        for (let round = 0; round < 4 && segments > 0; round++) {
            const along = dot(frame[0], point), across = dot(frame[1], point), height = dot(frame[2], point);
            const segment = Math.floor((Math.atan2(across, along) / (2 * Math.PI) + 1) * segments) % segments;
            const ring = Math.min(
                Math.floor((Math.acos(Math.min(Math.max(height, -1), 1)) / Math.PI) * rings),
                rings - 1,
            );
            const next = ring * (segments + 1) + segment;
            if (next === corner) break;
            const first = this.#locate(corner = next), below = next + segments + 1;
            normal = cross(
                add(this.#locate(below + 1), first, -1),
                add(this.#locate(below), this.#locate(next + 1), -1),
            );
            if (dot(normal, first) < 0) normal = scale(normal, -1);
            if (dot(normal, way) > -1e-9) break;
            point = add(origin, way, (dot(normal, first) - dot(normal, origin)) / dot(normal, way));
        }
        return { point, normal, corner };
    }

    /**
     * The vertices of the triangle that a point lies in, each with its weight.
     * @param {number[]} point
     * @param {number} corner The first vertex of its facet, which is a trapezium.
     * @param {number} diagonal
     */
    #weighCorners(point, corner, diagonal) {
        const below = corner + this.cut.segments + 1;
        // The diagonal runs from a to d.
        const [a, b, c, d] = diagonal ? [corner + 1, corner, below + 1, below] : [corner, corner + 1, below, below + 1];
        const [pa, pb, pc, pd] = [a, b, c, d].map(vertex => this.#locate(vertex));
        const pole = this.#frame[2];
        /** @param {number} share */
        const clamp = share => Math.min(Math.max(share || 0, 0), 1);
        const down = clamp((dot(point, pole) - dot(pa, pole)) / (dot(pc, pole) - dot(pa, pole)));
        const top = add(pb, pa, -1), bottom = add(pd, pc, -1);
        const offset = add(point, add(scale(pa, 1 - down), pd, down), -1);
        if (dot(offset, add(top, bottom)) > 0) {
            const share = Math.min(clamp(dot(offset, top) / dot(top, top)), 1 - down);
            return [[a, 1 - down - share], [b, share], [d, down]];
        }
        const share = Math.min(clamp(-dot(offset, bottom) / dot(bottom, bottom)), down);
        return [[a, 1 - down], [c, share], [d, down - share]];
    }
}
