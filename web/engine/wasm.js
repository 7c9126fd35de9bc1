import { failedDownload, fetchAssetBytes, once } from './assets.js';

/** @typedef {boolean | number | string | Uint8Array} Argument */

/**
 * All the elements of a page share one download and one compilation.
 * @param {string} file
 * @param {(options: object) => Promise<any>} create Emscripten's factory.
 * @returns {() => Promise<any>} Makes an instance.
 */
export function shareModule(file, create) {
    const compile = once(async () => {
        const bytes = await fetchAssetBytes(file);
        return WebAssembly.compile(bytes).catch((error) => {
            throw failedDownload(file, `the browser could not run it (${error.message})`);
        });
    });
    return async () => {
        const compiled = await compile();
        return new Promise((resolve, reject) => {
            /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => object} */
            const instantiateWasm = (imports, use) => {
                WebAssembly.instantiate(compiled, imports).then(use, reject);
                return {};
            };
            create({ instantiateWasm }).then(resolve, reject);
        });
    };
}

/** Calls into one instance of a module. */
export class Wasm {
    /** @param {any} module Emscripten's. */
    constructor(module) {
        this.module = module;
    }

    /** Any call may grow the memory, which empties earlier views of it. */
    get heap() {
        return /** @type {Uint8Array<ArrayBuffer>} */ (this.module.HEAPU8);
    }

    /**
     * Calls an exported function. Text and bytes are copied in for the length of the call.
     * @param {string} name
     * @param {Argument[]} args
     * @returns {number}
     */
    call(name, ...args) {
        /** @type {number[]} */
        const copies = [];
        const numbers = args.map((argument) => {
            if (typeof argument !== 'string' && typeof argument !== 'object') return Number(argument);
            // A NUL would end the text early, and hide the rest from the checks.
            const bytes = typeof argument === 'string'
                ? new TextEncoder().encode(`${argument.replaceAll('\0', '\uFFFD')}\0`)
                : argument;
            const address = this.module._malloc(bytes.length);
            if (!address) throw new Error('The browser ran out of memory.');
            this.heap.set(bytes, address);
            copies.push(address);
            return address;
        });
        try {
            return this.module[`_${name}`](...numbers);
        } finally {
            for (const address of copies) this.module._free(address);
        }
    }

    /**
     * @param {string} name
     * @param {Argument[]} args
     * @returns {string}
     */
    text(name, ...args) {
        return this.module.UTF8ToString(this.call(name, ...args));
    }

    /**
     * @param {string} name
     * @param {Argument[]} args
     */
    json(name, ...args) {
        return JSON.parse(this.text(name, ...args));
    }

    /**
     * For functions that reply with an error message, or nothing.
     * @param {string} name
     * @param {Argument[]} args
     */
    demand(name, ...args) {
        const error = this.text(name, ...args);
        if (error) throw new Error(error);
    }
}
