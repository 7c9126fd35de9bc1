// `shadelab mark`: diagnoses students' shaders and screenshots in one browser, and writes a table.
/* global customElements, document, window */

import { once } from 'node:events';
import path from 'node:path';

import { parse } from './arguments.js';
import { Atelier } from './atelier.js';
import { writeWhole } from './commands.js';
import { readAnswer, writeTable } from './mark_files.js';
import { makeScene } from './scene.js';
import { Studio } from './studio.js';
import { say, showProgress } from './terminal.js';
import { UsageError } from './usage.js';

/**
 * @import { Page } from 'puppeteer-core'
 * @import { Diagnosis, ShadeLab } from '../web/interface.js'
 * @import { Answer, Mark } from './mark_files.js'
 * @import { Scene } from './scene.js'
 *
 * @typedef {{diagnosis: Diagnosis} | {refusal: string}} Outcome
 */

const usualSeconds = 15;

/**
 * Runs in the page. The picture is of no use, and is kept from running anyone's shader.
 * @param {Scene['values']} values
 * @returns {Promise<string>} Why the exercise can't be set up, if it can't.
 */
async function setUpPage(values) {
    await customElements.whenDefined('shade-lab');
    const lab = /** @type {ShadeLab} */ (document.querySelector('shade-lab'));
    await lab.ready;
    Object.assign(window, { defaultShader: /** @type {Scene['values']} */ (lab.get())['custom.source'] });
    lab.style.display = 'none';
    return lab.set({ ...values, paused: true, inspector: false }).then(() => '', error => error.message);
}

/**
 * Runs in the page. It rejects only if the page is of no more use.
 * @param {Answer} answer
 * @param {string} name
 * @param {string} values Of the uniforms, for a shader that brings none.
 * @returns {Promise<Outcome>}
 */
async function diagnoseInPage(answer, name, values) {
    const lab = /** @type {ShadeLab} */ (document.querySelector('shade-lab'));
    try {
        if ('picture' in answer) {
            const bytes = Uint8Array.from(atob(answer.picture), character => character.charCodeAt(0));
            return { diagnosis: await lab.diagnose(new File([bytes], name)) };
        }
        const source = answer.source || Reflect.get(window, 'defaultShader');
        await lab.set({ 'custom.source': source, 'custom.values': answer.values ?? values });
        return { diagnosis: await lab.diagnose() };
    } catch (error) {
        const { message, retryable } = /** @type {Error & {retryable?: boolean}} */ (error);
        if (retryable) throw new Error(`${message} A shader that runs too long can cause that.`, { cause: error });
        const refusal = message.replace(/^custom\.source must compile.*/, 'It does not compile.')
            .replaceAll(/ERROR: 1:(\d+):(?: '' :)?/g, 'Line $1:').replaceAll('\0', '')
            .replaceAll(/(?<!\.)\nLine/g, '.\nLine');
        return { refusal };
    }
}

/**
 * An endless loop holds the process that draws, so that closing its page isn't enough.
 * @param {Page} page
 */
async function endBrowser(page) {
    const browser = page.browser();
    const child = browser.process();
    if (!child?.pid || child.exitCode !== null || child.signalCode) return;
    const ended = once(child, 'exit');
    try {
        // Puppeteer makes it the leader of a group, but for on Windows.
        process.kill(-child.pid, 'SIGKILL');
    } catch {
        child.kill('SIGKILL');
    }
    await ended;
    await browser.disconnect();
}

/** A failure that no student is to blame for, and that would befall them all. */
class SetUpError extends Error {}

class Marker {
    #studio;
    #values;
    #seconds;
    /** @type {Page | undefined} The one that has the exercise. */
    #prepared;

    /**
     * @param {Studio} studio
     * @param {Scene['values']} values
     * @param {number} seconds That each file may take.
     */
    constructor(studio, values, seconds) {
        this.#studio = studio;
        this.#values = values;
        this.#seconds = seconds;
    }

    /**
     * @param {string} file
     * @returns {Promise<Mark>}
     */
    async mark(file) {
        /** @type {Outcome} */
        const outcome = await readAnswer(file).then(answer => this.#diagnose(answer, path.basename(file)))
            .catch(error => (error instanceof SetUpError ? Promise.reject(error) : { refusal: error.message }));
        if ('refusal' in outcome) return { file, matches: false, mistakes: [], message: outcome.refusal.trim() };
        const { matches, share, mistakes } = outcome.diagnosis;
        const message = mistakes.map(({ text }) => text).join(' ')
            || (matches ? 'Matches.' : 'Differs, and no one or two of the known mistakes explain it.');
        return { file, matches, share, mistakes: mistakes.map(({ id }) => id), message };
    }

    /**
     * @param {Answer} answer
     * @param {string} name
     */
    async #diagnose(answer, name) {
        await this.#studio.use(async (page) => {
            const problem = page !== this.#prepared && await page.evaluate(setUpPage, this.#values);
            if (problem) throw new Error(problem);
            this.#prepared = page;
        }).catch(error => Promise.reject(new SetUpError(error.message, { cause: error })));

        return this.#studio.use(async (page) => {
            /** @type {NodeJS.Timeout | undefined} */
            let timer;
            /** @type {Promise<never>} */
            const limit = new Promise((_, reject) => timer = setTimeout(() => reject(
                new Error(`It ran too long, over ${this.#seconds} s: look for a loop that doesn't end.`),
            ), 1000 * this.#seconds));
            try {
                return await Promise.race([
                    page.evaluate(diagnoseInPage, answer, name, `${this.#values['custom.values']}`),
                    limit,
                ]);
            } catch (error) {
                // After a lost context, too, a browser may refuse the page another.
                await endBrowser(page);
                throw error;
            } finally {
                clearTimeout(timer);
            }
        });
    }
}

/** @param {string[]} args */
function readArguments(args) {
    const { values, positionals: files } = parse(args, {
        output: { type: 'string', short: 'o' },
        like: { type: 'string' },
        timeout: { type: 'string' },
    });
    const { like, output } = values;
    const seconds = Number(values.timeout ?? usualSeconds);
    if (like === undefined) throw new UsageError('name the exercise, with --like LINK or --like FIGURE.');
    if (files.length === 0) throw new UsageError('name the files to mark.');
    if (!output) throw new UsageError('name the table to write, with -o.');
    if (!(seconds > 0 && seconds <= 3600))
        throw new UsageError(`--timeout takes seconds, up to 3600, not "${values.timeout}".`);
    // A second run on `*` meets the first one's table.
    const isTable = (/** @type {string} */ file) => path.resolve(file) === path.resolve(output);
    if (!/\.csv$/i.test(output) && files.some(isTable)) throw new UsageError(`${output} is one of the files to mark.`);
    return { like, files: files.filter(file => !isTable(file)), output, seconds };
}

/** @param {string[]} args */
export async function mark(args) {
    const { like, files, output, seconds } = readArguments(args);
    const atelier = new Atelier();
    const studio = new Studio(atelier.workshop);
    try {
        const { values } = await atelier.workshop.use('The settings', loader => makeScene(loader, { like }, say));
        const isShaded = (/** @type {unknown} */ mode) => ['phong', 'gooch', 'toon', 'physical'].includes(`${mode}`);
        if (!values['exercise.reference'] && !isShaded(values.mode) && !isShaded(values.compare))
            throw new UsageError(
                '--like has nothing to match: it needs a shaded mode or compare, or exercise.reference.',
            );
        // The starting shader is no part of the marking, and need not even compile.
        delete values['custom.source'];
        const marker = new Marker(studio, values, seconds);
        const marks = [];
        for (const file of files) {
            showProgress(`${marks.length} of ${files.length} marked`, marks.length / files.length);
            marks.push(await marker.mark(file));
        }
        await writeWhole(output, Buffer.from(writeTable(marks)));
        const unjudged = marks.filter(({ share }) => share === undefined).length;
        if (unjudged > 0) say(`${unjudged} of ${marks.length} could not be judged: their rows in ${output} say why.`);
    } finally {
        await Promise.all([studio.close(), atelier.close()]);
    }
}
