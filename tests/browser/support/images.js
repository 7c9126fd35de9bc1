import { PNG } from 'pngjs';

const range = count => [...Array(count).keys()];
const toBottomUpBgr = rows => Buffer.from(rows.toReversed().flat().flatMap(pixel => pixel.toReversed()));

/** Each takes rows of [r, g, b], top first. PNG takes alpha too; BMP needs a width that is a multiple of 4. */
const encoders = {
    png(width, height, rows) {
        const data = Buffer.from(rows.flat().flatMap(([r, g, b, a = 255]) => [r, g, b, a]));
        return PNG.sync.write({ width, height, data });
    },
    bmp(width, height, rows) {
        const header = Buffer.alloc(54);
        header.write('BM');
        const fields = [[2, 54 + 3 * width * height], [10, 54], [14, 40], [18, width], [22, height], [26, 0x180001]];
        for (const [at, value] of fields) header.writeUInt32LE(value, at);
        return Buffer.concat([header, toBottomUpBgr(rows)]);
    },
    tga(width, height, rows) {
        const header = Buffer.alloc(18);
        for (const [at, value] of [[2, 2], [12, width], [14, height], [16, 24]]) header.writeUInt16LE(value, at);
        return Buffer.concat([header, toBottomUpBgr(rows)]);
    },
    rgb(width, height, rows) {
        const header = Buffer.alloc(512);
        for (const [at, value] of [[0, 474], [2, 1], [4, 3], [6, width], [8, height], [10, 3], [18, 255]])
            header.writeUInt16BE(value, at);
        const planes = range(3).flatMap(channel => rows.toReversed().flat().map(pixel => pixel[channel]));
        return Buffer.concat([header, Buffer.from(planes)]);
    },
};

/** An image file whose pixels are `paint(u, v)`, with u and v from 0 to 1 from the top left. */
export function encodeImage(format, width, height, paint) {
    const rows = range(height).map(y =>
        range(width).map(x => paint((x + 0.5) / width, (y + 0.5) / height).map(Math.round)));
    return encoders[format](width, height, rows);
}

export function setTexture({ page }, name, bytes, fileName = 'image') {
    return page.evaluate(([name, base64, fileName]) => {
        return lab.setTexture(name, new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], fileName));
    }, [name, Buffer.from(bytes).toString('base64'), fileName]);
}
