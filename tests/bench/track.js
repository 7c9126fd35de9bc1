import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';

import { launchChromium } from '../browser/support/chromium.js';
import { startServer } from '../browser/support/server.js';
import { installMeter, installSide } from './instruments.js';
import { makeBunny, sizes } from './meshes.js';
import { median } from './table.js';

const viewport = { width: 1280, height: 720 };

/** One browser and one server, for both sides of every race. */
export class Track {
    #shown = new Map();

    static async start({ rounds, usesCpuTime }) {
        const entry = fileURLToPath(new URL('peer.js', import.meta.url));
        const [peer] = buildSync({ entryPoints: [entry], bundle: true, format: 'esm', write: false }).outputFiles;
        const server = await startServer({ files: new Map([['/peer.js', peer.text]]) });
        const browser = await launchChromium();
        const session = await browser.newBrowserCDPSession();
        return Object.assign(new Track(), { rounds, usesCpuTime, server, browser, session });
    }

    /** For trials that take seconds. */
    get fewRounds() {
        return Math.min(this.rounds, 3);
    }

    /** In a context of its own, so with nothing cached or compiled. */
    async newPage() {
        const page = await this.browser.newPage({ viewport });
        await page.addInitScript(installMeter);
        return page;
    }

    /** The element alone, filling the window. */
    async openOurs(settings) {
        const style = `width: ${viewport.width}px; height: ${viewport.height}px`;
        const element = `<shade-lab settings="model=cube&amp;${settings}" style="${style}"></shade-lab>`;
        const page = await this.#visit('site/shadelab.js', element);
        await page.evaluate(installSide);
        await settle(page);
        return page;
    }

    async openPeer() {
        const page = await this.#visit('peer.js', '<canvas></canvas>');
        // As on our side, shaders are compiled before the clock starts.
        await page.evaluate(() => window.side.open(new File(['v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n'], 'first.obj')));
        await settle(page);
        return page;
    }

    /** A page that shows the mesh of that size, and stays open for later races. */
    showOurs(size) {
        return this.#show(`ours ${size}`, () => this.openOurs('mode=phong'), size);
    }

    showPeer(size) {
        return this.#show(`peer ${size}`, () => this.openPeer(), size);
    }

    async #show(key, openPage, size) {
        if (!this.#shown.has(key)) {
            const page = await openPage();
            await this.timeOpening(page, await makeBunny(sizes[size].levels));
            await settle(page);
            this.#shown.set(key, page);
        }
        return this.#shown.get(key);
    }

    async #visit(script, body) {
        this.server.files.set('/race.html', `<!doctype html><link rel="icon" href="data:,">
            <script type="module" src="${script}"></script><body style="margin: 0">${body}<input type="file" hidden>`);
        const page = await this.newPage();
        await page.goto(`${this.server.origin}/race.html`);
        return page;
    }

    /** Runs the `trials` in turn, round after round. Each gives an object of figures; returns their medians. */
    async alternate(trials, rounds = this.rounds) {
        const results = trials.map(() => []);
        for (let round = 0; round < rounds; round++)
            for (const [index, trial] of trials.entries()) results[index].push(await trial(round));
        return results.map(runs =>
            Object.fromEntries(Object.keys(runs[0]).map(key => [key, median(runs.map(run => run[key]))])));
    }

    async listProcesses() {
        return (await this.session.send('SystemInfo.getProcessInfo')).processInfo;
    }

    /** Runs `work` in the page. It gives figures, of which `ms` becomes CPU time if that was asked for. */
    async time(page, work, argument) {
        if (!this.usesCpuTime) return page.evaluate(work, argument);
        const before = new Map((await this.listProcesses()).map(({ id, cpuTime }) => [id, cpuTime]));
        const figures = await page.evaluate(work, argument);
        const seconds = (await this.listProcesses()).map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0));
        return { ...figures, ms: 1000 * seconds.reduce((sum, part) => sum + part) };
    }

    /** From the file in hand to its first picture, and with `waitsForFull` on to the last. */
    async timeOpening(page, file, { waitsForFull = false } = {}) {
        await page.setInputFiles('body > input', file);
        const { start, ...first } = await this.time(page, async () => {
            const { meter, side } = window;
            const [chosen] = document.querySelector('body > input').files;
            meter.watchStalls();
            const { start, ms, value } = await meter.time(() => side.open(chosen));
            return { start, ms, stall: meter.stall, bytes: chosen.size, triangles: value?.triangles ?? 0 };
        });
        const rest = waitsForFull && await this.time(page, async () => {
            const { meter } = window;
            await meter.settle();
            return { end: meter.lastDraw, stall: meter.stall, workerBytes: meter.workerBytes };
        });
        await page.evaluate(() => clearInterval(window.meter.ticker));
        if (!rest) return first;
        const { end, stall, workerBytes } = rest;
        const fullMs = this.usesCpuTime ? first.ms + rest.ms : Math.max(first.ms, end - start);
        return { ...first, stall, workerBytes, fullMs };
    }

    /** One frame at full quality. Each round looks from another side. */
    async timeFrame(page, mode, round, settings = {}) {
        const figures = await this.time(page, async (frame) => {
            const { ms } = await window.meter.time(() => window.side.frame(...frame));
            return { ms };
        }, [mode, (25 + 47 * round + 360) % 360, settings]);
        // Putting the picture on screen must not be charged to the next trial.
        await page.evaluate(async () => {
            for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        });
        return figures;
    }

    async closePages() {
        this.#shown.clear();
        for (const context of this.browser.contexts()) await context.close();
    }

    async close() {
        await this.browser.close();
        this.server.close();
    }
}

export const settle = page => page.evaluate(() => window.meter.settle());
