// Vector files as other programs read them: qpdf, poppler and librsvg.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { render } from '../../cli/node.js';
import { Picture } from '../browser/support/picture.js';
import { Svg } from '../browser/support/svg.js';
import { writeBoxObj, writeBoxStl } from '../node/support/models.js';
import { assertNear, assertRuns, makeFolder } from './support.js';

/** 60 wide, 40 deep and 20 high. */
const block = { 'block.stl': writeBoxStl([60, 40, 20]) };
const headOn = { 'camera.projection': 'orthographic', 'camera.yaw': 0, 'camera.pitch': 0 };

/** Writes a.svg and a.pdf of the first file, and has qpdf check the PDF. */
async function print(t, files, settings, options = {}) {
    const folder = makeFolder(t, files);
    const warnings = new Set();
    for (const format of ['svg', 'pdf']) {
        const all = {
            format,
            settings: { mode: 'lines', ...settings },
            onWarning: text => warnings.add(text),
            ...options,
        };
        writeFileSync(path.join(folder, `a.${format}`), await render(path.join(folder, Object.keys(files)[0]), all));
    }
    const run = line => assertRuns(folder, line.split(' '));
    await run('qpdf --check a.pdf');
    const rasterise = async dpi => ({
        pdf: await run(`pdftoppm -png -singlefile -r ${dpi} a.pdf pdf`).then(() => load('pdf.png')),
        svg: await run(`rsvg-convert -b white -d ${dpi} -p ${dpi} -o svg.png a.svg`).then(() => load('svg.png')),
    });
    const load = name => new Picture(readFileSync(path.join(folder, name)));
    const measurePage = async () =>
        /Pages: +1\n.*Page size: +(\S+) x (\S+)/s
            .exec(await run('pdfinfo a.pdf'))
            .slice(1)
            .map(Number);
    return {
        svg: new Svg(readFileSync(path.join(folder, 'a.svg'), 'utf8')),
        warnings: [...warnings],
        run,
        rasterise,
        measurePage,
    };
}

const isInk = ([red]) => red < 160;

/** How many of one picture's dark pixels have none beside them in the other. */
function countStrays(one, other) {
    const near = [-1, 0, 1];
    return one.count(
        (rgba, x, y) => isInk(rgba) && !near.some(dx => near.some(dy => other.rgba(x + dx, y + dy)[0] < 230)),
    );
}

test('a PDF is one page of the size that export.dpi gives, and shows what the SVG does', async (t) => {
    const settings = { 'lines.hidden': 'dashed', 'lines.width': 6, 'lines.creaseWidth': 4, 'export.dpi': 144 };
    const { measurePage, rasterise, run } = await print(t, block, settings, { width: 400, height: 300 });
    assert.deepEqual(await measurePage(), [200, 150]);
    assert.match(await run('pdfinfo a.pdf'), /PDF version: +1\.4/, 'pdfLaTeX warns of a version above 1.5');
    const { pdf, svg } = await rasterise(144);
    assert.ok(pdf.count(isInk) > 1500);
    assert.deepEqual([countStrays(pdf, svg), countStrays(svg, pdf)], [0, 0]);
    assert.doesNotMatch(await run('pdfimages -list a.pdf'), /\bimage\b/);
});

test('flat fills take each part’s colour, with no gap between parts and few nodes', async (t) => {
    const pair = { 'pair.obj': `o left\n${writeBoxObj([1, 1, 1])}o right\n${writeBoxObj([1, 1, 1], [1, 0, 0])}` };
    const settings = {
        'export.fill': 'flat',
        'parts.color': 'left=#c00000;right=#0000c0',
        'lines.width': 0,
        'lines.creaseWidth': 0,
    };
    const { svg, rasterise } = await print(
        t,
        pair,
        { ...headOn, ...settings, 'camera.roll': 10 },
        { width: 201, height: 100 },
    );
    assert.ok(svg.groups.fill.flat().length <= 14);
    for (const picture of Object.values(await rasterise(96))) {
        assert.deepEqual(
            [picture.rgb(85, 50), picture.rgb(115, 50), picture.rgb(5, 5)],
            [
                [192, 0, 0],
                [0, 0, 192],
                [255, 255, 255],
            ],
        );
        // Neither colour has any green, so that can only be the paper.
        assert.equal(
            picture.count(([, green], x, y) => Math.abs(x - 100) < 10 && Math.abs(y - 50) < 10 && green > 16),
            0,
        );
    }
});

test('cut dashes are strokes of their own, with the style’s share of ink', async (t) => {
    const [{ svg: styled }, { svg: cut }] = await Promise.all(
        ['style', 'cut'].map(dashes => print(t, block, { 'lines.hidden': 'dashed', 'export.dashes': dashes })),
    );
    const [dash, gap] = /stroke-dasharray="(\S+) (\S+)"/.exec(styled.text).slice(1).map(Number);
    assert.doesNotMatch(cut.text, /dasharray/);
    assertNear(cut.groups.hidden.length / (styled.lengthOf('hidden') / (dash + gap)), 1, 0.1);
    assertNear(cut.lengthOf('hidden') / styled.lengthOf('hidden'), dash / (dash + gap), 0.05);
});

test('a ruler on a printed sheet gives the part’s size', async (t) => {
    const { svg, measurePage, rasterise } = await print(t, block, {
        'sheet': 'three',
        'sheet.scale': 1,
        'sheet.dimensions': false,
    });
    assert.match(svg.text, /^<svg [^>]*width="297mm" height="210mm" viewBox="0 0 297 210"/);
    assertNear(
        await measurePage(),
        [297, 210].map(side => (side * 72) / 25.4),
        0.01,
    );
    const sizes = ['front', 'top', 'right'].map(view => svg.measure(`${view}.visible`));
    assertNear(
        sizes.flatMap(({ width, height }) => [width, height]),
        [60, 20, 60, 40, 40, 20],
        0.02,
    );

    // At 4 pixels to the millimetre, across the front view. The pen adds its own width of 0.5 mm.
    const { left, right, top, bottom } = sizes[0];
    for (const picture of Object.values(await rasterise(101.6))) {
        const inked = Array.from({ length: picture.width }, (_, x) => x).filter(
            x => x > 4 * (left - 4) && x < 4 * (right + 4) && isInk(picture.rgb(x, Math.round(2 * (top + bottom)))),
        );
        assertNear((inked.at(-1) + 1 - inked[0]) / 4, 60.5, 0.3);
    }
});

test('views stand in line, where first and third angle put them, and apart', async (t) => {
    for (const [angle, sign] of [
        ['third', 1],
        ['first', -1],
    ]) {
        const { svg } = await print(t, block, { 'sheet': 'six', 'sheet.angle': angle });
        const views = ['front', 'top', 'right', 'left', 'bottom', 'back', 'isometric'].map(view =>
            svg.measure(`${view}.visible`));
        const [front] = views;
        const step = value => (Math.abs(value) < 0.01 ? 0 : sign * Math.sign(value));
        const steps = views.slice(1, 5).map(view => [step(view.left - front.left), step(front.top - view.top)]);
        assert.deepEqual(steps, [
            [0, 1],
            [1, 0],
            [-1, 0],
            [0, -1],
        ]);
        const overlaps = (a, b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        assert.ok(
            views.every(
                a => a.left > 10 && a.right < 287 && a.top > 10 && a.bottom < 200 && !views.some(b => overlaps(a, b)),
            ),
        );
    }
});

test('the scale is the largest standard one that fits the model’s unit, and one too large is reported', async (t) => {
    // 600 by 200 mm from the front, on 277 mm between the margins: 1:2 is too wide.
    const { svg, warnings } = await print(t, block, { ...headOn, 'sheet': 'one', 'model.unit': 'cm' });
    assertNear(svg.measure('camera.visible').width, 600 / 5, 0.02);
    assert.deepEqual([warnings, ['1:5', 'cm', 'block'].filter(word => !svg.words.includes(word))], [[], []]);
    assert.match((await print(t, block, { 'sheet': 'three', 'sheet.scale': 10 })).warnings.join(), /10:1 .*don't fit/);
});

test('each dimension is given once, and a title stays text in an embedded font', async (t) => {
    const title = 'Вал Άξονας <A&B>';
    const { svg, run, warnings } = await print(t, block, { 'sheet': 'three', 'sheet.title': title });
    assert.deepEqual([svg.words.filter(word => /^\d+$/.test(word)).sort(), warnings], [['20', '40', '60'], []]);
    assert.ok(svg.words.includes('Вал Άξονας &lt;A&amp;B&gt;'));
    assert.ok((await run('pdftotext -enc UTF-8 a.pdf -')).includes(title));
    const fonts = (await run('pdffonts a.pdf')).trim().split('\n').slice(2);
    assert.ok(fonts.length === 1 && /^[A-Z]{6}\+Arimo.* yes +yes +yes /.test(fonts[0]), fonts.join());
});

test('every letter of a PDF’s text is inked', async (t) => {
    const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ДЖΩΣ';
    for (const title of [letters.slice(0, 14), letters.slice(14, 28), letters.slice(28)]) {
        const { svg, rasterise } = await print(t, block, { 'sheet': 'one', 'sheet.title': [...title].join(' ') });
        const [x, y] = new RegExp(`<text x="(\\S+)" y="(\\S+)"[^>]*>${title[0]} `)
            .exec(svg.text)
            .slice(1)
            .map(mm => Math.round(4 * mm));
        // The title's cell has 80 mm of room. Each letter is one run of inked columns.
        const { pdf } = await rasterise(101.6);
        const hasInk = column =>
            Array.from({ length: 18 }, (_, row) => pdf.rgb(x + column, y - row)[0]).some(red => red < 230);
        assert.equal(
            Array.from({ length: 320 }, (_, column) => Number(hasInk(column)))
                .join('')
                .match(/1+/g).length,
            title.length,
        );
    }
});

test('without its border a sheet is labelled as a patent’s, and with numbers it lists its parts', async (t) => {
    const { svg } = await print(t, block, { 'sheet': 'three', 'sheet.border': false, 'sheet.dimensions': false });
    assert.deepEqual(
        svg.words,
        [1, 2, 3, 4].map(number => `FIG. ${number}`),
    );
    const kit = {
        'kit.obj': ['plate', 'peg', 'peg']
            .map((name, i) => `o ${name}\n${writeBoxObj([8, 8, 8], [12 * i, 0, 0])}`)
            .join(''),
    };
    const listed = await print(t, kit, { 'sheet': 'one', 'parts.numbers': true });
    assert.match(listed.svg.words.join(' '), /1 plate 1 2 peg 2/);
});
