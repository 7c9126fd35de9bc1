// Draws the pictures in docs/images with the built site, and writes docs/gallery.md round them.

import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';

import { chromium } from 'playwright-core';

import { createSiteServer } from '../../cli/server.js';
import { figures, gallery, screenshots } from './pictures.js';

/** @import { ShadeLab } from '../../web/element.js' */

const folder = 'docs/images';
const columns = 3;

const server = createSiteServer('dist').listen(0, '127.0.0.1');
await once(server, 'listening');
const site = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
});

/** @param {string} link */
async function visit(link) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 750 } });
    await page.goto(`${site}#${link}`);
    await page.locator('shade-lab:defined').waitFor();
    await page.locator('shade-lab').evaluate((/** @type {ShadeLab} */ lab) => lab.frame());
    return page;
}

/** @param {import('./pictures.js').Figure} figure */
async function exportFigure({ file, link, width = 560, height = 420 }) {
    const page = await visit(link);
    const bytes = await page.locator('shade-lab').evaluate(async (/** @type {ShadeLab} */ lab, request) => {
        const contents = await (request.isSvg ? lab.exportSvg(request) : lab.exportImage(request));
        return [...new Uint8Array(await new Response(contents).arrayBuffer())];
    }, { width, height, isSvg: file.endsWith('.svg') });
    await writeFile(`${folder}/${file}`, Uint8Array.from(bytes));
    await page.close();
}

function writePage() {
    const cells = gallery.map(({ file, caption }) => `![${caption}](images/${file})<br>${caption}`);
    const rows = [`|${' |'.repeat(columns)}`, `|${'---|'.repeat(columns)}`];
    while (cells.length > 0) rows.push(`| ${cells.splice(0, columns).join(' | ')} |`);
    return `# Gallery

<!-- scripts/make-docs writes this page from scripts/docs/pictures.js. -->

Each picture is an export, so it carries its settings: drop one on the page to get that view.

${rows.join('\n')}
`;
}

try {
    await mkdir(folder, { recursive: true });
    for (const figure of [...gallery, ...figures]) await exportFigure(figure);
    for (const { file, link, prepare } of screenshots) {
        const page = await visit(link);
        await prepare?.(page);
        await page.screenshot({ path: `${folder}/${file}` });
        await page.close();
    }
    await writeFile('docs/gallery.md', writePage());
} finally {
    await browser.close();
    server.close();
}
