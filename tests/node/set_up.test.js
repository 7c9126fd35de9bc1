// How the scripts find their tools on other machines, tried with stand-ins for the programs that they call.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';

import { listToolchain } from '../../scripts/site/licenses.js';

const pinned = /^EMSCRIPTEN_VERSION=(.*)$/m.exec(readFileSync('scripts/lib/tools.sh', 'utf8'))[1];

function makeTree(t, files) {
    const folder = mkdtempSync(path.join(tmpdir(), 'shadelab-'));
    t.after(() => rmSync(folder, { recursive: true }));
    for (const [name, text] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        writeFileSync(path.join(folder, name), text, { mode: 0o755 });
    }
    return folder;
}

const writeEmcc = folder => `mkdir -p "${folder}"; printf '#!/bin/sh\\necho ${pinned}' >"${folder}/emcc"
    chmod +x "${folder}/emcc"`;
const programs = {
    newerEmcc: { emcc: 'echo 4.0.12' },
    pinnedEmcc: { emcc: `echo ${pinned}-git` },
    conda: { micromamba: writeEmcc('$4/bin') },
    ccacheConda: { micromamba: 'mkdir -p "$4/bin"; : >"$4/bin/ccache"; chmod +x "$4/bin/ccache"' },
    armConda: { micromamba: 'echo "nothing provides emscripten"; exit 1' },
    python: { python3: 'exit 0' },
    oldPython: { python3: 'exit 1' },
    git: {
        git: `${writeEmcc('$5/bin')}; echo "PATH=$5/bin:\\$PATH" >"$5/emsdk_env.sh"
            printf '#!/bin/sh\\n: >%s/.emscripten' "$5" >"$5/emsdk"; chmod +x "$5/emsdk"`,
    },
};

/** A machine that has only these programs and the shell's usual few. `run` is one of our scripts on it. */
function makeMachine(t, ...names) {
    const scripts = Object.entries(Object.assign({}, ...names.map(name => programs[name])));
    const files = scripts.map(([name, text]) => [`bin/${name}`, `#!/bin/sh\n${text}`]);
    const machine = makeTree(t, Object.fromEntries(files));
    const locate = name => spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout.trim();
    for (const name of ['cat', 'chmod', 'dirname', 'mkdir', 'mktemp', 'rm', 'sort'])
        symlinkSync(locate(name), path.join(machine, 'bin', name));
    const env = { PATH: path.join(machine, 'bin'), SHADELAB_CACHE: path.join(machine, 'cache') };
    const run = script =>
        spawnSync(locate('bash'), ['-c', `source scripts/lib/common.sh; ${script}`], { env, encoding: 'utf8' });
    return { machine, run };
}

function findEmcc(t, ...names) {
    const { machine, run } = makeMachine(t, ...names);
    const { stdout, stderr, status } = run('need_emscripten; command -v emcc');
    return { emcc: status === 0 ? path.relative(machine, stdout.trim()) : null, stderr };
}

test('the pinned Emscripten is preferred to a newer one on PATH', (t) => {
    assert.equal(findEmcc(t, 'pinnedEmcc', 'conda').emcc, 'bin/emcc');
    assert.equal(findEmcc(t, 'newerEmcc', 'conda').emcc, 'cache/tools/bin/emcc');
    assert.equal(findEmcc(t, 'newerEmcc', 'git', 'python').emcc, 'cache/emsdk/bin/emcc');
});

test('where conda-forge has no Emscripten, emsdk stands in', (t) => {
    assert.equal(findEmcc(t, 'armConda', 'git', 'python').emcc, 'cache/emsdk/bin/emcc');
});

test('a Python too old for emsdk is named, and a newer Emscripten is the last resort', (t) => {
    const { emcc, stderr } = findEmcc(t, 'git', 'oldPython');
    assert.equal(emcc, null);
    assert.match(stderr, /Python 3\.10/);
    assert.equal(findEmcc(t, 'newerEmcc', 'git', 'oldPython').emcc, 'bin/emcc');
});

test('a build keeps the folder that the tests configured with the ccache that they fetched', (t) => {
    const { machine, run } = makeMachine(t, 'ccacheConda');
    const configure = `LIBRARY_OPTIONS=(); note() { echo "$*" >>"${machine}/calls"; }; configure "${machine}" note`;
    for (const script of [`need_ccache; ${configure}`, configure, `need_ccache; ${configure}`])
        assert.equal(run(script).status, 0);
    const launchers = readFileSync(path.join(machine, 'calls'), 'utf8').match(/(?<=LAUNCHER=).*/g);
    assert.deepEqual(launchers, [path.join(machine, 'cache/launcher/bin/ccache')]);
});

test('a distribution\'s Emscripten gives the licences that its package keeps', (t) => {
    const prefix = makeTree(t, { 'share/emscripten/emcc.py': '', 'share/doc/emscripten/copyright': 'All of them' });
    assert.deepEqual(listToolchain(path.join(prefix, 'share/emscripten')), [['Emscripten', 'All of them']]);
});
