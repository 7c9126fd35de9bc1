import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { PNG } from 'pngjs';

import { makeImage, takeScreenshot, usualScene, writeShader } from '../node/support/homework.js';
import { makeFolder, shadelab } from './support.js';

/** Every line must be one row of five cells. */
function readTable(folder) {
    const [head, ...lines] = readFileSync(path.join(folder, 'marks.csv'), 'utf8').trimEnd().split('\n');
    assert.equal(head, 'file,matches,share,mistakes,message');
    return lines.map((line) => {
        const cells = [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^",]*)),/gy)]
            .map(([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain);
        assert.equal(cells.length, 5, line);
        return cells;
    });
}

test('shaders, links and screenshots each get their row, whatever some of them do', async (t) => {
    const right = writeShader(usualScene);
    const link = pairs => `My answer:\r\n<https://example.org/lab/#${new URLSearchParams(pairs)}>\r\nThanks`;
    const tunable = `uniform float power;\n${right.replace('24.000', 'power')}`;
    const cases = [
        ['right.glsl', right, 'true', '', /Matches/],
        [
            'endless.frag',
            'vec3 shade(Surface s) { vec3 c = s.color; while (c.x < 2.0) c = fract(c + 0.37); return c; }',
            'false',
            '',
            /too long/,
        ],
        [
            'two.frag',
            writeShader(usualScene, { unclamped: true, ks: 0.8 }),
            'false',
            'unclamped ks',
            /too dark.*0\.8/,
        ],
        ['windows.glsl', Buffer.from(`\uFEFF${right.replaceAll('\n', '\r\n')}`, 'utf16le'), 'true', '', /Matches/],
        ['values.txt', link({ 'custom.source': tunable, 'custom.values': 'power=24' }), 'true', '', /Matches/],
        [
            'no-values.glsl',
            `uniform float power;\n${right.replace('24.000', '48.0 - power')}`,
            'false',
            'exponent',
            /48/,
        ],
        [
            'own-scene.txt',
            link({ 'custom.source': writeShader(usualScene, { ka: 0.3 }), 'phong.ka': 0.3 }),
            'false',
            'ka',
            /0\.3/,
        ],
        [
            'typo.glsl',
            'vec3 shade(Surface s) {\n  return colour;\n}',
            'false',
            '',
            /does not compile\. Line 2: 'colour'[^.]*\. Line 2: 'return'/,
        ],
        ['desktop.frag', '#version 330\nout vec4 c;\nvoid main() {}', 'false', '', /remove the #version line/],
        [
            'gamma.png',
            PNG.sync.write(takeScreenshot(usualScene, { gamma: 'srgb' }, { radius: 50 })),
            'false',
            'gamma',
            /gamma/,
        ],
        ['blank.png', PNG.sync.write(makeImage(40, 40, [0, 0, 0])), 'false', '', /no sphere/],
        ['cut.png', 'words', 'false', '', /can’t be read/],
        ['essay.txt', 'I ran out of time.', 'false', '', /no link/],
        ['empty.glsl', '', 'false', '', /empty/],
        ['=1+1,"x".glsl', right, 'true', '', /Matches/],
        ['absent.glsl', null, 'false', '', /no such file/],
    ];
    const folder = makeFolder(t, Object.fromEntries(cases.filter(([, data]) => data !== null)));
    const line = `mark --like https://example.org/#mode=custom&compare=phong ${cases.map(([name]) => name).join(' ')} -o marks.csv`;
    const { status, stderr } = await shadelab(folder, line, process.env);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /8 of 16 could not be judged/);
    const rows = readTable(folder);
    assert.equal(rows.length, cases.length);
    for (const [index, [name, , matches, mistakes, message]] of cases.entries()) {
        const row = rows[index];
        assert.deepEqual([row[0], row[1], row[3]], [name.replace(/^=/, '\'='), matches, mistakes], row.join());
        assert.match(row[4], message);
        if (matches === 'true' || mistakes) assert.equal(Number(row[2]) > 0, matches === 'false');
    }
});

test('bad arguments give 2, and a missing browser or a broken reference gives 1, with no table', async (t) => {
    const folder = makeFolder(t, { 'a.glsl': writeShader(usualScene) });
    for (const [line, status, message, env] of [
        ['a.glsl -o marks.csv', 2, /--like/],
        ['--like mode=phong -o marks.csv', 2, /name the files/],
        ['--like mode=phong a.glsl', 2, /-o/],
        ['--like mode=phong a.glsl -o a.glsl', 2, /one of the files/],
        ['--like mode=phong a.glsl -o marks.csv --timeout soon', 2, /--timeout/],
        ['--like mode=custom a.glsl -o marks.csv', 2, /nothing to match/],
        ['--like mode=phong a.glsl -o marks.csv', 1, /needs a browser/],
        ['--like exercise.reference=oops a.glsl -o marks.csv', 1, /exercise\.reference must compile/, process.env],
    ]) {
        const outcome = await shadelab(folder, `mark ${line}`, env);
        assert.equal(outcome.status, status, line);
        assert.match(outcome.stderr, message);
        assert.ok(!existsSync(path.join(folder, 'marks.csv')));
    }
});
