// Lines, parts and shadows while the view moves, and drawings that are hard on a line finder.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { writePulley } from '../../scripts/docs/pulley.js';
import { root } from '../browser/support/server.js';
import { writeBoxObj } from '../node/support/models.js';
import { makeBunny } from './meshes.js';
import { units } from './table.js';
import { settle } from './track.js';

export function save(name, text) {
    const file = path.join(root, 'build/bench', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
}

const repeat = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join('');
const hardShapes = {
    layers: n => repeat(n, i => writeBoxObj([1, 0.5 / n, 1], [0, i / n, 0])),
    sieve: (n, w = 0.3 / n) =>
        repeat(n, i => writeBoxObj([w, 1, w], [i / n, 0, 0]) + writeBoxObj([1, w, w], [0, i / n, 2 * w])),
    lattice: (n, w = 0.15 / n) =>
        repeat(3 * n * n, (i) => {
            const turn = values => values.map((_, axis) => values[(axis + i) % 3]);
            return writeBoxObj(turn([w, w, 1 + w]), turn([(Math.floor(i / 3) % n) / n, Math.floor(i / 3 / n) / n, -w]));
        }),
};

async function show(track, file) {
    await track.closePages();
    const page = await track.openOurs('mode=phong');
    await page.setInputFiles('body > input', file);
    const { triangles } = await page.evaluate(() => window.side.open(document.querySelector('body > input').files[0]));
    await settle(page);
    return { page, triangles };
}

/** With draws stubbed out, what is left is the CPU's share. `key` is given `prefix` and a new number each frame. */
function countFrames(page, settings, [key, prefix] = ['camera.yaw']) {
    return page.evaluate(
        async ([settings, key, prefix]) => {
            const {
                    meter,
                    side: { element, canvas },
                } = window,
                gl = canvas.getContext('webgl2');
            const change = step => element.set({ [key]: prefix ? `${prefix}${step / 100}` : step / 200 });
            await element.set(settings);
            await change(1);
            await element.frame();
            for (const name of ['drawElements', 'drawArrays', 'blitFramebuffer', 'clearBufferfv', 'clearBufferfi'])
                gl[name] = () => {};
            const [start, uploads] = [performance.now(), meter.uploads];
            for (let step = 0; step < 120; step++)
                await change(step + 2).then(() => new Promise(requestAnimationFrame));
            return { rate: 120_000 / (performance.now() - start), uploads: meter.uploads - uploads };
        },
        [settings, key, prefix],
    );
}

async function raceTurning(track, file) {
    const { page, triangles } = await show(track, file);
    const phong = await countFrames(page, { mode: 'phong' });
    const dashed = await countFrames(page, { 'mode': 'gooch', 'lines.hidden': 'dashed' });
    const work = `turning with dashed lines over Phong, draws stubbed out, ${units.count(triangles)} triangles`;
    return [{ work, ours: 1000 / dashed.rate, base: 1000 / phong.rate, mostRatio: 1 / 0.9 }];
}

async function raceParts(track) {
    const { page } = await show(track, save('parts.obj', writePulley(59, 12)));
    const turning = await countFrames(page, { mode: 'phong' });
    const trials = [
        await countFrames(page, {}, ['parts.move', 'nut#2=0,0,']),
        await countFrames(page, {}, ['parts.explode']),
        await countFrames(page, { 'parts.explode': 0, 'section': 'z' }, ['section.at']),
    ];
    const slowest = Math.min(...trials.map(({ rate }) => rate));
    return [
        {
            work: '1,003 parts: slowest frame of moving one, exploding and cutting, over turning',
            ours: 1000 / slowest,
            base: 1000 / turning.rate,
            mostRatio: 1.5,
        },
        {
            work: 'uploads meanwhile',
            ours: Math.max(...trials.map(({ uploads }) => uploads)),
            most: 0,
            unit: units.count,
        },
    ];
}

async function raceShadows(track) {
    const page = await track.showOurs('bunny');
    const timeSpin = settings => async () => {
        await page.evaluate(
            settings => window.side.element.set({ ...settings, 'mode': 'physical', 'camera.spin': true }),
            settings,
        );
        return track.time(page, async () => {
            const { meter } = window;
            const next = () => meter.waitForDraw().then(meter.readBack);
            await next().then(next);
            const start = performance.now();
            for (let frame = 0; frame < 6; frame++) await next();
            return { ms: (performance.now() - start) / 6 };
        });
    };
    const [plain, shaded] = await track.alternate(
        [0, 1].map(on => timeSpin({ shadows: !!on, occlusion: on, ground: on })),
        track.fewRounds,
    );
    await track.closePages();
    return [
        {
            work: 'moving frame with shadows, occlusion and ground, over a plain one, bunny',
            ours: shaded.ms,
            base: plain.ms,
            mostRatio: 1.5,
        },
    ];
}

async function timeDrawing(track, label, text, most) {
    const { page, triangles } = await show(track, save('drawing.obj', text));
    const [{ ms, stall }] = await track.alternate(
        [
            round =>
                page.evaluate(async (round) => {
                    const {
                        meter,
                        side: { element },
                    } = window;
                    await element.set({ 'mode': 'lines', 'camera.yaw': 25 + round });
                    await meter.settle();
                    meter.watchStalls();
                    const start = performance.now();
                    await element.exportSvg({ width: 1280, height: 720 });
                    clearInterval(meter.ticker);
                    return { ms: performance.now() - start, stall: meter.stall };
                }, round),
        ],
        most > 1000 ? 1 : track.fewRounds,
    );
    return [
        {
            work: `SVG of ${label}, ${units.count(triangles)} triangles (longest stall ${units.ms(stall)})`,
            ours: ms,
            most,
        },
    ];
}

export const lines = [
    { name: 'turn-assembly', run: track => raceTurning(track, save('assembly.obj', writePulley(4))) },
    { name: 'turn-large', run: async track => raceTurning(track, await makeBunny(2)) },
    { name: 'parts', run: raceParts },
    { name: 'shadows', run: raceShadows },
    { name: 'svg-assembly', run: track => timeDrawing(track, '4 pulleys', writePulley(4), 165) },
    { name: 'svg-tenfold', isLong: true, run: track => timeDrawing(track, '40 pulleys', writePulley(40), 1650) },
    ...Object.entries({ layers: 3000, sieve: 300, lattice: 30 }).map(([shape, n]) => ({
        name: `svg-${shape}`,
        isLong: true,
        run: track => timeDrawing(track, `${shape} ${n}`, hardShapes[shape](n), 10_000),
    })),
];
