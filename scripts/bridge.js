// Writes build/bridge, which scripts import as #bridge: for each folder of src/entries, a description of its
// module's exported functions and their declarations for tsc. See src/bridge/bridge.h.
//   node scripts/bridge.js [BUILD_FOLDER]

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{kind: import('../web/bridge/bridge.js').Kind, type: string}} Crossing */

const output = 'build/bridge';
const shapesFolder = 'web/bridge/shapes';

/** @type {Record<string, Crossing>} */
const plainTypes = {
    'void': { kind: 0, type: 'void' },
    'bool': { kind: 'boolean', type: 'boolean' },
    'int': { kind: 0, type: 'number' },
    'float': { kind: 0, type: 'number' },
    'double': { kind: 0, type: 'number' },
    'const char*': { kind: 'string', type: 'string' },
    'Bytes': { kind: 'buffer', type: 'Uint8Array' },
    'Status': { kind: 'status', type: 'void' },
    'Text': { kind: 'text', type: 'string' },
    'Buffer': { kind: 'buffer', type: 'Uint8Array<ArrayBuffer>' },
};

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {[file: string, text: string][]}
 */
function readFiles(folder, pattern) {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(name => pattern.test(name)).sort()
        .map(name => [name, readFileSync(path.join(folder, name), 'utf8')]);
}

/** @param {string} code */
const dropComments = code => code.replace(/\/\/.*|\/\*[^]*?\*\//g, '');

/**
 * @param {string} name
 * @param {string} code All of src.
 */
function findEnumerators(name, code) {
    const found = [...code.matchAll(new RegExp(`enum class ${name}\\b[^{;]*\\{([^}]*)\\}`, 'g'))];
    if (found.length !== 1 || found[0][1].includes('='))
        throw new Error(`${name} can't cross the bridge: src must have one enum class of that name, counted from 0.`);
    return found[0][1].split(',').map(enumerator => enumerator.trim()).filter(Boolean);
}

/**
 * @param {string} name A folder of src/entries.
 * @param {string} build
 * @param {string} code All of src.
 */
function writeModule(name, build, code) {
    /** @type {Map<string, string[]>} */
    const enums = new Map();
    /** @type {(cpp: string) => Crossing} */
    const cross = (cpp) => {
        if (cpp in plainTypes) return plainTypes[cpp];
        if (/^(size_t|uint\d+_t|GLuint|GLenum)$|\*$/.test(cpp)) return { kind: 'unsigned', type: 'number' };
        const shape = /^Json<"(.*)">$/.exec(cpp)?.[1];
        if (shape) return { kind: 'json', type: shape };
        const type = cpp.replace(/.*::/, '');
        const kind = findEnumerators(type, code);
        enums.set(type, kind);
        return { kind, type };
    };

    const entries = readFiles(`src/entries/${name}`, /\.cpp$/).map(([, text]) => dropComments(text)).join('\n');
    const functions = [...entries.matchAll(/^EXPORT\s+(Json<"[^"]*">|[^(]*?)\s+(\w+)\(([^)]*)\)/gm)]
        .map(([, result, name, list]) => ({
            name,
            result: cross(result),
            parameters: [...list.matchAll(/\s*([^,]+?)\s+(\w+)\s*(?:,|$)/g)]
                .map(([, type, name]) => ({ name, ...cross(type) })),
        }));

    const signatures = functions.map(({ name, result, parameters }) => {
        // Numbers and booleans go in alike, so they needn't be in the download.
        const kinds = parameters.map(({ kind }) => kind === 'boolean' || kind === 'unsigned' ? 0 : kind);
        return [name, [result.kind, ...kinds.slice(0, kinds.findLastIndex(Boolean) + 1)]];
    });
    const description = path.join(output, `${name}.js`);
    if (build || !existsSync(description)) {
        writeFileSync(description, `import create from '../../${build}/${name}.js';\n\nexport default `
        + `{ file: '${name}.wasm', create, signatures: ${JSON.stringify(Object.fromEntries(signatures))} };\n`);
    }

    const shapes = readFiles(shapesFolder, /\.d\.ts$/).map(([file, text]) => {
        const names = [...text.matchAll(/^export (?:type|interface) (\w+)/gm)].map(match => match[1])
            .filter(shape => functions.some(({ result }) => result.kind === 'json' && result.type.includes(shape)));
        return `import type { ${names.join(', ')} } from '../../${shapesFolder}/${file.replace('.d.ts', '.js')}';`;
    });
    writeFileSync(path.join(output, `${name}.d.ts`), [
        `import type { Description, Runtime } from '../../web/bridge/bridge.js';`,
        ...shapes,
        ...[...enums].map(([type, names]) => `export type ${type} = '${names.join('\' | \'')}';`),
        'interface Functions {',
        ...functions.map(({ name, result, parameters }) =>
            `    ${name}(${parameters.map(({ name, type }) => `${name}: ${type}`).join(', ')}): ${result.type};`),
        '}',
        'export type Instance = Functions & Runtime;',
        'declare const description: Description<Functions>;',
        'export default description;\n',
    ].join('\n'));
}

/** @param {string} build The folder of Emscripten's output. Without one, only the declarations are renewed. */
export function writeBridge(build = '') {
    mkdirSync(output, { recursive: true });
    const code = readFiles('src', /\.(h|cpp)$/).map(([, text]) => dropComments(text)).join('\n');
    for (const name of readdirSync('src/entries')) writeModule(name, build, code);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeBridge(process.argv[2]);
