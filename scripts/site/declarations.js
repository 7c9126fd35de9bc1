import { readFile } from 'node:fs/promises';

import { readTable } from './table.js';

/** @param {import('../../web/engine/viewer.js').Row} row */
function declare(row) {
    const choices = row.choices.map(choice => `'${choice.value}'`).join(' | ');
    return `    /** ${row.help} Takes ${row.allowed}. */\n`
        + `    '${row.key}': ${row.type === 'choice' ? choices : typeof row.default};\n`;
}

/**
 * The text of shadelab.d.ts.
 * @param {string} build The build folder.
 */
export async function writeDeclarations(build) {
    const members = (await readTable(build)).map(declare).join('');
    const text = await readFile('web/interface.d.ts', 'utf8');
    return text.replace('interface Settings {}', () => `interface Settings {\n${members}}`);
}
