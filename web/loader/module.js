// The script's side of src/entries/loader: bytes in and out. It runs in a worker and in Node alike.

import description from '#bridge/loader.js';

import { instantiate } from '../bridge/bridge.js';
import { unreadable } from './errors.js';

/**
 * @typedef {(stage: string, fraction: number) => void} Report
 * @typedef {Blob | ArrayBufferView} Data
 *
 * @typedef {object} SettingsText All the settings.
 * @property {string} link
 * @property {string} model Which a link leaves out, for a local file.
 */

export class Loader {
    hasUsedDecoder = false;

    /**
     * @param {WebAssembly.Module} compiled
     * @param {Report} report
     * @returns {Promise<Loader>}
     */
    static async start(compiled, report) {
        return new Loader(await instantiate(description, compiled, { onProgress: report }), report);
    }

    /**
     * @param {import('#bridge/loader.js').Instance} wasm
     * @param {Report} report
     */
    constructor(wasm, report) {
        this.wasm = wasm;
        this.report = report;
        this.startingBytes = this.heap.length;
    }

    /** Read it anew after every call: growing the heap replaces it. */
    get heap() {
        return this.wasm.heap;
    }

    /** @param {SettingsText} settings */
    useSettings({ link, model }) {
        this.wasm.resetSettings();
        this.wasm.applyLink(link);
        this.wasm.setSetting('model', model);
    }

    /**
     * Copies `data` into the module. A Blob is streamed, so that a large file is never in memory twice.
     * @param {Data} data
     * @param {(size: number) => number} reserve Gives the address.
     */
    async send(data, reserve) {
        let at = reserve(data instanceof Blob ? data.size : data.byteLength);
        if (!(data instanceof Blob))
            return this.heap.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), at);
        const reader = data.stream().getReader();
        const read = () => reader.read().catch(() => Promise.reject(unreadable()));
        for (let next = await read(); !next.done; next = await read()) {
            this.heap.set(next.value, at);
            at += next.value.length;
        }
    }

    /** Copies out the arrays that the last call listed. */
    takeArrays() {
        return Array.from({ length: this.wasm.arrayCount() }, (_, index) => {
            const start = this.wasm.arrayData(index);
            return this.heap.buffer.slice(start, start + this.wasm.arraySize(index));
        });
    }

    /**
     * Makes the module's model the one that these arrays hold (core/parcel.h).
     * @param {ArrayBuffer[]} arrays
     */
    setModel(arrays) {
        for (const [index, array] of arrays.entries()) {
            const start = this.wasm.reserveModelArray(index, array.byteLength);
            this.heap.set(new Uint8Array(array), start);
        }
    }
}
