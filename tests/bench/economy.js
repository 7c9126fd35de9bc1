// What the page costs besides time.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

import { root } from '../browser/support/server.js';
import { units } from './table.js';

/** The site's own page, controls included. */
async function weighFirstPicture(track, model) {
    const page = await track.newPage();
    await page.goto(`${track.server.site}#model=${model}`, { waitUntil: 'domcontentloaded' });
    const urls = await page.evaluate(async () => {
        await customElements.whenDefined('shade-lab');
        await document.querySelector('shade-lab').ready;
        return performance.getEntriesByType('resource').map(entry => entry.name);
    });
    await page.close();
    const names = new Set(['index.html', ...urls.map(url => path.basename(url))]);
    const sizes = [...names].map((name) => {
        const bytes = readFileSync(path.join(root, 'dist', name));
        return name.endsWith('.gz') ? bytes.length : gzipSync(bytes).length;
    });
    return sizes.reduce((sum, size) => sum + size);
}

async function weighDownloads(track) {
    const rows = [];
    for (const [model, most] of [['torus', 200e3], ['bunny', 600e3]]) {
        const ours = await weighFirstPicture(track, model);
        rows.push({ work: `gzipped before the first picture, ${model}`, ours, most, unit: units.kb });
    }
    return rows;
}

function countDraws(page) {
    return page.evaluate(async () => {
        const before = window.meter.draws;
        await new Promise(resolve => setTimeout(resolve, 2000));
        return window.meter.draws - before;
    });
}

async function watchIdling(track) {
    const page = await track.openOurs('mode=gooch');
    const still = await countDraws(page);
    await page.evaluate(() => window.side.element.set({ 'camera.spin': true }));
    if (await countDraws(page) === 0) throw new Error('Draws are not being counted.');
    await page.evaluate(() => {
        document.body.style.height = '10000px';
        scrollTo(0, innerHeight + 50);
        return new Promise(resolve => setTimeout(resolve, 1000));
    });
    const hidden = await countDraws(page);
    await page.close();
    return [
        { work: 'draws in 2 s while nothing changes', ours: still, most: 0, unit: units.count },
        { work: 'draws in 2 s while spinning off screen', ours: hidden, most: 0, unit: units.count },
    ];
}

export const economy = [{ name: 'download', run: weighDownloads }, { name: 'idle', run: watchIdling }];
