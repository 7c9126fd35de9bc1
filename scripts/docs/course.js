// Writes the links at the foot of docs/teaching.md, from the lessons and the exercises.

import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

import { exercises } from '../../web/course/exercises.js';
import { lessons } from '../../web/teach/lessons.js';

export const page = fileURLToPath(new URL('../../docs/teaching.md', import.meta.url));
const marker = '<!-- scripts/make-docs course writes the rest, from the lessons and the exercises. -->\n';
/** Where `scripts/serve --port 8080` has the site. */
const site = 'http://127.0.0.1:8080/';

/** @param {string} text The page as it is. */
export function writeLinks(text) {
    const scenes = [
        ...lessons.flatMap(({ name, settings, steps }) =>
            steps.map(([label, , step]) => ({ name: `${name}: ${label}`, settings: { ...settings, ...step } }))),
        ...exercises.map(({ name, settings }) => ({ name: `Exercise: ${name}`, settings })),
    ];
    const links = scenes.map(({ name, settings }) => {
        const pairs = Object.entries(settings).map(([key, value]) => [key, `${value}`]);
        return `[${name}]: ${site}#${new URLSearchParams(pairs)}\n`;
    });
    return `${text.split(marker)[0]}${marker}\n${links.join('')}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await writeFile(page, writeLinks(await readFile(page, 'utf8')));
