// The names of the side files that a model mentions. The page does the real reading: these only have to
// cover what it will ask for.

import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';

import { decodeUri } from '../web/loader/paths.js';

/** @typedef {string[]} Reference The ways to read one mention, likeliest first. */

/** The page refuses more. */
const mostBytes = 500 << 20;
/** Room for every option that MTL has. */
const mostWords = 64;

/** @param {Buffer} bytes */
function decode(bytes) {
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    return new TextDecoder(encoding).decode(bytes);
}

/** @param {string} name */
const unquote = name => name.trim().replace(/^(["'])(.*)\1$/, '$2');

/**
 * What follows each such keyword, with continued lines joined and comments dropped.
 * @param {string} text
 * @param {string} keyword A pattern.
 */
function findStatements(text, keyword) {
    const pattern = new RegExp(String.raw`^[^\S\r\n]*(?:${keyword})[^\S\r\n]((?:.*\\[ \t]*(?:\r\n?|\n))*.*)`, 'gim');
    return [...text.matchAll(pattern)]
        .map(([, rest]) => rest.replace(/\\[ \t]*[\r\n]+\s*/g, ' ').replace(/\s#.*/, '').trim());
}

/**
 * @param {string} json
 * @returns {Reference[]}
 */
function listUris(json) {
    // A pattern, not a parse: the page is more forgiving than JSON.parse, and reports what it can't read.
    return [...json.matchAll(/"uri"\s*:\s*("(?!data:)(?:[^"\\]|\\.){1,4096}")/g)].flatMap(([, quoted]) => {
        try {
            const uri = JSON.parse(quoted);
            return /^https?:\/\//i.test(uri) ? [] : [[decodeUri(uri), uri]];
        } catch {
            return [];
        }
    });
}

/**
 * A glTF's buffers and images, or an OBJ's material libraries.
 * @param {string} file
 * @returns {Promise<{libraries: Reference[], others: Reference[]}>}
 */
export async function readModelReferences(file) {
    /** @type {Buffer} */
    let bytes = await readFile(file);
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) bytes = gunzipSync(bytes, { maxOutputLength: mostBytes });
    // A GLB's first chunk is its JSON: glTF 2.0, section 4.4.
    const isGlb = bytes.toString('latin1', 0, 4) === 'glTF';
    const text = decode(isGlb ? bytes.subarray(20, 20 + bytes.readUInt32LE(12)) : bytes);
    if (/^\s*\{/.test(text)) return { libraries: [], others: listUris(text) };
    // A space may part two names or be in one, so names are taken to end at ".mtl".
    const names = findStatements(text, 'mtllib').flatMap(rest => rest.split(/(?<=\.mtl"?)\s+/i));
    return { libraries: [...new Set(names)].map(name => [unquote(name)]), others: [] };
}

/**
 * A material library's textures.
 * @param {string} file
 * @returns {Promise<Reference[]>}
 */
export async function readLibraryReferences(file) {
    const statements = findStatements(decode(await readFile(file)), String.raw`map_\w+|bump|norm|disp|decal|refl`);
    // Options come first and a name may hold spaces, so after an option it could start at any word.
    return [...new Set(statements)].map((rest) => {
        const words = rest.startsWith('-') ? [...rest.matchAll(/\S+/g)].slice(0, mostWords) : [{ index: 0 }];
        return words.map(({ index }) => unquote(rest.slice(index)));
    });
}
