// Lines on screen, and exports.

import { readFileSync } from 'node:fs';

import { sizes } from './meshes.js';
import { units } from './table.js';
import { settle } from './track.js';

async function raceLines(track, size) {
    const page = await track.showOurs(size);
    const trials = ['lines', 'none']
        .map(kind => round => track.timeFrame(page, 'gooch', round, { 'gooch.silhouette': kind }));
    for (const trial of trials) await trial(-1); // Finds the edges and compiles the shaders.
    const [lined, plain] = await track.alternate(trials);
    const work = `Gooch frame with lines, against ${units.ms(plain.ms)} without, ${sizes[size].label}`;
    return [{ work, ours: lined.ms, base: plain.ms, mostRatio: 1.5 }];
}

async function timeSvg(track, size, most) {
    const page = await track.showOurs(size);
    await track.timeFrame(page, 'gooch', 0, { 'gooch.silhouette': 'lines' });
    const [{ ms }] = await track.alternate([() => track.time(page, async () => {
        const start = performance.now();
        const text = await window.side.element.exportSvg({ width: 1280, height: 720 });
        if (!text.includes('<path')) throw new Error('The SVG is empty.');
        return { ms: performance.now() - start };
    })], track.fewRounds);
    return [{ work: `hidden-line SVG, ${sizes[size].label}`, ours: ms, most }];
}

/** The memory that these processes hold, leaving out mapped files. */
function sumResidentBytes(processes) {
    const fields = processes.flatMap(({ id }) =>
        [...readFileSync(`/proc/${id}/status`, 'utf8').matchAll(/^Rss(?:Anon|Shmem):\s*(\d+) kB/gm)]);
    return 1024 * fields.reduce((sum, field) => sum + Number(field[1]), 0);
}

async function weighPoster(track) {
    if (process.platform !== 'linux') throw new Error('Memory is measured only on Linux.');
    await track.closePages();
    const page = await track.openOurs('mode=gooch');
    await page.evaluate(() => window.side.element.set({ model: 'bunny' }));
    await settle(page);
    const processes = (await track.listProcesses()).filter(({ type }) => ['browser', 'renderer', 'GPU'].includes(type));
    const before = sumResidentBytes(processes);
    let peak = before;
    const sampler = setInterval(() => peak = Math.max(peak, sumResidentBytes(processes)), 50);
    const { ms } = await track.time(page, async () => {
        const start = performance.now();
        await window.side.element.exportImage({ width: 16384, height: 16384 });
        return { ms: performance.now() - start };
    }).finally(() => clearInterval(sampler));
    await page.close();
    return [
        { work: 'PNG of 16,384 × 16,384, bunny', ours: ms },
        { work: 'the memory that it adds to the browser', ours: peak - before, most: 300e6, unit: units.mb },
    ];
}

export const figures = [
    ...Object.keys(sizes).map(size => ({ name: `lines-${size}`, run: track => raceLines(track, size) })),
    { name: 'svg-bunny', run: track => timeSvg(track, 'bunny', 1000) },
    { name: 'svg-large', run: track => timeSvg(track, 'large', 10000) },
    { name: 'png', isLong: true, run: weighPoster },
];
