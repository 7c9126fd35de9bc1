// Exercises on the page: setting one, doing it, and handing it in.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';

import { PNG } from 'pngjs';

import { takeScreenshot, usualScene } from '../node/support/homework.js';
import { assertAxeFindsNothing } from './support/axe.js';
import { useBrowser } from './support/browser.js';
import { button, openTab, reaches } from './support/controls.js';
import { strictPolicy } from './support/samples.js';

const session = useBrowser({ headers: { 'content-security-policy': strictPolicy } });
const shade = color => `vec3 shade(Surface s) { return ${color}; }`;
const editorOf = page => page.getByRole('textbox', { name: 'Your shader’s GLSL' });
const readEditor = async page => (await editorOf(page).locator('.cm-line').allTextContents()).join('\n');

async function visit(t, fragment) {
    const site = await session.openSite(fragment, { viewport: { width: 600, height: 400 }, reducedMotion: 'reduce' });
    t.after(() => site.page.close());
    return site;
}

async function enter(page, source) {
    await editorOf(page).press('ControlOrMeta+a');
    await page.keyboard.insertText(source);
    await reaches(page, { 'custom.source': source });
}

async function copy(page, name) {
    await page.evaluate(() => void (navigator.clipboard.writeText = async text => window.copied = text));
    await button(page, name).click();
    return page.evaluate(() => window.copied);
}

async function save(page) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
    return [download.suggestedFilename(), await readFile(await download.path(), 'utf8')];
}

test('a teacher sets an exercise, and a student who opens its link sees the task but not the answer', async (t) => {
    const [answer, start, task] = [shade('0.6180339 * s.color'), shade('s.color'), 'Dim it <b>a little</b> & no more.'];
    const { page: teacher } = await visit(t, 'mode=custom&model=cube');
    await enter(teacher, answer);
    await openTab(teacher, 'Learn');
    await teacher.getByText('Set an exercise').click();
    await button(teacher, 'Use the editor’s shader').click();
    await teacher.getByText('A link can’t keep your shader secret').waitFor();
    await teacher.getByText('The editor still holds the answer').waitFor();
    await teacher.getByLabel('Task', { exact: true }).fill(task);
    await teacher.keyboard.press('Enter');
    await assertAxeFindsNothing(teacher);
    await openTab(teacher, 'Style');
    await enter(teacher, start);
    await openTab(teacher, 'Learn');
    const link = await copy(teacher, 'Copy the exercise’s link');

    const student = await visit(t, new URL(link).hash.slice(1));
    const { page } = student;
    await button(page, 'Run it').waitFor();
    assert.equal(await page.locator('.task').textContent(), task);
    assert.equal((await student.get())['exercise.reference'], '');
    await assert.rejects(page.evaluate(() => lab.diagnose()), /waits for a click/);
    await button(page, 'Run it').click();
    await page.getByText('Differs from the reference on 100% of the model.').waitFor();
    assert.equal(await readEditor(page), start);
    assert.deepEqual(await page.locator('.divider .tag').allTextContents(), ['Shader', 'Reference']);
    assert.ok(await page.getByRole('group', { name: 'Starting points', includeHidden: true }).isHidden());
    await assertAxeFindsNothing(page);

    await enter(page, shade('s.color * 0.618'));
    await page.getByText('Matches the reference.').waitFor();
    await openTab(page, 'Learn');
    assert.ok(await page.getByText('Shader source').isHidden());
    assert.ok(!await page.evaluate(() => [...lab.shadowRoot.querySelectorAll('*')]
        .some(({ value, textContent }) => `${value}${textContent}`.includes('0.6180339'))));

    await openTab(page, 'Style');
    await button(page, 'Leave the exercise').click();
    await reaches(page, { 'exercise.task': '', 'exercise.reference': '' });
    await button(page, 'Normals').waitFor();
});

test('a student’s work outlives a reload and a fresh start, and is handed in as a link or a file', async (t) => {
    const site = await visit(t, 'mode=phong&model=cube');
    const { page } = site;
    const begin = async () => {
        await openTab(page, 'Learn');
        await button(page, '1. Lambert').click();
        await page.getByText('// s.normal is n').waitFor();
    };
    await begin();
    assert.ok(await button(page, 'Bring it back').isHidden());
    const work = shade('s.color * (0.2 + 0.7 * dot(s.normal, s.light))');
    await enter(page, work);
    await page.getByText('The dark side is too dark').waitFor();

    await page.waitForFunction(() => location.hash.includes('dot'));
    await page.reload();
    await button(page, 'Run it').click();
    assert.equal(await readEditor(page), work);
    assert.ok(await button(page, 'Bring it back').isHidden());

    await begin();
    await button(page, 'Bring it back').click();
    await reaches(page, { 'custom.source': work });

    const readSource = link => new URLSearchParams(new URL(link).hash.slice(1)).get('custom.source');
    assert.equal(readSource(await copy(page, 'Copy link')), work);
    assert.deepEqual(await save(page), ['answer.glsl', work]);
    await site.set({ 'custom.values': 'gain=2' });
    const [name, text] = await save(page);
    assert.deepEqual([name, readSource(text), text.includes('gain%3D2')], ['answer.txt', work, true]);
});

test('a task with no shader hands out the scene, and checks a screenshot of it', async (t) => {
    const site = await visit(t, 'mode=phong&model=sphere&exercise.task=Draw+this.');
    const { page } = site;
    assert.match(await copy(page, 'Copy the scene'), /ka = 0\.1, kd = 0\.4[^]*View matrix/);
    const buffer = PNG.sync.write(takeScreenshot(usualScene, { 'upside-down': true }, { radius: 50, hasFrame: true }));
    const file = { name: 'mine.png', mimeType: 'image/png', buffer };
    const check = () => page.getByLabel('Screenshot', { exact: true }).setInputFiles(file);
    await check();
    await page.getByText('The picture is upside down').waitFor();
    await assertAxeFindsNothing(page);

    // The verdict was about another scene.
    await site.set({ 'light.elevation': -40 });
    assert.equal(await page.getByText('mine.png').count(), 0);
    await check();
    await page.getByText('mine.png matches.').waitFor();
});
