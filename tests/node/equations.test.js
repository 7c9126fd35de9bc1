// The probe's card, from each mode's equation.json.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { workOut } from '../../web/teach/equations.js';

const zero = [0, 0, 0];
const phong = {
    'phong.ambient': true,
    'phong.diffuse': true,
    'phong.specular': true,
    'phong.blinn': false,
    'phong.ka': 0.1,
    'phong.kd': 0.4,
    'phong.ks': 0.4,
    'phong.exponent': 24,
};

/** A point that faces the viewer, lit from 60° to the side unless `light` says otherwise. */
function work(mode, values, terms, details = {}, light = [Math.sqrt(0.75), 0, 0.5]) {
    const equation = JSON.parse(readFileSync(new URL(`../../src/modes/${mode}/equation.json`, import.meta.url)));
    const worked = workOut(equation, {
        mode,
        position: [0, 0, -3],
        normal: [0, 0, 1],
        light,
        view: [0, 0, 1],
        color: zero,
        terms: { total: zero, ...terms },
        details: { base: [0, 1, 1], clamping: zero, smoothing: zero, ...details },
    }, { ...phong, ...values });
    return { ...worked, line: name => worked.lines.find(line => line.name.startsWith(name)) };
}

const arrows = ({ directions }) => directions.map(({ symbol }) => symbol).join('');

test('a formula is written out with the point’s numbers and the settings', () => {
    const terms = { ambient: [0, 0.1, 0.1], diffuse: [0, 0.2, 0.2], specular: zero };
    const classic = work('phong', {}, terms);
    assert.equal(classic.line('Diffuse').working, '0.4 × c × max(0.500, 0)');
    assert.deepEqual(classic.line('Diffuse').value, [0, 0.2, 0.2]);
    assert.equal(classic.line('Specular').working, '0.4 × max(0.5000, 0)^24');
    assert.equal(arrows(classic), 'nlvr');

    const blinn = work('phong', { 'phong.blinn': true, 'phong.ambient': false }, terms);
    assert.equal(blinn.line('Specular').working, '0.4 × max(0.8660, 0)^24');
    assert.equal(blinn.line('Ambient').working, 'switched off');
    assert.equal(arrows(blinn), 'nlvh');
    assert.equal(work('phong', {}, terms, {}, [0.6, 0, -0.8]).line('Specular').working, '0, as n·l ≤ 0');
});

test('Gooch’s lines follow its settings', () => {
    const terms = { t: 0.1, cool: zero, warm: zero, blend: zero, highlight: zero, silhouette: 1 };
    const values = { 'gooch.swap': true, 'gooch.silhouette': 'threshold', 'gooch.epsilon': 0.3 };
    const worked = work('gooch', values, terms, {}, [0.6, 0, -0.8]);
    assert.equal(worked.line('Weight').working, '(1 − 0.800) / 2');
    assert.equal(worked.line('Blend').working, '0.100 × cool + (1 − 0.100) × warm');
    assert.equal(worked.line('Silhouette').value, 'black');
    assert.equal(worked.total, 'black, on the silhouette');
    assert.equal(work('gooch', { 'gooch.silhouette': 'none' }, terms).line('Silhouette'), undefined);
});

test('clamping and smoothing are lines of the sum where they change it', () => {
    const values = { 'toon.bands': 3, 'toon.view': 'final', 'toon.threshold': 0.015 };
    const terms = { band: 2, q: 2 / 3, diffuse: zero, highlight: zero, laplacian: 0, edgeDistance: 3, fade: 0.5 };
    const details = { reach: 32, radius: 1.5, fadeWidth: 3 };
    const plain = work('toon', values, terms, details);
    assert.equal(plain.total, '(diffuse + highlight)·fade');
    assert.equal(plain.line('Fade').working, '(3.00 − 1.50) / 3.00');
    assert.ok(plain.line('Band 2 of 3'));

    const changes = { clamping: [-0.2, 0, 0], smoothing: [0, 0.1, 0] };
    const changed = work('toon', values, { ...terms, total: [1.2, 0, 0] }, { ...details, ...changes });
    assert.deepEqual(changed.lines.slice(-3).map(({ value }) => value), [[1.2, 0, 0], ...Object.values(changes)]);
    assert.equal(changed.total, 'equation + clamping + smoothing');
});

test('in pass 1 the card says that the Laplacian shown is stale', () => {
    const worked = work('toon', { 'toon.view': 'pass1', 'toon.threshold': 0.015 }, { laplacian: 1, band: 1 });
    assert.match(worked.line('Laplacian').working, /stale/);
    assert.equal(worked.line('Fade').value, '–');
});

test('a shader’s result is unknown where it did not run, and lines need no light', () => {
    assert.equal(work('custom', {}, {}).isKnown, false);
    assert.equal(work('custom', {}, { shade: zero }).isKnown, true);
    assert.equal(arrows(work('lines', {}, {})), 'nv');
});
