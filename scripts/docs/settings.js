// Writes docs/settings.md from the built viewer's settings table. With --check it only compares.

import { readFile, writeFile } from 'node:fs/promises';

import { readTable } from '../site/modules.js';

/** @import { Row } from '../../web/bridge/shapes/settings.js' */

const page = 'docs/settings.md';

const introduction = `# Settings

<!-- scripts/make-docs writes this page from src/core/settings_table.h. -->

The same keys serve links (\`#mode=toon&model=teapot\`), the element's \`settings\` attribute, \`get\` and \`set\`,
and the \`name\` of each control. Widths (px) are pixels of a picture whose shorter side is 800, and scale
with the picture. [Equations](equations.md) shows where each number goes.
`;

/** @param {Row} row */
function writeRow(row) {
    const isLong = row.type === 'profile' || row.type === 'shader';
    const values = row.type === 'choice' ? row.choices.map(choice => `\`${choice.value}\``).join(' ') : row.allowed;
    const cells = [`\`${row.key}\``, values, isLong ? 'built in' : `\`${row.default}\` ${row.unit}`.trim(), row.help];
    return `| ${cells.map(cell => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
}

const rows = await readTable();
const sections = [...new Set(rows.map(row => row.group))].map(group =>
    `\n## ${group}\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n`
    + rows.filter(row => row.group === group).map(writeRow).join(''));
const text = introduction + sections.join('');

if (!process.argv.includes('--check')) {
    await writeFile(page, text);
} else if (text !== await readFile(page, 'utf8')) {
    console.error(`${page} differs from the settings table. Run scripts/make-docs settings.`);
    process.exitCode = 1;
}
