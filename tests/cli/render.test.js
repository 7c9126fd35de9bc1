// `shadelab render` and `shadelab info`, with no browser to be found.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { info, render } from '../../cli/node.js';
import { pyramid } from '../browser/support/samples.js';
import { root } from '../browser/support/server.js';
import { Svg } from '../browser/support/svg.js';
import { writeBoxStl } from '../node/support/models.js';
import { assertNear, assertRuns, command, makeFolder, shadelab } from './support.js';

const block = { 'block.stl': writeBoxStl([60, 40, 20]) };
const headOn = 'camera.projection=orthographic camera.yaw=0 camera.pitch=0';
const read = (folder, name) => readFileSync(path.join(folder, name));
const list = folder => readdirSync(folder).sort();

/** Renders to a.svg, which must succeed without a word. */
async function draw(folder, line) {
    assert.deepEqual(await shadelab(folder, `render ${line} -o a.svg`), { status: 0, stdout: '', stderr: '' });
    return new Svg(`${read(folder, 'a.svg')}`);
}

test('a block from the front is a rectangle, at the scale of the specification', async (t) => {
    const svg = await draw(makeFolder(t, block), `block.stl mode=lines ${headOn} --size 900x600`);
    assert.deepEqual(svg.viewBox, [0, 0, 900, 600]);
    const scale = (0.9 * 600) / Math.hypot(60, 40, 20);
    const { left, top, width, height } = svg.measure('visible');
    assertNear([left, top, width, height], [450 - 30 * scale, 300 - 10 * scale, 60 * scale, 20 * scale], 0.25);
    assertNear(svg.lengthOf('visible'), 160 * scale, 1);
});

test('the same input gives the same bytes, from any folder, and from shadelab/node', async (t) => {
    const folders = [makeFolder(t, block), makeFolder(t, block)];
    for (const [index, folder] of folders.entries()) {
        const env = { TZ: ['UTC', 'Asia/Tokyo'][index], LANG: ['C', 'de_DE.UTF-8'][index] };
        assert.equal((await shadelab(folder, 'render block.stl -o a.svg -o deep/a.pdf sheet=three', env)).status, 0);
    }
    for (const [format, name] of [
        ['svg', 'a.svg'],
        ['pdf', 'deep/a.pdf'],
    ]) {
        const made = await render(pathToFileURL(path.join(folders[0], 'block.stl')), {
            format,
            settings: { sheet: 'three' },
        });
        for (const folder of folders) assert.ok(read(folder, name).equals(made), name);
    }
});

test('settings apply in the order --like, --look, pairs, --size, wherever they stand', async (t) => {
    const folder = makeFolder(t, block);
    const like
        = '--like https://example.invalid/?a=1#mode=toon&camera.yaw=70&export.width=300&export.height=200&model=teapot';
    assert.deepEqual((await draw(folder, 'cube')).viewBox, [0, 0, 1600, 1200]);
    const liked = await draw(folder, `cube ${like}`);
    assert.deepEqual([liked.viewBox, liked.stamp.mode, liked.stamp.model], [[0, 0, 300, 200], 'toon', 'cube']);
    const { viewBox, stamp } = await draw(
        folder,
        `cube --size 50x40 export.width=70 lines.width=7 --look patent ${like}`,
    );
    assert.deepEqual(
        [viewBox, stamp.mode, stamp['lines.width'], stamp['camera.yaw']],
        [[0, 0, 50, 40], 'lines', '7', '70'],
    );
    assert.ok(stamp['lines.tangentWidth'] > 0);
});

test('--like remakes a figure from its SVG, its PDF or a fragment', async (t) => {
    const folder = makeFolder(t, block);
    const pairs = ['camera.yaw=70', 'lines.hidden=dashed', 'export.crop=true', 'export.width=300'];
    await shadelab(folder, `render block.stl -o old.svg -o old.pdf ${pairs.join(' ')}`);
    for (const like of ['old.svg', 'old.pdf', `#${pairs.join('&')}`, pairs.join('&')])
        assert.equal((await draw(folder, `block.stl --like ${like}`)).text, `${read(folder, 'old.svg')}`, like);
});

test('--fit fills the picture of --size, whatever the zoom and pan were', async (t) => {
    const svg = await draw(
        makeFolder(t, block),
        `block.stl --fit ${headOn} camera.zoom=9 camera.panX=2 --size 300x900`,
    );
    const { left, right, top, bottom } = svg.measure('visible');
    assertNear([left, right, (top + bottom) / 2], [15, 285, 450], 0.5);
});

test('bad arguments give status 2 and write nothing', async (t) => {
    const folder = makeFolder(t, { ...block, 'b/block.stl': block['block.stl'] });
    for (const [line, message] of [
        ['render -o a.svg', /name a model/],
        ['render block.stl', /with -o/],
        ['render block.stl -o a.jpg', /\.svg, \.pdf or \.png/],
        ['render block.stl -o a.svg camera.yow=3', /Did you mean camera\.yaw\?/],
        ['render block.stl -o a.svg lines.width=99', /lines\.width must be .*0 to 16/],
        ['render block.stl -o a.svg --size big', /900x600/],
        ['render block.stl -o a.svg --size 0x10', /at least 1 pixel/],
        ['render block.stl -o a.svg --size 20000x10', /16,?384/],
        ['render block.stl -o a.svg --look noir', /"noir".*patent/],
        ['render block.stl -o a.svg --colour', /--colour/],
        ['render block.stl cube -o a.svg', /built-in cube/],
        ['render block.stl --each -o a.svg', /\{name\}/],
        ['render block.stl b/block.stl --each -o {name}.svg', /both be written to block\.svg/],
        ['info', /name a model/],
    ]) {
        const { status, stderr } = await shadelab(folder, line);
        assert.equal(status, 2, line);
        assert.match(stderr, message);
    }
    assert.deepEqual(list(folder), ['b', 'block.stl']);
    assert.equal((await shadelab(folder, '--version')).stdout.trim(), JSON.parse(read(root, 'package.json')).version);
    assert.match((await shadelab(folder, 'render --help')).stdout, /Examples:\n +shadelab render/);
});

test('a file that fails gives status 1, leaves no partial file, and an earlier one whole', async (t) => {
    const files = { ...block, 'cut.stl': block['block.stl'].slice(0, 300), 'a.svg': 'earlier', 'taken.svg/inside': '' };
    const folder = makeFolder(t, files);
    for (const [line, message] of [
        ['gone.stl -o a.svg', /gone\.stl: there is no such file/],
        ['cut.stl -o a.svg', /cut\.stl: .*cut short/],
        ['block.stl -o a.svg --like gone.png', /gone\.png/],
        ['block.stl -o a.svg --like block.stl', /no Shadelab settings/],
        ['block.stl -o a.svg mode=fish', /no line drawing/],
        ['block.stl -o a.svg export.fill=picture', /needs a browser, and CHROMIUM names/],
        ['block.stl -o taken.svg', /can't write taken\.svg/],
    ]) {
        const { status, stderr } = await shadelab(folder, `render ${line}`);
        assert.equal(status, 1, line);
        assert.match(stderr, message);
        assert.doesNotMatch(stderr, /\n +at /);
    }
    assert.deepEqual(list(folder), ['a.svg', 'block.stl', 'cut.stl', 'taken.svg']);
    assert.equal(`${read(folder, 'a.svg')}`, 'earlier');

    assert.equal((await shadelab(folder, 'render block.stl -o b.png -o b.svg')).status, 1);
    assert.deepEqual(
        list(folder).filter(name => name.startsWith('b.')),
        ['b.svg'],
    );
});

test('warnings go to standard error, and the figure is still written', async (t) => {
    const folder = makeFolder(t, { 'pyramid.obj': pyramid['pyramid.obj'] });
    const { status, stdout, stderr } = await shadelab(
        folder,
        'render pyramid.obj -o a.svg -o a.pdf --look technical parts.hide=lid',
    );
    assert.deepEqual([status, stdout, list(folder)], [0, '', ['a.pdf', 'a.svg', 'pyramid.obj']]);
    for (const warning of [/pyramid\.mtl is missing/g, /invisible/g, /lid/g])
        assert.equal(stderr.match(warning)?.length, 1, stderr);
});

test('--each gives every model its own figure, and does the rest after one fails', async (t) => {
    const heights = [10, 20, 30, 40];
    const parts = Object.fromEntries(heights.map(height => [`parts/p${height}.stl`, writeBoxStl([10, 10, height])]));
    const folder = makeFolder(t, { ...parts, 'parts/p15.stl': '', 'parts/notes.txt': '' });
    const { status, stderr } = await shadelab(folder, `render parts --each -o out/{name}.svg ${headOn}`);
    assert.equal(status, 1);
    assert.match(stderr, /^shadelab: p15\.stl: .*empty.*\n$/);
    assert.deepEqual(
        list(path.join(folder, 'out')),
        heights.map(height => `p${height}.svg`),
    );
    const shapes = heights.map(height => new Svg(`${read(folder, `out/p${height}.svg`)}`).measure('visible'));
    assertNear(
        shapes.map(({ width, height }) => height / width),
        [1, 2, 3, 4],
        0.01,
    );
    assert.equal((await draw(folder, `parts/p40.stl ${headOn}`)).text, `${read(folder, 'out/p40.svg')}`);
});

test('several files, or a folder, open together where their coordinates put them', async (t) => {
    const folder = makeFolder(t, {
        'kit/a.stl': writeBoxStl([1, 1, 1]),
        'kit/b.stl': writeBoxStl([1, 1, 1], [3, 0, 0]),
    });
    for (const [models, shape] of [
        ['kit', 4],
        ['kit/a.stl kit/b.stl', 4],
        ['kit parts.hide=b', 1],
    ]) {
        const { width, height } = (await draw(folder, `${models} ${headOn}`)).measure('visible');
        assertNear(width / height, shape, 0.01);
    }
    const { parts } = await info(path.join(folder, 'kit'));
    assert.deepEqual(
        parts.map(({ id, triangles }) => [id, triangles]),
        [
            ['a', 12],
            ['b', 12],
        ],
    );
    assertNear(parts[1].center, [3.5, 0.5, 0.5], 1e-5);
});

test('info prints a line for each model, finds side files, and goes on after a failure', async (t) => {
    const folder = makeFolder(t, { ...block, ...pyramid });
    const { status, stdout, stderr } = await shadelab(folder, 'info block.stl gone.stl pyramid.obj cube');
    assert.deepEqual([status, stderr], [1, 'shadelab: gone.stl: there is no such file.\n']);
    const lines = stdout
        .trim()
        .split('\n')
        .map(line => JSON.parse(line));
    assert.deepEqual(
        lines.map(({ triangles, vertices, warnings }) => [triangles, vertices, warnings]),
        [
            [12, 8, []],
            [6, 5, []],
            [12, 8, []],
        ],
    );
    assertNear([...lines[0].size, lines[0].area], [60, 40, 20, 8800], 0.01);
    assert.deepEqual(lines[0], await info(path.join(folder, 'block.stl')));
});

test('shadelab/node rejects what the command refuses', async () => {
    await assert.rejects(render('cube', { format: 'gif' }), /format must be/);
    await assert.rejects(render([]), /at least one model/);
    await assert.rejects(render('cube', { settings: { 'line.width': 2 } }), /Did you mean lines\.width/);
    await assert.rejects(info('gone.stl'), /gone\.stl/);
});

test('the Makefile in the guide makes every figure, and then only those whose model has changed', async (t) => {
    const [, Makefile] = /```make\n(.*?)```/s.exec(readFileSync(path.join(root, 'docs/command.md'), 'utf8'));
    const folder = makeFolder(t, { Makefile, 'models/a.stl': block['block.stl'], 'models/b.stl': block['block.stl'] });
    const make = async () =>
        (await assertRuns(folder, ['make', `SHADELAB="${process.execPath}" "${command}"`])).match(/figures\/\S+/g);
    assert.deepEqual(
        (await make()).sort(),
        ['a-sheet.pdf', 'a.svg', 'b-sheet.pdf', 'b.svg'].map(name => `figures/${name}`),
    );
    assert.equal(await make(), null);

    const later = new Date(Date.now() + 2000);
    writeFileSync(path.join(folder, 'models/b.stl'), writeBoxStl([75, 40, 20]));
    utimesSync(path.join(folder, 'models/b.stl'), later, later);
    assert.deepEqual(await make(), ['figures/b.svg', 'figures/b-sheet.pdf']);
    assert.match(await assertRuns(folder, ['pdftotext', 'figures/b-sheet.pdf', '-']), /\b75\b/);
});
