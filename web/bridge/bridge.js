// Carries calls into a WebAssembly module, in the page, a worker or Node. src/bridge/bridge.h is the other side.

/**
 * @typedef {'boolean' | 'unsigned' | 'string' | 'status' | 'text' | 'buffer' | 'json' | string[] | 0} Kind
 * How a value crosses. A list holds an enum's names, and 0 stands for a plain number.
 */

/**
 * @template Functions
 * @typedef {object} Description What scripts/bridge.js makes of a module, as `#bridge/NAME.js`.
 * @property {string} file
 * @property {(options: object) => Promise<any>} create Emscripten's factory.
 * @property {Record<string, Kind[]>} signatures The result's kind, then each argument's.
 * @property {Functions} [functions] Only a type.
 */

/**
 * @typedef {object} Runtime
 * @property {Uint8Array<ArrayBuffer>} heap Any call may grow the memory, which empties earlier views of it.
 * @property {(bytes: number) => boolean} hasRoom Whether that much could be allocated now.
 * @property {any} GL Emscripten's tables of contexts and objects, in a module that draws.
 */

/** What a module says of input that it can't use: a sentence for the user. The module is none the worse for it. */
export class Refusal extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** Before the bytes of an argument, for their count. */
const headerBytes = 8;

/**
 * @param {any} module
 * @param {string | Uint8Array} value
 * @returns {number} The address of a copy, for the caller to free.
 */
function copyIn(module, value) {
    const isText = typeof value === 'string';
    // A NUL would end the text early, and hide the rest from the checks.
    const bytes = isText ? encoder.encode(`${value.replaceAll('\0', '\uFFFD')}\0`) : value;
    const offset = isText ? 0 : headerBytes;
    const address = module._malloc(offset + bytes.length);
    if (!address) throw new RangeError('The browser ran out of memory.');
    if (!isText) module.HEAPU32[address / 4] = bytes.length;
    module.HEAPU8.set(bytes, address + offset);
    return address;
}

/**
 * @param {any} module
 * @param {Kind} kind
 * @param {number} result
 */
function copyOut(module, kind, result) {
    if (!kind) return result;
    if (kind === 'boolean') return result !== 0;
    if (kind === 'unsigned') return result >>> 0;
    if (Array.isArray(kind)) return kind[result];
    const heap = module.HEAPU8;
    if (kind === 'string') return decoder.decode(heap.subarray(result, heap.indexOf(0, result)));

    const [data, size, isFailure] = module.HEAPU32.subarray(result / 4);
    const bytes = heap.subarray(data, data + size);
    const copy = kind === 'buffer' && !isFailure ? bytes.slice() : decoder.decode(bytes);
    module._releaseReply();
    if (isFailure) throw new Refusal(copy);
    return kind === 'json' ? JSON.parse(copy) : kind === 'status' ? undefined : copy;
}

/**
 * @param {any} module
 * @param {string} name
 * @param {Kind[]} signature
 */
function wrap(module, name, [resultKind, ...kinds]) {
    return (/** @type {any[]} */ ...args) => {
        /** @type {number[]} */
        const copies = [];
        try {
            const numbers = args.map((value, index) => {
                const kind = kinds[index];
                if (Array.isArray(kind)) return kind.indexOf(value);
                if (kind !== 'string' && kind !== 'buffer') return Number(value);
                return copies[copies.push(copyIn(module, value)) - 1];
            });
            return copyOut(module, resultKind, module[`_${name}`](...numbers));
        } finally {
            for (const address of copies) module._free(address);
        }
    };
}

/**
 * One instance of a module, with a method for each of its exported functions.
 * @template Functions
 * @param {Description<Functions>} description
 * @param {WebAssembly.Module} compiled
 * @param {object} [callbacks] What its C++ finds on `Module`.
 * @returns {Promise<Functions & Runtime>}
 */
export async function instantiate({ create, signatures }, compiled, callbacks = {}) {
    const module = await new Promise((resolve, reject) => create({
        ...callbacks,
        // Or Emscripten would work out the address of a file that it isn't going to fetch.
        locateFile: (/** @type {string} */ name) => name,
        /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => object} */
        instantiateWasm(imports, use) {
            WebAssembly.instantiate(compiled, imports).then(use).catch(reject);
            return {};
        },
    }).then(resolve, reject));

    const functions = Object.entries(signatures).map(([name, signature]) => [name, wrap(module, name, signature)]);
    return {
        ...Object.fromEntries(functions),
        GL: module.GL,
        get heap() {
            return module.HEAPU8;
        },
        /** @param {number} bytes */
        hasRoom(bytes) {
            const trial = module._malloc(bytes);
            module._free(trial);
            return trial !== 0;
        },
    };
}
