// What `shadelab mark` reads and writes: students' files, and the table of marks.

import { readFile, stat } from 'node:fs/promises';

import { describeCause } from './disk.js';

/**
 * @typedef {{source: string, values?: string} | {picture: string}} Answer A shader, or an image file in base64.
 * @typedef {{file: string, matches: boolean, share?: number, mistakes: string[], message: string}} Mark
 */

const mostBytes = { text: 1 << 20, picture: 64 << 20 };

/** @param {Buffer} bytes */
const isPicture = bytes => ['89504e47', 'ffd8ff'].some(start => bytes.toString('hex', 0, 4).startsWith(start));

/**
 * Windows' editors may write UTF-16, and any of them a byte order mark.
 * @param {Buffer} bytes
 */
function decodeText(bytes) {
    return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8').decode(
        bytes,
    );
}

/**
 * @param {string} text It has a link, or a link's fragment, perhaps among other words.
 * @returns {Answer}
 */
function readLink(text) {
    const link = text.split(/[\s<>"]+/).find(word => /(^|[#&])custom\.source=/.test(word))
        // A link leaves out what is at its default, and the default shader is Phong's.
        ?? text.split(/[\s<>"]+/).find(word => /(^|[#&])(mode|compare)=custom(&|$)/.test(word));
    if (!link) throw new Error('It holds no link with a shader, and is no .glsl, .frag, PNG or JPEG file.');
    const pairs = new URLSearchParams(link.replace(/^[^#]*#/, ''));
    return { source: pairs.get('custom.source') ?? '', values: pairs.get('custom.values') ?? '' };
}

/**
 * @param {string} file
 * @returns {Promise<Answer>} A link's `source` is empty for the default shader.
 */
export async function readAnswer(file) {
    const refuse = (/** @type {unknown} */ error) =>
        Promise.reject(new Error(`It can't be read: ${describeCause(error)}.`));
    const facts = await stat(file).catch(refuse);
    if (!facts.isFile()) throw new Error('It can\'t be read: it is no ordinary file.');
    const bytes = facts.size <= mostBytes.picture ? await readFile(file).catch(refuse) : null;
    if (bytes && (isPicture(bytes) || /\.(png|jpe?g)$/i.test(file))) return { picture: bytes.toString('base64') };
    if (!bytes || bytes.length > mostBytes.text)
        throw new Error('It is too large: the limits are 1 MB of text, and 64 MB for a picture.');
    const text = decodeText(bytes);
    if (!text.trim()) throw new Error('It is empty.');
    return /\.(glsl|frag)$/i.test(file) ? { source: text } : readLink(text);
}

/**
 * RFC 4180, on one line. A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
 * @param {string} text
 */
function writeCell(text) {
    const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').replace(/^(?=\s*[=+\-@])/, '\'');
    return /[",;]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

/** @param {Mark[]} marks */
export function writeTable(marks) {
    const rows = marks.map(({ file, matches, share, mistakes, message }) =>
        [file, `${matches}`, share === undefined ? '' : `${Number(share.toFixed(4))}`, mistakes.join(' '), message]);
    return [['file', 'matches', 'share', 'mistakes', 'message'], ...rows]
        .map(row => `${row.map(writeCell).join()}\n`)
        .join('');
}
