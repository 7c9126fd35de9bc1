// Reads and edits settings such as `bolt*;lid` and `bolt*=#808080;lid=#ff0000`. An edit leaves alone whatever it
// needn't touch: the user's wildcards, and patterns that are meant for another model.

/** @import { Assembly } from './assembly.js' */

export const listKeys = /** @type {const} */ ([
    'parts.hide',
    'parts.ghost',
    'parts.color',
    'parts.move',
    'section.spare',
]);

/** @param {{pattern: string, value: string}[]} items */
const join = items => items.map(({ pattern, value }) => (value ? `${pattern}=${value}` : pattern)).join(';');

/**
 * @param {string} list
 * @returns {{pattern: string, value: string}[]} A bare pattern's value is empty.
 */
function split(list) {
    return list.split(';').filter(item => item.trim()).map((item) => {
        const [pattern, value = ''] = item.split('=').map(text => text.trim());
        return { pattern, value };
    });
}

/**
 * What a list gives each part that it matches. The last match wins.
 * @param {Assembly} assembly
 * @param {string} list
 * @returns {Map<number, string>}
 */
export function readList(assembly, list) {
    const values = new Map();
    for (const { pattern, value } of split(list)) for (const part of assembly.match(pattern)) values.set(part, value);
    return values;
}

/**
 * @param {Assembly} assembly
 * @param {string} list
 * @param {Map<number, string | null>} changes By part. Null takes it off the list.
 */
export function editList(assembly, list, changes) {
    /** @type {(parts: number[], value: string) => {pattern: string, value: string}[]} */
    const name = (parts, value) => assembly.name(parts).map(pattern => ({ pattern, value }));
    const kept = split(list).flatMap((item) => {
        const parts = assembly.match(item.pattern);
        const rest = parts.filter(part => !changes.has(part));
        const isSpent = parts.length > 0 && rest.length === 0;
        if (isSpent) return [];
        return parts.some(part => changes.get(part) === null) ? name(rest, item.value) : [item];
    });

    /** @type {Map<string, number[]>} */
    const partsByValue = new Map();
    for (const [part, value] of changes) {
        if (value === null) continue;
        if (!partsByValue.has(value)) partsByValue.set(value, []);
        partsByValue.get(value)?.push(part);
    }
    const added = [...partsByValue].flatMap(([value, parts]) => name(parts, value));
    return join([...kept, ...added]);
}

/**
 * @param {Assembly} assembly
 * @param {string} list
 */
export function dropUnmatched(assembly, list) {
    return join(split(list).filter(({ pattern }) => assembly.match(pattern).length > 0));
}
