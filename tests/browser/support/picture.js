import { writeFileSync } from 'node:fs';

import { PNG } from 'pngjs';

/** A decoded PNG. x and y count from the top left. */
export class Picture {
    static fromDataUrl(url) {
        return new Picture(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'));
    }

    constructor(bytes) {
        const { width, height, data } = PNG.sync.read(bytes);
        Object.assign(this, { bytes, width, height, data });
    }

    rgba(x, y) {
        const start = 4 * (y * this.width + x);
        return [...this.data.subarray(start, start + 4)];
    }

    rgb(x, y) {
        return this.rgba(x, y).slice(0, 3);
    }

    /** How many pixels pass `test(rgba, x, y)`. */
    count(test) {
        let count = 0;
        for (let y = 0; y < this.height; y++)
            for (let x = 0; x < this.width; x++) if (test(this.rgba(x, y), x, y)) count++;
        return count;
    }

    /** How many pixels differ from the other picture's by more than `tolerance` in some channel. */
    countDifferences(other, tolerance = 0) {
        if (this.data.length !== other.data.length) return Infinity;
        let count = 0;
        for (let i = 0; i < this.data.length; i += 4)
            if ([0, 1, 2, 3].some(c => Math.abs(this.data[i + c] - other.data[i + c]) > tolerance)) count++;
        return count;
    }

    save(file) {
        writeFileSync(file, this.bytes);
    }
}
