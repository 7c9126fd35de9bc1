// The native program under Mesa, as a second implementation of GL, against the page in Chromium.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';

import { useBrowser } from '../browser/support/browser.js';
import { Picture } from '../browser/support/picture.js';
import { root } from '../browser/support/server.js';

const program = process.env.SHADELAB_DRAW ?? path.join(root, 'build/native/native/shadelab-draw');
const folder = mkdtempSync(path.join(tmpdir(), 'shadelab-'));
const [width, height] = [240, 180];
const session = useBrowser();
let lab;
before(async () => {
    await session.start();
    lab = await session.openBare();
});
after(() => rmSync(folder, { recursive: true }));

const output = path.join(folder, 'picture.png');
const listArguments = link => [path.join(root, 'dist'), output, `${width}x${height}`, '2', link];
// Mesa keeps its display until the process ends.
const options = {
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1', ASAN_OPTIONS: 'detect_leaks=0' },
    encoding: 'utf8',
};

for (const [name, settings, tolerance = 3] of [
    ['Phong', { mode: 'phong', model: 'torus' }],
    ['Gooch with lines', { mode: 'gooch', model: 'teapot' }],
    ['toon', { mode: 'toon', model: 'teapot' }],
    ['dashed lines', { 'mode': 'lines', 'model': 'cylinder', 'lines.hidden': 'dashed', 'lines.width': 6 }],
    ['a section', { 'mode': 'physical', 'model': 'torus', 'section': 'x', 'camera.yaw': 60 }],
    [
        'shadows',
        { 'mode': 'physical', 'model': 'torus', 'model.segments': 24, 'shadows': true, 'occlusion': 1, 'ground': 1 },
        8,
    ],
]) {
    test(`${name}: EGL draws what Chromium does`, async (t) => {
        const printed = execFileSync(program, listArguments(`#${new URLSearchParams(settings)}`), options);
        assert.match(printed, /^[\d.]+ ms a frame on /);
        await lab.reset(settings);
        const [ours, theirs] = [new Picture(readFileSync(output)), await lab.picture(width, height)];
        const drawn = theirs.count(pixel => pixel.some(level => level < 255 - tolerance));
        const differing = ours.countDifferences(theirs, tolerance);
        t.diagnostic(`${differing} pixels differ by more than ${tolerance}/255, and ${drawn} are drawn`);
        assert.ok(drawn > 300 && differing <= drawn / 10);
    });
}

test('a bad link is refused, and its key is named', () => {
    const { status, stderr } = spawnSync(program, listArguments('#phong.ka=7'), options);
    assert.equal(status, 1);
    assert.match(stderr, /phong\.ka|Ambient/);
});
