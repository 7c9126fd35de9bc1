// `shadelab render` and `shadelab info`.

import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';

import { parse, readRenderArguments } from './arguments.js';
import { Atelier, needsBrowser } from './atelier.js';
import { describeCause } from './disk.js';
import { makeScene } from './scene.js';
import { clearProgress, say, showProgress } from './terminal.js';
import { usage, UsageError } from './usage.js';

/**
 * Writes beside the file and then takes its place, so that a failure leaves an earlier file whole.
 * @param {string} file
 * @param {Uint8Array} bytes
 */
export async function writeWhole(file, bytes) {
    const partial = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.partial`);
    try {
        await mkdir(path.dirname(file), { recursive: true });
        await writeFile(partial, bytes);
        await rename(partial, file);
    } catch (error) {
        await rm(partial, { force: true }).catch(() => {});
        throw new Error(`can't write ${file}: ${describeCause(error)}.`, { cause: error });
    }
}

/**
 * @param {() => Promise<unknown>} step
 * @param {(text: string) => void} [tell]
 * @returns {Promise<number>} The exit status.
 */
async function attempt(step, tell = say) {
    try {
        return Number(await step() ?? 0);
    } catch (error) {
        tell(/** @type {Error} */ (error).message);
        if (error instanceof UsageError) console.error('Try "shadelab --help".');
        return error instanceof UsageError ? 2 : 1;
    }
}

/**
 * Lines are written whether or not there is a browser for the shaded pictures.
 * @param {import('./arguments.js').Task} task
 * @param {import('./scene.js').Scene} scene
 * @param {(formats: import('./figure.js').Format[]) => Promise<import('./figure.js').Drawn>} draw
 * @returns {Promise<number>} The exit status.
 */
async function carryOut({ outputs }, scene, draw) {
    const told = new Set();
    const tell = (/** @type {string} */ text) => void (told.size < told.add(text).size && say(text));
    let status = 0;
    for (const isShaded of [false, true]) {
        const own = outputs.filter(({ format }) => needsBrowser(scene, format) === isShaded);
        if (own.length === 0) continue;
        status = Math.max(status, await attempt(async () => {
            const { files, warnings } = await draw(own.map(({ format }) => format));
            warnings.forEach(tell);
            const written = own.map(({ file }, index) => attempt(() => writeWhole(file, files[index]), tell));
            return Math.max(...await Promise.all(written));
        }, tell));
    }
    return status;
}

/** @param {string[]} args */
async function render(args) {
    const { tasks, options } = await readRenderArguments(args);
    const isBatch = tasks.length > 1;
    const atelier = new Atelier(isBatch ? undefined : showProgress);
    let [status, done] = [0, 0];
    try {
        const scene = await atelier.workshop.use('The settings', loader => makeScene(loader, options, say));
        const waiting = tasks.values();
        const work = async (/** @type {number} */ thread) => {
            for (const task of waiting) {
                const outcome = await carryOut(task, scene, formats =>
                    atelier.draw(task.models, scene, formats, isBatch ? thread : undefined));
                status = Math.max(status, outcome);
                showProgress(`${++done} of ${tasks.length} done`, done / tasks.length);
            }
        };
        await Promise.all(Array.from({ length: Math.min(availableParallelism(), tasks.length) }, (_, n) => work(n)));
        return status;
    } finally {
        await atelier.close();
    }
}

/** @param {string[]} args */
async function info(args) {
    const models = parse(args, {}).positionals;
    if (models.length === 0) throw new UsageError('name a model to describe.');
    const { workshop } = new Atelier(showProgress);
    let status = 0;
    for (const model of models) {
        status = Math.max(status, await attempt(async () => {
            const facts = await workshop.describe(model);
            for (const warning of facts.warnings) say(warning);
            clearProgress();
            console.log(JSON.stringify(facts));
        }));
    }
    return status;
}

/** @param {string[]} args */
const mark = async args => (await import('./mark.js')).mark(args);

/**
 * @param {'render' | 'info' | 'mark'} command
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export function run(command, args) {
    // By exiting, so that the browser is ended too.
    process.once('SIGTERM', () => process.exit(143));
    const wantsHelp = args.includes('--help') || args.includes('-h');
    const step = async () => (wantsHelp ? console.log(usage) : { render, info, mark }[command](args));
    return attempt(step).finally(clearProgress);
}
