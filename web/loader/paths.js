// File names as models spell them, and the search for them among the files at hand.

/** @param {string} path */
export function baseName(path) {
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/**
 * @param {string} path
 * @param {string} extension With its dot.
 */
export function withExtension(path, extension) {
    return path.replace(/(\.[^./\\]*)?$/, extension);
}

/**
 * Undoes a URI's percent escapes, leaving any that are not UTF-8 as they stand.
 * @param {string} uri
 */
export function decodeUri(uri) {
    return uri.replace(/(%[\da-f]{2})+/gi, (escapes) => {
        try {
            return decodeURIComponent(escapes);
        } catch {
            return escapes;
        }
    });
}

/**
 * A path's folders and name, with ".." resolved, and alike whatever the slashes, letter case or accents' form.
 * @param {string} path
 */
function splitPath(path) {
    const parts = [];
    for (const part of path.normalize().toLowerCase().split(/[/\\]/)) {
        if (part === '..') parts.pop();
        else if (part && part !== '.') parts.push(part);
    }
    return parts;
}

/**
 * How many parts two paths share at their ends.
 * @param {string[]} a
 * @param {string[]} b
 */
function countSharedEnd(a, b) {
    let count = 0;
    while (count < Math.min(a.length, b.length) && a.at(-1 - count) === b.at(-1 - count)) count++;
    return count;
}

/** @param {string} path */
function nameKey(path) {
    return splitPath(path).at(-1) ?? '';
}

/** Old tools write names in a code page, so only their ASCII characters can be trusted. */
const blurKey = (/** @type {string} */ path) => nameKey(path).replace(/[^ -~]+/g, '?');

/**
 * Finds files by name, whatever their folder, slashes or letter case.
 * @template {{path: string, isGarbled?: boolean}} T
 */
export class FileIndex {
    /** @param {T[]} files */
    constructor(files) {
        /** @type {Map<string, T[]>} */
        this.byBlurredName = new Map();
        for (const file of files) {
            const key = blurKey(file.path);
            const alike = this.byBlurredName.get(key);
            if (alike) alike.push(file);
            else this.byBlurredName.set(key, [file]);
        }
    }

    /**
     * Of several files of that name, the one whose folders best match the reference.
     * @param {string} reference
     * @param {string} referrer The path of the file that names it.
     * @returns {T | undefined}
     */
    find(reference, referrer) {
        const alike = this.byBlurredName.get(blurKey(reference)) ?? [];
        const named = alike.filter(file => nameKey(file.path) === nameKey(reference));
        if (named.length === 0) {
            return alike.length === 1 && (alike[0].isGarbled || reference.includes('\uFFFD')) ? alike[0] : undefined;
        }
        const wanted = splitPath(`${referrer}/../${reference}`);
        const score = (/** @type {T} */ file) => {
            const parts = splitPath(file.path);
            const isThere = parts.join('/') === wanted.join('/');
            const isNear = parts[0] === wanted[0];
            return (isThere ? 1e3 : countSharedEnd(parts, wanted)) + Number(isNear) / 2
                + Number(baseName(file.path) === baseName(reference)) / 4;
        };
        return named.reduce((best, file) => (score(file) > score(best) ? file : best));
    }
}
