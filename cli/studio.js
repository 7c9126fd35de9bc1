// Draws shaded pictures in a browser, through the element's public interface.

/* global customElements, document, FileReader -- drawInPage runs in the page. */

import { once } from 'node:events';

import { launchBrowser } from './browser.js';
import { makeDiskHost } from './disk.js';
import { findBuiltIn, opensTogether } from './figure.js';
import { createSiteServer } from './server.js';
import { importCore, site } from './site.js';

/**
 * @import { Browser, Page } from 'puppeteer-core'
 * @import { ShadeLab } from '../web/interface.js'
 * @import { Drawn, Format, Workshop } from './figure.js'
 * @import { Scene } from './scene.js'
 */

/**
 * Runs in the page.
 * @param {{builtIn?: string, paths: string[], values: Scene['values'], fit: boolean, formats: Format[]}} order
 */
async function drawInPage({ builtIn, paths, values, fit, formats }) {
    await customElements.whenDefined('shade-lab');
    const lab = /** @type {ShadeLab} */ (document.querySelector('shade-lab'));
    const files = await Promise.all(paths.map(async (path, index) => {
        const file = new File([await (await fetch(`model/${index}`)).blob()], path.replace(/.*\//, ''));
        return Object.defineProperty(file, 'webkitRelativePath', { value: path });
    }));
    await lab.set({ ...values, paused: true, inspector: false });
    const { warnings } = await lab.open(builtIn ?? files);
    const [width, height, transparent, crop] = /** @type {[number, number, boolean, boolean]} */ (
        ['width', 'height', 'transparent', 'crop'].map(name => values[`export.${name}`]));
    if (fit) await lab.fit({ width, height });
    // Nothing moves between these two lines, and the figures carry the user's own `paused`.
    lab.set({ paused: values.paused });
    const onWarning = (/** @type {string} */ text) => void warnings.push(text);
    const options = { width, height, transparent, crop, onWarning };
    const methods = /** @type {const} */ ({ png: 'exportImage', svg: 'exportSvg', pdf: 'exportPdf' });
    const made = await Promise.all(formats.map(format => lab[methods[format]](options)));
    await lab.set({ paused: true });
    const urls = await Promise.all(made.map(file => new Promise((resolve) => {
        const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
        reader.readAsDataURL(new Blob([file]));
    })));
    return { urls: /** @type {string[]} */ (urls), warnings: [...new Set(warnings)] };
}

/** One browser for a whole batch, started when it is first needed. It takes one job at a time. */
export class Studio {
    #workshop;
    /** @type {string[]} */
    #paths = [];
    #server = createSiteServer(site, { find: async name => this.#paths[Number(name)] });
    /** @type {Promise<Browser> | undefined} */
    #launching;
    /** @type {Page | undefined} */
    #page;

    /** @param {Workshop} workshop */
    constructor(workshop) {
        this.#workshop = workshop;
    }

    /**
     * @param {string[]} models
     * @param {Scene} scene
     * @param {Format[]} formats
     * @returns {Promise<Drawn>}
     */
    async draw(models, scene, formats) {
        const builtIn = await this.#workshop.use(models[0], loader => findBuiltIn(loader, models));
        const isTogether = !builtIn && opensTogether(models, scene.isTogether);
        const paths = this.#paths = builtIn ? [] : await this.#listFiles(models, isTogether);
        const values = { ...scene.values, 'model.together': isTogether };
        const order = { builtIn, paths, values, fit: scene.fit, formats };
        const { urls, warnings } = await this.use(page => page.evaluate(drawInPage, order));
        return { files: urls.map(url => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')), warnings };
    }

    /**
     * @template T
     * @param {(page: Page) => Promise<T>} job
     */
    async use(job) {
        const page = this.#page ??= await this.#openPage();
        try {
            return await job(page);
        } catch (error) {
            // It may have crashed, or lost its context.
            this.#page = undefined;
            await page.close().catch(() => {});
            throw new Error(/** @type {Error} */ (error).message.replace(/\n\s+at .*|\npptr:.*/s, ''), { cause: error });
        }
    }

    async close() {
        this.#server.close().closeAllConnections();
        await (await this.#launching?.catch(() => null))?.close();
    }

    async #openPage() {
        if (!(await this.#launching)?.connected) this.#launching = launchBrowser();
        const browser = await /** @type {Promise<Browser>} */ (this.#launching);
        if (!this.#server.listening) await once(this.#server.listen(0, '127.0.0.1'), 'listening');
        const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address());
        const page = await browser.newPage();
        await page.setViewport({ width: 16, height: 16 });
        await page.goto(`http://127.0.0.1:${port}/?picture#model=cube&mode=phong`);
        return page;
    }

    /**
     * The models' files, and the side files that they use from around them.
     * @param {string[]} models
     * @param {boolean} isTogether
     */
    async #listFiles(models, isTogether) {
        const { attemptImport, mayHaveSideFiles } = await importCore();
        const host = await makeDiskHost(models);
        const paths = host.files.map(file => file.path);
        if (!paths.some(mayHaveSideFiles)) return paths;
        const { uses } = await this.#workshop.use(host.name, (loader) => {
            loader.wasm.setSetting('model.together', `${isTogether}`);
            return attemptImport(loader, host, 0);
        });
        return [...new Set([...paths, ...uses.map(use => use.path).filter(Boolean)])];
    }
}
