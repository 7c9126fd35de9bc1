// The table of formats, for pickers, hints and the command. The C++ importer reads the same file.

import table from '../../src/io/formats.json' with { type: 'json' };

const labels = table.models.map(row => row.label);

/** Such as "OBJ, STL or PLY". */
export const formatNames = `${labels.slice(0, -1).join(', ')} or ${labels.at(-1)}`;

/** For a file picker's `accept`: models, archives and side files. */
export const acceptedExtensions = `${table.models.map(row => row.extensions).join(' ')} zip gz ${table.sideFiles}`
    .replace(/(\w+)( ?)/g, (_, extension, more) => `.${extension}${more && ','}`);

/**
 * Lower is preferred. Undefined for what is not named as a model.
 * @param {string} name
 */
function findRank(name) {
    const extension = /\.(\w+?)(\.gz)?$/.exec(name.toLowerCase())?.[1];
    return table.models.find(row => row.extensions.split(' ').some(known => known === extension))?.rank;
}

/**
 * Whether a file of this name is a model, or an archive that may hold one.
 * @param {string} name
 */
export const isModelName = name => findRank(name) !== undefined || /\.(zip|gz)$/i.test(name);

/**
 * How many of these files are models of the format that is preferred among them.
 * @param {string[]} names
 */
export function countModels(names) {
    const ranks = names.flatMap(name => findRank(name) ?? []).sort((a, b) => a - b);
    return ranks.lastIndexOf(ranks[0]) + 1;
}
