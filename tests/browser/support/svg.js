import { Picture } from './picture.js';

/** An exported SVG. `groups` maps each group's id to its paths, as lists of [x, y]. */
export class Svg {
    constructor(text) {
        this.text = text;
        this.viewBox = /viewBox="(.*?)"/.exec(text)[1].split(' ').map(Number);
        this.groups = {};
        // A sheet's views hold groups of their own, which are known as "front.visible" and so on.
        const views = [...text.matchAll(/<g id="(\w+)">\n((?:<g class=.*?<\/g>\n)*)<\/g>/gs)].flatMap(([, view, body]) =>
            [...body.matchAll(/<g class="(\w+)"(.*?)<\/g>/gs)].map(([, name, body]) => [null, `${view}.${name}`, body]));
        for (const [, id, body] of [...text.matchAll(/<g id="(\w+)" (.*?)<\/g>/gs), ...views]) {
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

    /** The box round a group's points, or those of all groups. */
    measure(id) {
        const points = (id ? this.groups[id] : Object.values(this.groups).flat()).flat();
        const [xs, ys] = [0, 1].map(axis => points.map(point => point[axis]));
        const [left, right, top, bottom] = [xs, ys].flatMap(values => [Math.min(...values), Math.max(...values)]);
        return { left, right, top, bottom, width: right - left, height: bottom - top };
    }

    get words() {
        return [...this.text.matchAll(/<text .*?>(.*?)<\/text>/g)].map(([, words]) => words);
    }

    /** The settings that it carries. */
    get stamp() {
        const link = /<metadata id="shadelab">(.*?)</s.exec(this.text)[1].replaceAll('&amp;', '&');
        return Object.fromEntries(new URLSearchParams(link));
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
