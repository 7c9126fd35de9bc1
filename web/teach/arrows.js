// A point's vectors as labelled arrows on a disc of its tangent plane, seen from wherever the caller says.

import { loop, polyline, svg } from './svg.js';
import { add, dot, normalize, scale, spanPlane } from './vectors.js';

/**
 * @import { Direction } from './equations.js'
 * @import { Vector } from './vectors.js'
 *
 * @typedef {object} Layout In CSS pixels, with y down.
 * @property {Vector} origin
 * @property {(direction: Vector) => Vector} project From a unit vector in view space to its arrow.
 * @property {Vector} size Labels stay inside this.
 * @property {number} badge The radius of a label.
 */

/** The fish's tangent frame is drawn short, so that it doesn't compete with the equation's vectors. */
const frameSymbols = 'TBN';
const frameLength = 0.62;
const discRadius = 0.42;

/**
 * A line and its head, twice: the dark copy underneath makes it stand out on any colour.
 * @param {Vector} from
 * @param {Vector} to
 * @param {number} head Its length.
 */
function drawArrow(from, to, head) {
    const span = add(to, from, -1);
    const length = Math.min(head, Math.hypot(...span) / 2);
    const along = normalize(span);
    const neck = add(to, along, -length);
    const barbs = [0.42, -0.42].map(side => add(neck, [-along[1], along[0]], side * length));
    const [shaft, tip] = [polyline([from, neck]), `${polyline([to, ...barbs])}Z`];
    return ['halo', 'ink'].map(layer =>
        svg('g', { class: layer }, svg('path', { class: 'shaft', d: shaft }), svg('path', { class: 'tip', d: tip })));
}

/**
 * The first free place about an arrow's tip, starting with straight ahead.
 * @param {Vector} tip
 * @param {Vector} ahead
 * @param {Vector[]} taken
 * @param {Layout} layout
 */
function placeLabel(tip, ahead, taken, { size, badge }) {
    const start = Math.atan2(ahead[1], ahead[0]);
    const turns = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map(step => start + step * Math.PI / 6);
    const places = [1.3, 2.3].flatMap(gap =>
        turns.map(turn => add(tip, [Math.cos(turn), Math.sin(turn)], gap * badge)));
    /** @param {Vector} place */
    const isFree = place => place.every((value, axis) => value >= badge && value <= size[axis] - badge)
        && taken.every(other => Math.hypot(...add(place, other, -1)) >= 2.1 * badge);
    return places.find(isFree) ?? places[0];
}

/**
 * @param {Direction[]} directions The normal first.
 * @param {Layout} layout
 */
export function drawArrows(directions, layout) {
    const { origin, project, badge } = layout;
    const normal = directions[0].vector;
    const [u, v] = spanPlane(normal, [1, 0, 0]);
    const disc = loop((cosine, sine) => add(origin, project(add(scale(u, cosine), v, sine)), discRadius));

    const spans = directions.map(({ symbol, vector }) =>
        scale(project(vector), frameSymbols.includes(symbol) ? frameLength : 1));
    const awayFromAll = spans.reduce((sum, span) => add(sum, span, -1), [0, 0.1]);
    const taken = [origin];
    const drawn = directions.map(({ symbol, vector }, index) => {
        // A vector that points at the eye has no length to draw.
        const isEndOn = Math.hypot(...spans[index]) < badge;
        const tip = add(origin, spans[index]);
        const [x, y] = placeLabel(tip, isEndOn ? awayFromAll : spans[index], taken, layout);
        taken.push([x, y]);
        const isFrame = frameSymbols.includes(symbol);
        const kinds = `vector-${symbol}${isFrame ? ' thin' : dot(vector, normal) < 0 ? ' under' : ''}`;
        const label = [svg('circle', { cx: x, cy: y, r: badge }), svg('text', { x, y }, symbol)];
        const head = (isFrame ? 0.8 : 1.2) * badge;
        return {
            arrow: !isEndOn && svg('g', { class: `arrow ${kinds}` }, ...drawArrow(origin, tip, head)),
            label: svg('g', { class: `badge vector-${symbol}` }, ...label),
        };
    }).reverse();
    const layers = [...drawn.map(({ arrow }) => arrow), ...drawn.map(({ label }) => label)];
    return svg('g', {}, svg('path', { class: 'disc', d: disc }), ...layers);
}
