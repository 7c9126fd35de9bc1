// The PDF document round a page's paths (src/figure/print/pdf.h). It is a script of its own, fetched on first use.

import { degrees, PDFDocument, PDFName, PDFString, rgb } from 'pdf-lib';

/**
 * @typedef {object} Parts
 * @property {import('../bridge/shapes/figure.js').PdfPage} page
 * @property {Uint8Array} paths
 * @property {string} stamp
 * @property {Uint8Array} [font]
 * @property {ArrayBuffer} [picture]
 */

/**
 * pdf-lib's own fork of fontkit loses letters from the subset of a font whose glyphs are not padded to an even length.
 * The current one doesn't, but gives its subset whole where pdf-lib listens for a stream.
 * @returns {Promise<Parameters<PDFDocument['registerFontkit']>[0]>}
 */
async function loadFontkit() {
    // @ts-expect-error: the package has no declarations.
    const { create } = await import('fontkit');
    return {
        create(bytes) {
            const font = create(bytes);
            const subset = font.createSubset();
            const stream = {
                on(/** @type {string} */ event, /** @type {(bytes?: Uint8Array) => void} */ listener) {
                    if (event === 'data') listener(subset.encode());
                    if (event === 'end') listener();
                    return stream;
                },
            };
            return Object.assign(font, { createSubset: () => Object.assign(subset, { encodeStream: () => stream }) });
        },
    };
}

/**
 * ISO 32000-1, section 9.6.4: six capitals that differ between subsets, or a program that merges two figures may take
 * one's letters for the other's.
 * @param {string} text
 */
function tagSubset(text) {
    const hash = [...text].reduce((sum, letter) => (31 * sum + Number(letter.codePointAt(0))) % 26 ** 6, 0);
    return String.fromCharCode(...Array.from({ length: 6 }, (_, place) => 65 + Math.floor(hash / 26 ** place) % 26));
}

/**
 * It holds no date, so the same figure has the same bytes.
 * @param {Parts} parts
 */
export async function assemblePdf({ page: { size, pictureCorner, pictureSize, labels }, paths, stamp, font, picture }) {
    const pdf = await PDFDocument.create({ updateMetadata: false });
    const { context } = pdf;
    // A stamp is URL-encoded, so it needs no escapes.
    context.trailerInfo.Info = context.register(context.obj({ Producer: PDFString.of('Shadelab') }));
    /** @type {import('pdf-lib').PDFDict} */ (context.lookup(context.trailerInfo.Info))
        .set(PDFName.of('Shadelab'), PDFString.of(stamp));

    const page = pdf.addPage(size);
    if (picture) {
        const [[x, y], [width, height]] = [pictureCorner, pictureSize];
        page.drawImage(await pdf.embedPng(picture), { x, y, width, height });
    }
    page.node.addContentStream(context.register(context.flateStream(paths)));
    if (font) {
        pdf.registerFontkit(await loadFontkit());
        const customName = `${tagSubset(labels.map(({ text }) => text).join(''))}+Arimo-Regular`;
        const embedded = await pdf.embedFont(font, { subset: true, customName, features: { liga: false } });
        // Text starts a new stream, which lies over the paths.
        page.resetPosition();
        for (const { text, start: [x, y], size, degrees: angle, color } of labels)
            page.drawText(text, { x, y, size, font: embedded, rotate: degrees(angle), color: rgb(...color) });
    }
    // Object streams would compress the stamp, and hide it from a plain search.
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (await pdf.save({ useObjectStreams: false }));
    // pdf-lib always claims 1.7, of which pdfLaTeX warns. Nothing here is newer than 1.4.
    bytes.set(new TextEncoder().encode('%PDF-1.4'));
    return bytes;
}
