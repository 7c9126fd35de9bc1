// A model among dropped files, or in a zip. Nothing here touches the network.

import { detectArchive, gunzip, listZip } from './archives.js';
import { about, LoadError } from './errors.js';
import { baseName, decodeUri, FileIndex } from './paths.js';

/**
 * @typedef {import('./module.js').Loader} Loader
 * @typedef {import('./archives.js').Entry} Entry
 * @typedef {import('./open.js').Source} Source
 */

// Best first: the formats that carry the most colour.
const MODEL_NAMES = ['glb', 'gltf', 'obj', 'ply', 'stl'].map(type => new RegExp(`\\.${type}(\\.gz)?$`, 'i'));
const SIDE_FILE = /\.(mtl|bin|png|jpe?g|bmp|tga|webp|avif|gif|rgba?|sgi|tiff?|dds|ktx2?)$/i;
// What macOS and Windows add to folders.
const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
// Model sites put the author's own zip inside theirs.
const DEEPEST_ZIP = 2;

/** @param {Entry} entry */
function rank(entry) {
    return MODEL_NAMES.findIndex(name => name.test(entry.path));
}

/**
 * Replaces each zip among `entries` with its files.
 * @param {Loader} loader
 * @param {Entry[]} entries
 */
async function unpackZips(loader, entries) {
    const checkTotal = (/** @type {string} */ what) =>
        loader.checkSize(entries.reduce((sum, entry) => sum + entry.size, 0), what);
    checkTotal(entries.length > 1 ? 'the files come to' : 'the file is');
    for (let depth = 0; depth < DEEPEST_ZIP; depth++) {
        const isAlone = depth === 0 && entries.length === 1;
        const lists = [];
        for (const entry of entries) {
            const blob = isAlone || /\.zip$/i.test(entry.path) ? entry.read() : undefined;
            const isZip = blob && await detectArchive(blob) === 'zip';
            if (isZip) loader.report('Unpacking', 0);
            lists.push(isZip ? await listZip(entry.path.replace(/[^/]*$/, ''), blob) : [entry]);
        }
        entries = lists.flat().filter(entry => !CLUTTER.test(entry.path));
        checkTotal('unpacked, it comes to');
    }
    return entries;
}

/**
 * @param {Entry[]} entries
 * @param {string[]} warnings
 */
function chooseModel(entries, warnings) {
    const [model, ...others] = entries.filter(entry => rank(entry) >= 0)
        .sort((a, b) => rank(a) - rank(b) || b.size - a.size);
    if (others.length > 0) {
        const rest = baseName(others[0].path) + (others.length > 1 ? ` and ${others.length - 1} more` : '');
        warnings.push(`opened this model alone. To see ${rest}, open that by itself.`);
    }
    if (model) return model;
    // It may have been renamed, and if not, its content will say what it is.
    const unknown = entries.filter(entry => !SIDE_FILE.test(entry.path));
    if (unknown.length === 1) return unknown[0];
    const found = entries.slice(0, 3).map(entry => baseName(entry.path)).join(', ');
    throw new LoadError(entries.length === 0
        ? 'it is empty, with no model in it.'
        : `no OBJ, STL, PLY, glTF or GLB model was found, only ${found}${entries.length > 3 ? ' and more' : ''}. `
            + 'Open the model together with its side files.');
}

/**
 * @param {Loader} loader
 * @param {{path: string, blob: Blob}[]} files
 * @param {string} name What to call them until the model is known.
 * @returns {Promise<Source>}
 */
export function openLocal(loader, files, name) {
    return about(name, async () => {
        const dropped = files.map(({ path, blob }) => ({ path, size: blob.size, read: () => blob }));
        const entries = await unpackZips(loader, dropped);
        /** @type {string[]} */
        const warnings = [];
        const model = chooseModel(entries, warnings);
        let blob = model.read();
        if (await detectArchive(blob) === 'gzip') blob = await gunzip(loader, blob);
        const index = new FileIndex(entries);
        const isDropped = dropped.includes(model);
        return {
            name: baseName(model.path).replace(/\.gz$/i, ''),
            label: isDropped ? baseName(model.path) : `${baseName(model.path)} in ${name}`,
            path: model.path,
            blob,
            warnings,
            isLocal: true,
            async find(reference, referrer) {
                const entry = index.find(reference, referrer) ?? index.find(decodeUri(reference), referrer);
                return entry && { path: entry.path, blob: entry.read() };
            },
        };
    });
}
