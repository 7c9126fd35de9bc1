// The settings that an exported PNG or SVG carries. docs/embedding.md gives the format.

import { writeLink } from './link.js';

/** @import { Lab } from './lab.js' */

const formatVersion = 1;
export const pngKeyword = 'Shadelab';
/** Ours come first in the file, and hold a shader of 64 KB at most, percent-encoded. */
const searchedBytes = 1 << 20;

/**
 * Printable ASCII. In an SVG it is the text of `<metadata id="shadelab">`, escaped as XML.
 * @param {Lab} lab
 */
export function writeStamp(lab) {
    // A figure of the default model names it, since a stamp without a model leaves the open one in place.
    return [`version=${formatVersion}`, writeLink(lab, { model: '' })].filter(Boolean).join('&');
}

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {Promise<string>} Its settings, as a link.
 */
export async function readStamp(file, name) {
    // A PNG's text chunk is found by its type and keyword, and has its length in the four bytes before them.
    const bytes = await file.slice(0, searchedBytes).arrayBuffer();
    const text = new TextDecoder('latin1').decode(bytes);
    const marker = `tEXt${pngKeyword}\0`;
    const at = text.startsWith('PNG', 1) ? text.indexOf(marker) : -1;
    const stamp = at >= 4
        ? text.slice(at + marker.length, at + 4 + new DataView(bytes).getUint32(at - 4))
        : /<(?:\w+:)?metadata\s[^>]*id="shadelab"[^>]*>([^<]*)/.exec(text)?.[1].trim().replaceAll('&amp;', '&');

    const [, version, link = ''] = /^version=(\d+)(?:&(.*))?$/.exec(stamp ?? '') ?? [];
    if (!version) throw new Error(`${name} is an image with no Shadelab settings in it, not a model.`);
    if (Number(version) > formatVersion)
        throw new Error(`${name} holds settings in format ${version}, which needs a newer Shadelab.`);
    return link;
}
