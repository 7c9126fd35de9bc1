import { sizes } from './meshes.js';
import { settle } from './track.js';

const targets = { phong: { bunny: 0.9, large: 0.9 }, toon: { bunny: 0.65, large: 0.6 } };

async function raceFrames(track, mode, size) {
    const pages = [await track.showOurs(size), await track.showPeer(size)];
    const trials = pages.map(page => round => track.timeFrame(page, mode, round));
    for (const trial of trials) await trial(-1); // Compiles the shaders.
    const [ours, peer] = await track.alternate(trials);
    const work = `${mode === 'toon' ? 'toon frame with outline' : 'Phong frame'}, ${sizes[size].label}`;
    return [{ work, ours: ours.ms, peer: peer.ms, mostRatio: targets[mode][size] }];
}

/** From a move of the held pointer to its picture, over a few moves in a row. */
async function timeDragging(track, page) {
    const moves = 4;
    await page.mouse.move(640, 360);
    await page.mouse.down();
    const { ms } = await track.time(page, async (moves) => {
        const { meter, side } = window;
        const start = performance.now();
        for (let step = 1; step <= moves; step++) {
            const move = { bubbles: true, pointerId: 1, buttons: 1, clientX: 640 + 10 * step, clientY: 360 };
            side.canvas.dispatchEvent(new PointerEvent('pointermove', move));
            await meter.waitForDraw();
            meter.readBack();
        }
        return { ms: performance.now() - start };
    }, moves);
    await page.mouse.up();
    await settle(page);
    return { ms: ms / moves };
}

async function raceDragging(track) {
    const pages = [await track.showOurs('large'), await track.showPeer('large')];
    for (const page of pages) await track.timeFrame(page, 'phong', -1);
    const [ours, peer] = await track.alternate([
        () => timeDragging(track, pages[0]),
        round => track.timeFrame(pages[1], 'phong', round),
    ], track.fewRounds);
    return [{ work: `frame while dragging, ${sizes.large.label}`, ours: ours.ms, peer: peer.ms, mostRatio: 0.2 }];
}

export const frames = [
    ...['phong', 'toon'].flatMap(mode =>
        Object.keys(sizes).map(size => ({ name: `${mode}-${size}`, run: track => raceFrames(track, mode, size) }))),
    { name: 'drag-large', run: raceDragging },
];
