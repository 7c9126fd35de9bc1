import { readFile } from 'node:fs/promises';

import { readTable } from './modules.js';

/** @param {import('../../web/bridge/shapes/settings.js').Row} row */
function declare(row) {
    const choices = row.choices.map(choice => `'${choice.value}'`).join(' | ');
    return `    /** ${row.help} Takes ${row.allowed}. */\n`
        + `    '${row.key}': ${row.type === 'choice' ? choices : typeof row.default};\n`;
}

/** The text of shadelab.d.ts. */
export async function writeDeclarations() {
    const members = (await readTable()).map(declare).join('');
    const text = await readFile('web/interface.d.ts', 'utf8');
    return text.replace('interface Settings {}', () => `interface Settings {\n${members}}`);
}
