// The table of formats, for pickers, hints and the command. The C++ importer reads the same file.

import table from '../../src/io/formats.json' with { type: 'json' };

const labels = table.models.map(row => row.label);

/** Such as "OBJ, STL or PLY". */
export const formatNames = `${labels.slice(0, -1).join(', ')} or ${labels.at(-1)}`;

/** For a file picker's `accept`: models, archives and side files. */
export const acceptedExtensions = `${table.models.map(row => row.extensions).join(' ')} zip gz ${table.sideFiles}`
    .replace(/(\w+)( ?)/g, (_, extension, more) => `.${extension}${more && ','}`);

/** @param {string} name */
function findFormat(name) {
    const extension = /\.(\w+?)(\.gz)?$/.exec(name.toLowerCase())?.[1];
    return table.models.find(row => row.extensions.split(' ').some(known => known === extension));
}

/**
 * Whether a model of this name may name other files. One that was renamed may be anything.
 * @param {string} name
 */
export const mayHaveSideFiles = name => findFormat(name)?.hasSideFiles ?? !/\.zip$/i.test(name);

/**
 * Whether a file of this name is a model, or an archive that may hold one.
 * @param {string} name
 */
export const isModelName = name => findFormat(name) !== undefined || /\.(zip|gz)$/i.test(name);

/**
 * Whether files of these names may hold more than one model.
 * @param {string[]} names
 */
export const mayHoldSeveral = names => names.filter(isModelName).length > 1 || names.some(name => /\.zip$/i.test(name));

/**
 * Whether a file of this name is a material library, a buffer or an image.
 * @param {string} name
 */
export const isSideFileName = name => table.sideFiles.split(' ').includes(name.replace(/.*\./, '').toLowerCase());

/**
 * What to call some files until their model is known.
 * @param {string[]} paths
 */
export const nameSelection = paths => (paths.find(isModelName) ?? paths[0] ?? 'The selection').replace(/.*[/\\]/, '');
