import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';

import { launchChromium } from './chromium.js';
import { instrument } from './instruments.js';
import { Picture } from './picture.js';
import { startServer } from './server.js';

/** One page with a `<shade-lab>`, which its scripts know as `lab`. */
export class Lab {
    constructor(page) {
        this.page = page;
    }

    get() {
        return this.page.evaluate(() => lab.get());
    }

    set(changes) {
        return this.page.evaluate(changes => lab.set(changes), changes);
    }

    /** Every setting goes back to its default, but for these. */
    async reset(changes = {}) {
        await this.set({ ...this.defaults, ...changes });
    }

    /** `files` maps names to text or bytes. */
    open(files) {
        const encoded = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString('base64')]);
        return this.page.evaluate(files => lab.open(files.map(([name, base64]) =>
            new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], name))), encoded);
    }

    /** An export, as a Picture. */
    async picture(width = 200, height = width, options = {}) {
        return Picture.fromDataUrl(await this.page.evaluate(async (options) => {
            const reader = new FileReader();
            reader.readAsDataURL(await lab.exportImage(options));
            return new Promise(resolve => reader.onload = () => resolve(reader.result));
        }, { width, height, ...options }));
    }

    /** Chromium may scroll for no input until it has painted the page. A screenshot waits for that. */
    async painted() {
        await this.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    }

    /** From now on the GPU seems to take this long over any work, however long it does take. */
    paceGpu(ms) {
        return this.page.evaluate((ms) => {
            const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
            const { fenceSync } = WebGL2RenderingContext.prototype;
            gl.fenceSync = (...parameters) => Object.assign(fenceSync.apply(gl, parameters), { due: Date.now() + ms });
            gl.getSyncParameter = fence => Date.now() < fence.due ? gl.UNSIGNALED : gl.SIGNALED;
        }, ms);
    }

    /** What the canvas shows once pending frames are drawn, without asking for one. */
    async screen() {
        return Picture.fromDataUrl(await this.page.evaluate(async () => {
            for (let quiet = 0; quiet < 3; quiet++) await new Promise(requestAnimationFrame);
            return lab.shadowRoot.querySelector('canvas').toDataURL();
        }));
    }
}

/**
 * Gives a test file one browser and one server. A test fails if a page throws, or WebGL or a policy complains.
 * Pages stay open until the file ends, or until `page.close()`.
 */
export function useBrowser({ isInstrumented = false, ...serverOptions } = {}) {
    const problems = [];
    const session = {
        problems,

        /** `options` are Playwright's, for a browser context. */
        async newPage(options = {}) {
            const page = await session.browser.newPage({ viewport: { width: 800, height: 500 }, ...options });
            page.on('pageerror', error => problems.push(error.stack));
            page.on('console', (message) => {
                if (/GL_INVALID|WebGL: INVALID|ERROR: \d|Assertion|Content Security Policy/.test(message.text())) problems.push(message.text());
            });
            await page.addInitScript(() => Object.defineProperty(window, 'lab', {
                get: () => document.querySelector('shade-lab'),
                configurable: true,
            }));
            if (isInstrumented) await page.addInitScript(instrument);
            return page;
        },

        /** The site's own page, with its controls. */
        openSite(fragment = '', options = {}) {
            return visit(`${session.server.site}#${fragment}`, options);
        },

        /** A page of this markup, which has the site's script. */
        openPage(body, options = {}) {
            return visit(session.servePage(body), options);
        },

        servePage(body) {
            const name = `/page${session.server.files.size}.html`;
            session.server.files.set(name, `<!doctype html><html lang="en"><title>Test</title>
                <link rel="icon" href="data:,">
                <script type="module" src="site/shadelab.js"></script><body style="margin: 0">${body}`);
            return session.server.origin + name;
        },

        /** The picture alone. Small, since WebGL runs in software. */
        async openBare(settings = 'model=cube&mode=phong', { width = 120, height = width, ...options } = {}) {
            const style = `width: ${width}px; height: ${height}px`;
            const markup = `<shade-lab settings="${settings}" style="${style}"></shade-lab>`;
            const bare = await session.openPage(markup, options);
            bare.defaults = await bare.page.evaluate(async () => {
                const plain = document.createElement('shade-lab');
                await plain.set({});
                return plain.get();
            });
            return bare;
        },
    };

    async function visit(url, options) {
        const page = await session.newPage(options);
        await page.goto(url);
        await page.evaluate(() => customElements.whenDefined('shade-lab').then(() => lab.ready));
        return new Lab(page);
    }

    let starting;
    /** Node 20 runs a file's `before` hooks side by side, so a test file's own must await this first. */
    session.start = () => starting ??= (async () => {
        [session.browser, session.server] = await Promise.all([launchChromium(), startServer(serverOptions)]);
    })();
    before(session.start);
    afterEach(() => assert.deepEqual(problems.splice(0), []));
    after(async () => {
        await session.browser?.close();
        session.server?.close();
    });
    return session;
}
