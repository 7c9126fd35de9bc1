// The command beside the page, and the pictures that it has a browser draw.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { info, render } from '../../cli/node.js';
import { useBrowser } from '../browser/support/browser.js';
import { Picture } from '../browser/support/picture.js';
import { pyramid } from '../browser/support/samples.js';
import { writeBoxStl } from '../node/support/models.js';
import { assertRuns, command, makeFolder, shadelab } from './support.js';

const session = useBrowser();
const load = (folder, name) => new Picture(readFileSync(path.join(folder, name)));

/** A folder whose `browser` notes the id of each of its processes in `starts`. */
function makeWatchedFolder(t, files) {
    const browser = `#!/bin/sh\necho $$ >>"$(dirname "$0")/starts"\nexec "${process.env.CHROMIUM}" "$@"\n`;
    const folder = makeFolder(t, { ...files, browser, starts: '' });
    chmodSync(path.join(folder, 'browser'), 0o755);
    const listStarts = () => readFileSync(path.join(folder, 'starts'), 'utf8').match(/\d+/g) ?? [];
    return { folder, listStarts, env: { ...process.env, CHROMIUM: path.join(folder, 'browser') } };
}

/** A process that has ended stays listed, with a Z, until its parent collects it. */
async function assertEnds(id) {
    const isRunning = async () => /^[^Z]/.test(await assertRuns('.', ['sh', '-c', `ps -o stat= -p ${id} || true`]));
    for (let tries = 0; tries < 100 && (await isRunning()); tries++) await setTimeout(50);
    assert.equal(await isRunning(), false);
}

test('the command’s SVG, PDF and figures are the page’s, to the byte', async (t) => {
    const model = path.join(makeFolder(t, pyramid), 'pyramid.obj');
    const lab = await session.openBare();
    const opened = await lab.open(pyramid);
    assert.deepEqual(await info(model), { ...opened, parts: await lab.page.evaluate(() => lab.parts()) });
    const size = { width: 300, height: 200 };
    for (const [source, settings] of [
        [model, { 'mode': 'lines', 'lines.hidden': 'dashed', 'camera.yaw': 70 }],
        [model, { sheet: 'three', section: 'x' }],
        ['teapot', { 'model': 'teapot', 'export.fill': 'flat', 'lines.detail': 0.5 }],
    ]) {
        await lab.reset({ model: 'file', ...settings });
        delete settings.model;
        const svg = await lab.page.evaluate(size => lab.exportSvg(size), size);
        assert.equal(`${await render(source, { settings, ...size })}`, svg);
        const pdf = await lab.page.evaluate(
            async size => [...new Uint8Array(await (await lab.exportPdf(size)).arrayBuffer())],
            size,
        );
        assert.ok((await render(source, { settings, ...size, format: 'pdf' })).equals(Buffer.from(pdf)));
    }
});

test('one browser draws a whole batch of PNGs, with textures, and goes on after a failure', async (t) => {
    const { folder, listStarts, env } = makeWatchedFolder(t, {
        ...pyramid,
        'bad.stl': '',
        'box.stl': writeBoxStl([1, 1, 1]),
    });
    const flat = 'mode=phong phong.ka=1 phong.diffuse=false phong.specular=false export.transparent=true --size 60x40';
    const { status, stderr } = await shadelab(
        folder,
        `render pyramid.obj bad.stl box.stl torus --each -o out/{name}.png ${flat}`,
        env,
    );
    assert.equal(status, 1);
    assert.match(stderr, /^shadelab: bad\.stl: .*empty.*\n$/);
    assert.deepEqual(readdirSync(path.join(folder, 'out')), ['box.png', 'pyramid.png', 'torus.png']);
    const box = load(folder, 'out/box.png');
    assert.deepEqual([box.width, box.height, box.rgba(30, 20), box.rgba(0, 0)[3]], [60, 40, [255, 140, 102, 255], 0]);
    assert.equal(load(folder, 'out/pyramid.png').rgb(30, 20)[1], 40, 'both colours of the chequer have that green');
    assert.ok(load(folder, 'out/torus.png').count(rgba => `${rgba}` === '0,255,255,255') > 200);
    assert.equal(listStarts().length, 1);
    await assertEnds(listStarts()[0]);

    assert.equal((await shadelab(folder, 'render box.stl -o again.png --like out/box.png', env)).status, 0);
    assert.ok(load(folder, 'again.png').bytes.equals(box.bytes));
});

test('the shaded picture lies under the lines of an SVG and a PDF, in register', async (t) => {
    const folder = makeFolder(t);
    const settings = 'export.fill=picture camera.panX=0.3 export.crop=true lines.width=8 --size 200x160';
    assert.equal((await shadelab(folder, `render cube -o a.svg -o a.pdf -o a.png ${settings}`, process.env)).status, 0);
    for (const line of [
        'qpdf --check a.pdf',
        'pdftoppm -png -singlefile -r 96 a.pdf pdf',
        'rsvg-convert -b white -o svg.png a.svg',
    ])
        await assertRuns(folder, line.split(' '));
    const png = load(folder, 'a.png');
    for (const picture of [load(folder, 'svg.png'), load(folder, 'pdf.png')]) {
        // Renderers smooth the lines' edges in their own ways. A picture out of register would differ all round.
        const differing = png.count((rgba, x, y) =>
            rgba.some((value, c) => Math.abs(value - picture.rgba(x, y)[c]) > 128));
        assert.ok(differing < 40, `${differing} pixels differ`);
        assert.ok(picture.count(([red, , blue]) => Math.abs(red - blue) > 20) > 2000);
    }
});

test('Ctrl+C ends the browser too, and leaves no file', async (t) => {
    const { folder, listStarts, env } = makeWatchedFolder(t, {});
    const child = spawn(process.execPath, [command, 'render', 'teapot', '-o', 'a.png', '--size', '16000x16000'], {
        cwd: folder,
        env,
    });
    const ended = once(child, 'close');
    while (listStarts().length === 0 && child.exitCode === null) await setTimeout(50);
    await setTimeout(500);
    child.kill('SIGINT');
    assert.equal((await ended)[0], 130);
    await assertEnds(listStarts()[0]);
    assert.deepEqual(readdirSync(folder), ['browser', 'starts']);
});
