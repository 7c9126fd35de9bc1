import { Picture } from './picture.js';

/** An exported SVG. `groups` maps each group's id to its paths, as lists of [x, y]. */
export class Svg {
    constructor(text) {
        this.text = text;
        this.viewBox = /viewBox="(.*?)"/.exec(text)[1].split(' ').map(Number);
        this.groups = {};
        for (const [, id, body] of text.matchAll(/<g id="(\w+)"(.*?)<\/g>/gs)) {
            this.groups[id] = [...body.matchAll(/ d="(.*?)"/g)].map(([, data]) => {
                const points = [...data.matchAll(/[ML](\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
                return data.endsWith('Z') ? [...points, points[0]] : points;
            });
        }
    }

    lengthOf(id) {
        const steps = this.groups[id].flatMap(points =>
            points.slice(1).map(([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1])));
        return steps.reduce((sum, step) => sum + step, 0);
    }

    /** As the browser draws it on white. */
    async draw(page) {
        return Picture.fromDataUrl(await page.evaluate(async (text) => {
            const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
            await image.decode();
            const { width, height } = image;
            const canvas = Object.assign(document.createElement('canvas'), { width, height });
            const context = canvas.getContext('2d', { willReadFrequently: true });
            context.fillStyle = 'white';
            context.fillRect(0, 0, width, height);
            context.drawImage(image, 0, 0);
            return canvas.toDataURL();
        }, this.text));
    }
}
