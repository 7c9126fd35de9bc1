export function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const whole = value => Math.round(value).toLocaleString('en-US');

export const units = {
    count: whole,
    ms: value => `${whole(value)} ms`,
    kb: bytes => `${whole(bytes / 1e3)} KB`,
    mb: bytes => `${whole(bytes / 1e6)} MB`,
    ratio: value => value.toFixed(2),
};

const join = cells => `| ${cells.join(' | ')} |`;

export function formatHeading() {
    return `${join(['work', 'Shadelab', 'three.js', 'ratio', 'target', 'result'])}\n|---|--:|--:|--:|--:|---|`;
}

/**
 * `ours` is held against `peer`, three.js's figure, or else against `base`, which `work` then describes.
 * A target is `most`, or `mostRatio`.
 */
export function formatRow({ work, ours, peer, base = peer, unit = units.ms, most, mostRatio, failure }) {
    if (failure) return join([work, '', '', '', '', `**failed**: ${failure}`]);
    const [value, limit, limitUnit] = mostRatio ? [ours / base, mostRatio, units.ratio] : [ours, most, unit];
    return join([
        work,
        unit(ours),
        peer === undefined ? '' : unit(peer),
        base === undefined ? '' : units.ratio(ours / base),
        ...limit === undefined ? ['', ''] : [`≤ ${limitUnit(limit)}`, value <= limit ? 'met' : '**missed**'],
    ]);
}
