// Draws the pictures in docs/images and assets/looks with the command, and writes docs/gallery.md round them.
//   node scripts/docs/gallery.js [the pictures' names]

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { chromium } from 'playwright-core';

import { createSiteServer } from '../../cli/server.js';
import { gallery, screenshots, thumbnails } from './pictures.js';
import { writePulley } from './pulley.js';

/** @import { ShadeLab } from '../../web/element.js' */

const [folder, models] = ['docs/images', 'build/gallery'];
const columns = 3;
const names = process.argv.slice(2);

/** @param {string} file */
const isWanted = file => names.length === 0 || names.some(name => file.includes(name));

/**
 * @param {string} file
 * @param {string} command
 */
function render(file, command) {
    if (!isWanted(file)) return;
    mkdirSync(path.dirname(file), { recursive: true });
    const args = [path.resolve('cli/shadelab.js'), 'render', ...command.split(' '), '-o', path.resolve(file)];
    execFileSync(process.execPath, args, { cwd: models, stdio: 'inherit' });
}

/** @param {(typeof screenshots)[number]} screenshot */
async function shoot({ file, link }) {
    const server = createSiteServer('dist').listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
    });
    try {
        const page = await browser.newPage({ viewport: { width: 1200, height: 750 } });
        await page.goto(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/#${link}`);
        await page.locator('shade-lab:defined').waitFor();
        await page.locator('shade-lab').evaluate((/** @type {ShadeLab} */ lab) => lab.frame());
        await page.waitForLoadState('networkidle');
        await page.screenshot({ path: `${folder}/${file}` });
    } finally {
        await browser.close();
        server.close();
    }
}

function writePage() {
    const cells = gallery.map(({ file, caption }) => `![${caption}](images/${file})<br>${caption}`);
    const rows = [`|${' |'.repeat(columns)}`, `|${'---|'.repeat(columns)}`];
    while (cells.length > 0) rows.push(`| ${cells.splice(0, columns).join(' | ')} |`);
    return `# Gallery

<!-- scripts/make-docs writes this page from scripts/docs/pictures.js. -->

Each picture was made by one [command](command.md), listed in \`scripts/docs/pictures.js\`, and carries its settings:
drop one on the page to get that view.

${rows.join('\n')}
`;
}

mkdirSync(models, { recursive: true });
writeFileSync(`${models}/pulley.obj`, writePulley());
for (const { file, command } of gallery) render(`${folder}/${file}`, command);
for (const [look, command] of Object.entries(thumbnails))
    render(`assets/looks/${look}.png`, `${command} --look ${look} --size 96x96 --fit`);
for (const screenshot of screenshots) if (isWanted(screenshot.file)) await shoot(screenshot);
writeFileSync('docs/gallery.md', writePage());
