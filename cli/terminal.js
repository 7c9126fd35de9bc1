// Standard error, where a line of progress gives way to whatever is said.

import { styleText } from 'node:util';

let hasProgress = false;

export function clearProgress() {
    if (hasProgress) process.stderr.write('\r\x1b[K');
    hasProgress = false;
}

/**
 * Names in files are the user's text, and must not steer the terminal.
 * @param {string} text
 */
const defuse = text => text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');

/** @param {string} text */
export function say(text) {
    clearProgress();
    console.error(`shadelab: ${defuse(text)}`);
}

/**
 * Shown only on a terminal.
 * @param {string} stage
 * @param {number} fraction
 */
export function showProgress(stage, fraction) {
    if (!process.stderr.isTTY) return;
    const line = `${`${Math.round(100 * fraction)}`.padStart(3)} %  ${defuse(stage)}`;
    process.stderr.write(`\r\x1b[K${styleText('dim', line.slice(0, process.stderr.columns - 1))}`);
    hasProgress = true;
}
