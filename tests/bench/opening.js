import { makeBunny } from './meshes.js';
import { units } from './table.js';

/** A trial that opens `file` in a fresh page. */
const openIn = (track, openPage, file, options) => async () => {
    const page = await openPage();
    const figures = await track.timeOpening(page, file, options);
    await page.close();
    return figures;
};

async function raceObj(track) {
    const file = await makeBunny(2);
    const [ours, peer, lined] = await track.alternate([
        openIn(track, () => track.openOurs('mode=phong'), file, { waitsForFull: true }),
        openIn(track, () => track.openPeer(), file),
        openIn(track, () => track.openOurs('mode=gooch'), file, { waitsForFull: true }),
    ], track.fewRounds);
    const stall = Math.max(ours.stall, lined.stall);
    return [
        { work: `${units.mb(ours.bytes)} OBJ to first picture, Phong`, ours: ours.ms, peer: peer.ms, mostRatio: 0.1 },
        { work: 'the same in Gooch with lines', ours: lined.ms, peer: peer.ms, mostRatio: 1 / 3 },
        { work: 'the same in Phong, until the full mesh is shown', ours: ours.fullMs, peer: peer.ms, mostRatio: 0.3 },
        { work: 'longest main-thread stall until then', ours: stall, peer: peer.stall, most: 100 },
    ];
}

async function raceFormat(track, format) {
    const file = await makeBunny(2, format);
    const pages = [() => track.openOurs('mode=phong'), () => track.openPeer()];
    const [ours, peer] = await track.alternate(pages.map(openPage => openIn(track, openPage, file)), track.fewRounds);
    const work = `${units.mb(ours.bytes)} binary ${format.toUpperCase()} to first picture`;
    return [{ work, ours: ours.ms, peer: peer.ms, mostRatio: 1 }];
}

/** Once, in the default mode, whose lines need the most memory. */
async function weighOpening(track, levels, format, side) {
    const file = await makeBunny(levels, format, side);
    const trial = openIn(track, () => track.openOurs('mode=gooch'), file, { waitsForFull: true });
    const { ms, fullMs, stall, bytes, triangles, workerBytes } = await trial();
    const name = `${units.mb(bytes)} ${format.toUpperCase()}`;
    return [
        { work: `${name} of ${units.count(triangles)} triangles to first picture, with lines`, ours: ms },
        { work: `the same until the full mesh is shown (longest stall ${units.ms(stall)})`, ours: fullMs },
        { work: `the worker's peak memory for it`, ours: workerBytes, most: 64e6 + 5 * bytes, unit: units.mb },
    ];
}

export const opening = [
    { name: 'open-obj', run: raceObj },
    ...['stl', 'ply', 'glb'].map(format => ({ name: `open-${format}`, run: track => raceFormat(track, format) })),
];

export const scaling = [
    ['70k', 0, 'obj'],
    ['280k', 1, 'obj'],
    ['1.1m', 2, 'obj'],
    ['4.5m', 3, 'obj'],
    ['10m', 2, 'stl', 3],
].map(([size, ...file]) => ({ name: `scale-${size}`, isLong: true, run: track => weighOpening(track, ...file) }));
