import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

import { unzipSync } from 'fflate';

import { useBrowser } from '../browser/support/browser.js';
import { pyramid } from '../browser/support/samples.js';
import { root } from '../browser/support/server.js';
import { assertRuns, makeFolder, runProgram, startCommand, withoutBrowser } from './support.js';

const session = useBrowser();
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout.trim();

/** The zip's path and the tarball's. */
const pack = async t => (await run(root, 'node', 'scripts/package.js', makeFolder(t))).split('\n');

/** The installed command and module describe and draw a model with Node alone, and say what a PNG lacks. */
async function assertDrawsWithoutBrowser(project) {
    const installed = [process.execPath, 'node_modules/.bin/shadelab'];
    const facts = await assertRuns(project, [...installed, 'info', 'pyramid.obj'], withoutBrowser);
    assert.equal(JSON.parse(facts).triangles, 6);
    const render = [...installed, 'render', 'pyramid.obj', 'sheet=three'];
    await assertRuns(project, [...render, '-o', 'a.svg', '-o', 'a.pdf'], withoutBrowser);
    const svg = readFileSync(path.join(project, 'a.svg'), 'utf8');
    assert.match(svg, /<g id="front">.*<path/s);
    assert.match(readFileSync(path.join(project, 'a.pdf'), 'latin1'), /^%PDF/);
    const script = `import { render } from 'shadelab/node';
        process.stdout.write(await render('pyramid.obj', { settings: { sheet: 'three' } }));`;
    assert.equal(
        await assertRuns(project, [process.execPath, '--input-type=module', '-e', script], withoutBrowser),
        svg,
    );
    const { status, stderr } = await runProgram(project, [...render, '-o', 'a.png'], withoutBrowser);
    assert.deepEqual([status, /needs a browser/.test(stderr)], [1, true]);
}

/** Installs the package in a new project, and opens a model with its command. */
async function assertInstalls(t, source) {
    const project = makeFolder(t, { ...pyramid, 'package.json': '{"private": true, "type": "module"}' });
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
    await assertDrawsWithoutBrowser(project);
    const server = await startCommand(t, ['npx', '--no', 'shadelab', 'pyramid.obj'], project);
    assert.equal(new URL(server.url).hostname, '127.0.0.1');
    const page = await session.newPage();
    await page.goto(server.url);
    const { triangles, warnings } = await page.evaluate(() => lab.ready.then(() => lab.open(lab.get().model)));
    assert.deepEqual([triangles, warnings], [6, []]);
    await page.close();
    for (const name of ['/licenses.txt', '/examples/lecture.html', '/bunny.mesh.gz'])
        assert.equal((await server.get(name)).status, 200, name);
    for (const name of ['/package.json', '/model/package.json'])
        assert.equal((await server.get(name)).status, 404, name);
    return project;
}

test('the zip works from a plain host, and holds every licence', async (t) => {
    const files = unzipSync(readFileSync((await pack(t))[0]));
    for (const [name, bytes] of Object.entries(files)) session.server.files.set(`/unzipped/${name}`, bytes);
    const page = await session.newPage();
    await page.goto(`${session.server.origin}/unzipped/shadelab/#model=cube`);
    await page.evaluate(() => lab.ready);
    await page.close();

    const licenses = new TextDecoder().decode(files['shadelab/licenses.txt']);
    for (const holder of [
        'The Shadelab authors',
        'Stanford Computer Graphics Laboratory',
        'Martin Newell',
        'Jean-loup Gailly',
        'draco3d',
        'occt-import-js',
        'GNU LESSER GENERAL PUBLIC LICENSE',
        'pdf-lib',
        'SIL OPEN FONT LICENSE',
        'The fast_float authors',
        'G-Truc Creation',
        'Arseny Kapoulkine',
        'Sean Barrett',
        'Syoyo Fujita',
        'Mapbox',
        'Johannes Kuhlmann',
        'Serge A. Zaitsev',
        'Omar Cornut',
        'Emscripten authors',
        'Rich Felker',
        'LLVM',
        'SheetJS',
        'Marijn Haverbeke',
    ])
        assert.ok(licenses.includes(holder), holder);
    // The bunny is not under the MIT licence.
    assert.match(JSON.parse(readFileSync(path.join(root, 'package.json'))).license, /licenses\.txt/);
});

test('the tarball installs, serves a model, and gives TypeScript its types', async (t) => {
    const project = await assertInstalls(t, (await pack(t))[1]);
    await assertRuns(project, ['npx', '--no', 'shadelab', 'render', 'cube', '-o', 'a.png', '--size', '8x8']);
    writeFileSync(
        path.join(project, 'use.ts'),
        `
        import { info, render } from 'shadelab/node';
        const bytes: Uint8Array = await render(['a.stl'], { format: 'pdf', settings: { sheet: 'six' } });
        const id: string = (await info('a.stl')).parts[0].id;
        import { ShadeLab, type Settings } from 'shadelab';
        const lab: ShadeLab = document.createElement('shade-lab');
        const exponent: number = lab.get()['phong.exponent'];
        const { triangles }: { triangles: number } = await lab.open('a.obj');
        const png: Blob = await lab.exportImage({ width: 10, height: 10, transparent: true });
        lab.addEventListener('change', (event) => { const mode: Settings['mode'] | undefined = event.detail.mode; });
        await lab.set({ mode: 'toon', 'toon.bands': 2 });
        // @ts-expect-error
        await lab.set({ mode: 'cartoon' });
        // @ts-expect-error
        await lab.set({ 'toon.band': 2 });`,
    );
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    assert.equal(await run(project, path.join(root, 'node_modules/.bin/tsc'), ...options, 'use.ts'), '');
});

test('the repository installs from its git URL, building itself', async (t) => {
    // A repository of the files as they stand, so that uncommitted work is what is tested.
    const repository = makeFolder(t);
    const names = (await run(root, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')).split('\n');
    assert.deepEqual(
        names.filter(name => name.startsWith('dist/')),
        [],
    );
    for (const name of names)
        if (existsSync(path.join(root, name))) cpSync(path.join(root, name), path.join(repository, name));
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
    for (const args of [['init'], ['add', '--all'], ['commit', '--quiet', '--message', 'Test']])
        await run(repository, 'git', ...identity, ...args);
    await assertInstalls(t, `git+${pathToFileURL(repository)}`);
});
