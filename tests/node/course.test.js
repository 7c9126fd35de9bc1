import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { page, writeLinks } from '../../scripts/docs/course.js';
import { writeHandout } from '../../web/course/handout.js';
import { adviseOnDesktopShader } from '../../web/teach/desktop_glsl.js';
import { usualScene, writeShader } from './support/homework.js';

const readNumbers = text => text.match(/-?[\d.]+/g).map(Number);
const multiply = (rows, vector) => rows.map(row => row.reduce((sum, value, i) => sum + value * vector[i], 0));
/** The hand-out gives four decimals. */
const assertNear = (actual, expected) =>
    assert.ok(expected.every((value, i) => Math.abs(actual[i] - value) < 1e-3), `${actual} is not ${expected}`);

function readHandout(settings) {
    const text = writeHandout({ ...usualScene, ...settings });
    const rows = text.split('\n').filter(line => /^[-\d. ]+$/.test(line)).map(readNumbers);
    const [eye, up, worldLight, viewLight] = text
        .match(/\(-?[\d.]+, .*?\)/g)
        .filter(triple => triple !== '(0, 0, 1)')
        .map(readNumbers);
    return { text, view: rows.slice(0, 4), projection: rows.slice(4), eye, up, worldLight, viewLight };
}

test('the hand-out’s words and matrices are the same scene', () => {
    const { view, eye, up, worldLight, viewLight } = readHandout({
        'camera.yaw': 90,
        'camera.pitch': 30,
        'light.azimuth': 90,
        'light.elevation': 0,
    });
    assertNear(eye, [4 * Math.cos(Math.PI / 6), 2, 0]);
    assertNear(multiply(view, [...eye, 1]), [0, 0, 0, 1]);
    assertNear(multiply(view, [...up, 0]), [0, 1, 0, 0]);
    assertNear(worldLight, [0, 0, -4]);
    assertNear(viewLight, [4, 0, -4]);
    // A positive roll turns the picture clockwise, so that +Y points right.
    assertNear(multiply(readHandout({ 'camera.pitch': 0, 'camera.roll': 90 }).view, [0, 1, 0, 0]), [1, 0, 0]);
});

test('by the hand-out’s projection the sphere spans 90 % of the picture, within the depth range', () => {
    // From 4 away, the line of sight touches the unit sphere 1/4 before its centre.
    for (const [name, top] of [['perspective', [0, Math.sqrt(15) / 4, -3.75, 1]], ['orthographic', [0, 1, -4, 1]]]) {
        const { projection } = readHandout({ 'camera.projection': name });
        const project = point => multiply(projection, point).map((value, _, clip) => value / clip[3]);
        assertNear(project(top), [0, 0.9]);
        assertNear([-2, -6].map(z => project([0, 0, z, 1])[2]), [-1, 1]);
    }
});

test('the hand-out gives the equation as it is set', () => {
    assert.match(
        readHandout({ 'phong.blinn': true, 'phong.ambient': false }).text,
        /max\(n·h, 0\)[^]*ka = 0, kd = 0\.4/,
    );
    assert.doesNotMatch(readHandout({ 'mode': 'gooch', 'gooch.highlight': false }).text, /exponent|kd/);
});

test('only what a desktop shader has is advised against', () => {
    assert.equal(adviseOnDesktopShader(writeShader(usualScene)), '');
    assert.equal(
        adviseOnDesktopShader('// was: void main()\nvoid split(\n  in vec3 a,\n  out float b) { b = a.x; }'),
        '',
    );
    assert.match(adviseOnDesktopShader('layout(location = 0) out vec4 color;'), /: remove the in and out/);
    assert.match(adviseOnDesktopShader('void main() { gl_FragColor = vec4(1); }'), /turn main into.*gl_FragColor/);
});

test('the plan of the week links to every lesson’s step and every exercise, as they are now', () => {
    const text = readFileSync(page, 'utf8');
    assert.equal(text, writeLinks(text), 'Run scripts/make-docs course.');
    const names = pattern => [...text.matchAll(pattern)].map(match => match[1]).sort();
    assert.deepEqual(names(/\]\[(.+?)\]/g), names(/^\[(.+?)\]: /gm));
});
