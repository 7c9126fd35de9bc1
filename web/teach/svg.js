/**
 * Makes an SVG element. As with `h`, strings become text and absent children are skipped.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string | false)} children
 */
export function svg(tag, attributes = {}, ...children) {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
    return element;
}

/**
 * Path data for straight lines through the points.
 * @param {number[][]} points
 */
export function polyline(points) {
    return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/**
 * Path data for a closed curve.
 * @param {(cosine: number, sine: number) => number[]} locate Where the curve is at an angle.
 */
export function loop(locate) {
    const steps = 64;
    const angles = Array.from({ length: steps }, (_, step) => 2 * Math.PI * step / steps);
    return `${polyline(angles.map(angle => locate(Math.cos(angle), Math.sin(angle))))}Z`;
}
