// The worker's side of src/entries/loader: bytes in and out.

import description from '#bridge/loader.js';

import { instantiate } from '../bridge/bridge.js';
import { LoadError, unreadable } from './errors.js';

/** @typedef {(stage: string, fraction: number) => void} Report */

export class Loader {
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

    /**
     * Refuses more input than the limit.
     * @param {number} bytes
     * @param {string} what The subject and verb of the message.
     */
    checkSize(bytes, what) {
        const limit = this.wasm.inputLimit();
        if (bytes <= limit) return;
        const size = Math.ceil(bytes / 2 ** 20).toLocaleString('en');
        throw new LoadError(`too large: ${what} ${size} MiB, and the limit is ${limit / 2 ** 20} MiB.`);
    }

    /**
     * Streams, so that a large file is never in memory twice.
     * @param {Blob} blob
     */
    async setInputBytes(blob) {
        const reader = blob.stream().getReader();
        const read = () => reader.read().catch(() => Promise.reject(unreadable()));
        let at = this.wasm.resizeInput(blob.size);
        for (let next = await read(); !next.done; next = await read()) {
            this.heap.set(next.value, at);
            at += next.value.length;
        }
    }

    /**
     * Sets the input to the text in UTF-8, whatever byte order mark it has.
     * @param {Blob} blob
     */
    setInputText(blob) {
        let rest = new FileReaderSync().readAsText(blob, 'utf-8');
        let length = 0;
        // The first round is the only one, unless the text has grown by more than this margin.
        for (let room = rest.length + (64 << 10); rest; room = 3 * rest.length) {
            const start = this.wasm.resizeInput(length + room) + length;
            const { read, written } = new TextEncoder().encodeInto(rest, this.heap.subarray(start, start + room));
            rest = rest.slice(read);
            length += written;
        }
        this.wasm.resizeInput(length);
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
