import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { heatedPlate, kit, modes, pyramid, shader } from './support/samples.js';
import { root } from './support/server.js';

// The site's page and a bare one find these at the same address.
const hosted = Object.entries({ ...kit, ...heatedPlate }).map(([name, data]) => [`/${name}`, data]);
const session = useBrowser({ isInstrumented: true, files: new Map(hosted) });
const models = ['cube', 'torus', 'teapot', 'cylinder', 'sphere'];

test('200 rounds of models and modes leave GL objects and wasm memory level', async () => {
    const element = await session.openBare('model=cube&paused=true', { width: 32 });
    // The cycles' lengths share no factor, and the figures are taken at the same point of all of them.
    const sources = [...models.slice(0, 4), 'bunny', pyramid];
    const period = sources.length * modes.length;
    const levels = [];
    for (let round = 0; round <= 5 * period; round++) {
        const source = sources[round % sources.length];
        await (source === pyramid ? element.open(source) : element.set({ model: source }));
        const newShader = `${shader} // ${Math.floor(round / modes.length)}`;
        await element.set({ 'mode': modes[round % modes.length], 'custom.source': newShader });
        await element.page.evaluate(() => lab.frame());
        if (round % period !== 0) continue;
        await element.picture(32);
        levels.push(await element.page.evaluate(() => ({
            // A fence lives until its frame is done.
            objects: [...instruments.objects].filter(object => !(object instanceof WebGLSync)).length,
            hasFewFences: [...instruments.objects].filter(object => object instanceof WebGLSync).length < 5,
            bytes: instruments.memories[0].buffer.byteLength,
        })));
    }
    assert.ok(levels[2].objects > 20);
    assert.deepEqual(levels.slice(3), Array(3).fill({ ...levels[2], hasFewFences: true }));
    // A spare one, and the one that finds lines.
    assert.ok(element.page.workers().length <= 2);
    await element.page.close();
});

test('rounds of parts, sections, shadows and sheets leave them level too', async () => {
    const element = await session.openBare('model=cube', { width: 32 });
    const scenes = [
        [kit, { 'parts.ghost': 'lid', 'parts.explode': 1, 'section': 'x', 'parts.numbers': true }],
        [heatedPlate, { mode: 'physical', field: 'heat', shadows: true, occlusion: 1, ground: 1 }],
        [kit, { 'mode': 'toon', 'sheet': 'three', 'export.dpi': 10 }],
    ];
    const levels = [];
    for (let round = 0; round < 6; round++) {
        for (const [model, settings] of scenes) {
            await element.open(model);
            await element.reset({ ...settings, model: 'file' });
            await element.page.evaluate(() => lab.frame());
        }
        levels.push(await element.page.evaluate(() => ({
            objects: [...instruments.objects].filter(object => !(object instanceof WebGLSync)).length,
            bytes: instruments.memories[0].buffer.byteLength,
        })));
    }
    // What only a moving frame needs is made whenever one happens to be drawn. A leak would add one in every round.
    assert.ok(levels[5].objects - levels[1].objects < 4, JSON.stringify(levels));
    assert.equal(levels[5].bytes, levels[1].bytes);
    await element.page.close();
});

/** A maker of values for each setting in the build's declarations, which come from the settings table. */
function readMakers(random) {
    const pick = list => list[Math.floor(random() * list.length)];
    const color = () => `#${Math.floor(random() * 2 ** 24).toString(16).padStart(6, 0)}`;
    const special = {
        'model': () => pick([...models, '/plate.ply', ...Array(4).fill('/kit.gltf')]),
        'color': () => pick(['auto', color()]),
        'custom.source': () => shader.replace('abs', `${random().toFixed(2)} * abs`),
        'fish.profile': () => Array.from({ length: pick([4, 9, 32]) }, () => `${random()},${random()}`).join(';'),
        'custom.values': () => pick(['', `gain=${random().toFixed(2)}`]),
        'compare.settings': () => pick(['', 'evaluate=vertex&phong.blinn=true']),
        'exercise.task': () => pick(['', 'Match the <right> side:\n100 % & no less']),
        'exercise.reference': () => pick(['', shader]),
        'model.segments': () => pick([0, 3, 7, 32]),
        'model.frame': () => pick(['auto', `${random() - 0.5},0,0,${0.5 + 2 * random()}`]),
        ...Object.fromEntries(['parts.hide', 'parts.ghost', 'section.spare']
            .map(key => [key, () => pick(['', '', 'lid; bolt*', 'bolt#2;nut', 'fasteners', '*'])])),
        'parts.color': () => pick(['', `*=${color()};lid=#000000`]),
        'parts.move': () => pick(['', `${pick(['*', 'lid'])}=${random()},0,-0.5`]),
        'field': () => pick(['', 'heat']),
        'field.range': () => pick(['auto', `${-random()},1`]),
        'sheet': () => pick(['off', 'off', 'off', 'off', 'one', 'three', 'six']),
        'sheet.title': () => pick(['', 'Вал & <Άξονας> 100 %']),
        // A sheet's picture is its paper at this resolution.
        'export.dpi': () => 10 + 5 * random(),
        // The model is to stay in the picture.
        'camera.zoom': () => 0.4 + 2 * random(),
        'camera.panX': () => random() - 0.5,
        'camera.panY': () => random() - 0.5,
    };
    const declarations = readFileSync(path.join(root, 'dist/shadelab.d.ts'), 'utf8');
    const rows = declarations.matchAll(/Takes (.*)\. \*\/\n +'([\w.]+)': (.*);/g);
    return [...rows].map(([, allowed, key, type]) => [key, special[key] ?? (() => {
        if (type.startsWith('\'')) return pick(type.match(/\w+/g));
        if (type === 'boolean') return random() < 0.5;
        if (allowed.includes('#rrggbb')) return color();
        const [low, high] = /(\S+) to (\S+)/.exec(allowed)?.slice(1).map(Number) ?? [-720, 720];
        const value = pick([low, high, ...Array(4).fill(low + random() * (high - low))]);
        return allowed.includes('whole') ? Math.round(value) : value;
    })]);
}

test('a random walk over all settings raises nothing, and its links reproduce their pictures', async () => {
    let state = Number(process.env.SEED ?? 1);
    const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const makers = readMakers(random);
    const walker = await session.openSite('model=cube', { viewport: { width: 300, height: 300 } });
    const reader = await session.openBare('model=cube', { width: 32 });
    assert.deepEqual(makers.map(([key]) => key).sort(), Object.keys(await walker.get()).sort());

    const steps = 70;
    for (let step = 0; step < steps; step++) {
        // Each key is set at least once, and every mode is compared.
        const chosen = makers.filter((_, index) => index % steps === step || random() < 0.08);
        const changes = Object.fromEntries(chosen.map(([key, make]) => [key, make()]));
        // These draw the model many times over, which only a few boxes make bearable in software.
        const unlit = { shadows: false, occlusion: 0, ground: 0 };
        const isLit = Object.keys(unlit).some(key => changes[key]);
        await walker.set({ ...changes, ...isLit ? { model: '/kit.gltf', sheet: 'off' } : unlit });
        await walker.page.evaluate(() => lab.frame());
        if (step % 5 !== 0) continue;

        // The Laplacian of pass1 is whatever the texture last held.
        const isStale = (await walker.get())['toon.view'] === 'pass1';
        const mode = modes[step / 5 % modes.length];
        await walker.set({ paused: true, mode, ...isStale && { 'toon.view': 'pass2' } });
        const link = await walker.page.evaluate(async () => {
            await new Promise(resolve => setTimeout(resolve, 400)); // The address is written every 350 ms at most.
            return location.hash.slice(1);
        });
        await reader.page.evaluate((link) => {
            const fresh = lab.cloneNode();
            fresh.setAttribute('settings', link);
            lab.replaceWith(fresh);
            return fresh.ready;
        }, link);
        assert.deepEqual(await reader.get(), await walker.get());
        assert.equal((await reader.picture(80, 60)).countDifferences(await walker.picture(80, 60)), 0, link);
    }
    assert.equal(await walker.page.evaluate(() => [...instruments.contexts][0].getError()), 0);
    assert.deepEqual(await walker.page.locator('.notice.error').allTextContents(), []);
});
