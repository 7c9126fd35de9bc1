// The element's diagnose(): shaders as the GPU draws them, and screenshots as the browser decodes them.

import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { exercises } from '../../web/course/exercises.js';
import { starters } from '../../web/teach/starters.js';
import { listIds, usualScene, writeShader } from '../node/support/homework.js';
import { grade, makeCase } from '../node/support/marking.js';
import { useBrowser } from './support/browser.js';

const session = useBrowser();
let bare;

before(async () => {
    await session.start();
    bare = await session.openBare('model=cube&mode=phong', { width: 16 });
    bare.defaults.model = 'cube';
});

const ids = ({ mistakes }) => mistakes.map(({ id }) => id).sort();

async function diagnose(source, settings) {
    await bare.reset({ 'mode': 'custom', 'compare': 'phong', 'custom.source': source, ...settings });
    return bare.page.evaluate(() => lab.diagnose());
}

/** Of our own export of the sphere, with `changes`, against `settings` alone. */
async function diagnoseExport(settings, changes, { quality, ...options } = {}) {
    await bare.reset({ mode: 'phong', model: 'sphere', ...settings, ...changes });
    await bare.page.evaluate(async ({ quality, options }) => {
        window.shot = await lab.exportImage({ width: 200, height: 150, ...options });
        if (!quality) return;
        const canvas = new OffscreenCanvas(200, 150);
        canvas.getContext('2d').drawImage(await createImageBitmap(window.shot), 0, 0);
        window.shot = await canvas.convertToBlob({ type: 'image/jpeg', quality });
    }, { quality, options });
    await bare.reset({ mode: 'phong', ...settings });
    return bare.page.evaluate(() => lab.diagnose(window.shot));
}

test('a right shader matches however it is written, and the settings stay as they were', async () => {
    assert.ok(!session.server.requests.some(name => name.includes('diagnose')));
    const unfair = { 'evaluate': 'vertex', 'camera.panX': 9, 'section': 'x', 'color': '#000000' };
    assert.deepEqual(await diagnose(writeShader(usualScene), unfair), { matches: true, share: 0, mistakes: [] });
    assert.deepEqual(await bare.get(), {
        ...bare.defaults,
        ...unfair,
        'mode': 'custom',
        'compare': 'phong',
        'custom.source': writeShader(usualScene),
    });
    assert.ok((await diagnose(writeShader(usualScene), { mode: 'phong', compare: 'custom' })).matches);
    const blinn = writeShader({ ...usualScene, 'phong.blinn': true });
    assert.ok((await diagnose(blinn, { 'compare.settings': 'phong.blinn=true' })).matches);
});

test('toon and physical can be matched too, and get no mistakes named', async () => {
    const { source } = starters.find(({ mode }) => mode === 'toon');
    assert.ok((await diagnose(source, { compare: 'toon' })).matches);
    const found = await diagnose(source, { compare: 'physical' });
    assert.deepEqual([found.matches, found.mistakes], [false, []]);
});

test('each known mistake is named, with the number that was used', async () => {
    const ways = { 'exponent': 60, 'ka': 0.2, 'kd': 0.75, 'ks': 0.15, 'gamma': 'power', 'blend-range': 'clamped' };
    const seen = new Set();
    for (const settings of [{}, { 'mode': 'gooch', 'phong.blinn': true }]) {
        const scene = { ...usualScene, ...settings };
        for (const id of listIds(scene, false).filter(id => !seen.has(id))) {
            seen.add(id);
            const found = await diagnose(writeShader(scene, { [id]: ways[id] ?? true }), {
                'compare': scene.mode,
                'phong.blinn': scene['phong.blinn'],
            });
            assert.deepEqual([found.matches, ids(found)], [false, [id]]);
            if (typeof ways[id] === 'number') assert.ok(Math.abs(found.mistakes[0].value / ways[id] - 1) < 0.01, id);
        }
    }
    assert.equal(seen.size, 18);
});

test('generated shaders get their verdicts, against a mode or a reference in GLSL', async () => {
    for (let seed = 0; seed < 12; seed++) {
        const made = makeCase(seed, false);
        const { scene, wrong } = made;
        const reference = seed < 6 ? writeShader(scene) : '';
        const settings = reference
            ? { 'exercise.reference': reference }
            : { ...scene, mode: 'custom', compare: scene.mode };
        assert.equal(grade(made, await diagnose(writeShader(scene, wrong), settings)), 'good', JSON.stringify(wrong));
    }
});

test('a shader that is right only for the colour, the light or the shape on screen doesn’t pass', async () => {
    for (const [name, stand] of [
        ['s.color', 'vec3(1, 0.549, 0.4)'],
        ['s.light', 'vec3(0, 0, 1)'],
        ['s.normal', 'normalize(s.position + vec3(0, 0, 4))'],
    ]) {
        const onScreen = {
            'model': 'sphere',
            'light.kind': 'directional',
            'light.azimuth': 0,
            'light.elevation': 0,
        };
        const found = await diagnose(writeShader(usualScene).replace(name, stand), onScreen);
        assert.deepEqual([found.matches, found.mistakes], [false, []], name);
    }
});

test('the share is of the model’s pixels', async () => {
    const plain = 'vec3 shade(Surface s) { return vec3(0); }';
    const striped = 'vec3 shade(Surface s) { return vec3(int(gl_FragCoord.x) % 4 == 0); }';
    assert.ok(Math.abs((await diagnose(striped, { 'exercise.reference': plain })).share - 0.25) < 0.005);
});

test('each shipped exercise starts unsolved, and is solved by what its task asks for', async () => {
    const lit = (normal, tone = 'd') =>
        `float d = max(dot(${normal}, s.light), 0.0); return 0.2 * s.color + 0.7 * ${tone} * s.color;`;
    const bright = { ...usualScene, 'phong.ka': 0.2, 'phong.kd': 0.7 };
    const answers = [
        writeShader({ ...bright, 'phong.ks': 0 }),
        writeShader(bright),
        writeShader({ ...bright, 'phong.blinn': true, 'phong.exponent': 96 }),
        writeShader({ ...usualScene, mode: 'gooch' }),
        `vec3 shade(Surface s) { ${lit('s.normal', '(ceil(d / (1.0 / 3.0)) / 3.0)')} }`,
        `vec3 shade(Surface s) { ${lit('normalize(s.normal - shadelabTangent() * 0.6 * cos(125.6637 * s.uv.x))')} }`,
    ];
    for (const [index, { name, settings }] of exercises.entries()) {
        const own = { compare: 'off', ...settings, model: 'cube' };
        assert.ok(!(await diagnose('', own)).matches, name);
        assert.ok((await diagnose('', { ...own, 'custom.source': answers[index] })).matches, name);
    }
    assert.equal(exercises.length, 6);
});

test('our own exports match: lined, cropped, transparent, coarse, and as JPEG', async () => {
    for (const [settings, changes, options] of [
        [{}, {}, { crop: true }],
        [{}, {}, { transparent: true }],
        [{ mode: 'gooch' }, {}, { quality: 0.5 }],
        [{ 'mode': 'gooch', 'gooch.silhouette': 'threshold' }, { background: '#000000' }],
        [{ 'phong.gamma': true }, { 'model.segments': 12 }],
        [{ 'model.segments': 9, 'evaluate': 'vertex', 'camera.roll': 20 }],
    ]) assert.ok((await diagnoseExport(settings, changes, options)).matches, JSON.stringify(settings));
    assert.deepEqual(ids(await diagnoseExport({}, { 'model.segments': 16, 'evaluate': 'vertex' })), ['per-vertex']);
    assert.deepEqual(ids(await diagnoseExport({}, { 'phong.gamma': true })), ['gamma']);
});

test('it rejects what it can’t judge, and says why', async () => {
    for (const model of ['cube', 'torus', 'teapot', 'bunny'])
        await assert.rejects(diagnoseExport({}, { model }), /no sphere/, model);
    await assert.rejects(diagnoseExport({ mode: 'toon' }, {}), /Phong or Gooch/);
    await assert.rejects(diagnose(writeShader(usualScene), { compare: 'off' }), /nothing to hold the shader against/);
    await bare.reset();
    await assert.rejects(bare.page.evaluate(() => lab.diagnose(new File(['words'], 'a.png'))), /a\.png can’t be read/);
    await assert.rejects(bare.page.evaluate(() => lab.diagnose('a.png')), /takes a File/);
});

test('a lost context fails one call, and the next is right', async () => {
    await bare.reset({ mode: 'custom', compare: 'phong' });
    const [first, second] = await bare.page.evaluate(async () => {
        const canvas = lab.shadowRoot.querySelector('canvas');
        const next = type =>
            new Promise(resolve => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
        const toggle = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        await Promise.all([next('webglcontextlost'), toggle.loseContext()]);
        const failure = await lab.diagnose().catch(error => error.message);
        await Promise.all([next('webglcontextrestored'), toggle.restoreContext()]);
        return [failure, await lab.diagnose()];
    });
    assert.match(first, /graphics context/);
    assert.ok(second.matches);
});
