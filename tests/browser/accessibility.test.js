import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { assertAxeFindsNothing } from './support/axe.js';
import { useBrowser } from './support/browser.js';
import { button, control, dismissAll, openTab, reaches, unfoldAll } from './support/controls.js';
import { heatedPlate, kit, modes } from './support/samples.js';

const session = useBrowser();

const tabs = ['Model', 'View', 'Learn', 'Style'];
const phone = { width: 360, height: 640 };
let site, page;

before(async () => {
    await session.start();
    // Reduced motion also keeps axe from measuring a colour halfway through its fade.
    site = await session.openSite('model=cube&paused=true', { viewport: phone, reducedMotion: 'reduce' });
    ({ page } = site);
    page.setDefaultTimeout(15000);
    site.defaults = await site.get();
});

const measureOverflow = () => page.locator('.panel').evaluate(panel => panel.scrollWidth - panel.clientWidth);

test('axe finds nothing in any mode or theme', async () => {
    for (const mode of modes) {
        await site.reset({ mode });
        await unfoldAll(page);
        await assertAxeFindsNothing(page, mode);
    }
});

test('axe finds nothing in any tab, and none overflows', async () => {
    await site.reset({ mode: 'phong' });
    for (const tab of tabs) {
        await openTab(page, tab);
        await unfoldAll(page);
        await assertAxeFindsNothing(page, tab);
        assert.equal(await measureOverflow(), 0, tab);
    }
});

test('axe finds nothing in messages, labels over the picture, Export or Share', async () => {
    await site.open({ 'part.obj': 'mtllib lost.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' });
    await page.evaluate(() => location.hash = 'mode=toon&toon.view=pass2&compare=phong&paused=true&nonsense=1');
    await page.locator('[aria-live] .notice').getByText('nonsense').waitFor();
    await assertAxeFindsNothing(page, 'messages');
    for (const [name, content] of [['Export', 'Download'], ['Share', 'Copy link']]) {
        await button(page, name).click();
        await button(page, content).waitFor();
        await assertAxeFindsNothing(page, name);
        assert.equal(await measureOverflow(), 0, name);
    }
    await page.keyboard.press('Escape');
    await button(page, 'Dismiss').click();
});

test('axe finds nothing in the parts, their labels and handles, values, advice or a sheet’s options', async () => {
    const check = async (where) => {
        await unfoldAll(page);
        await assertAxeFindsNothing(page, where);
        assert.equal(await measureOverflow(), 0, where);
    };
    await site.reset({ mode: 'phong' });
    await site.open(kit);
    const lists = { 'parts.hide': 'base;nut', 'parts.ghost': 'lid', 'parts.color': 'bolt=#ff0000' };
    await site.set({ ...lists, 'parts.explode': 1, 'section': 'x', 'parts.palette': true, 'color': '#808080' });
    await openTab(page, 'Parts');
    await page.getByRole('treeitem', { name: 'bolt#2' }).click();
    await check('parts');

    await site.reset({ mode: 'phong', field: 'heat' });
    await site.open(heatedPlate);
    await openTab(page, 'Model');
    await check('values');

    await site.reset({ 'mode': 'lines', 'sheet': 'three', 'lines.hidden': 'dashed' });
    await button(page, 'Export').click();
    await control(page, 'export.format', 'pdf').check();
    await check('sheet');
    await control(page, 'export.format', 'png').check();
    await dismissAll(page);
    await openTab(page, 'Style');
});

test('on a phone the picture and its caption stay in view, and nothing overflows', async () => {
    for (const mode of modes) {
        await site.reset({ mode });
        await unfoldAll(page);
        await page.getByText('Smooth edges').scrollIntoViewIfNeeded();
        const { x, y, width, height } = await page.locator('canvas').boundingBox();
        assert.deepEqual([x, y, width], [0, 0, phone.width]);
        assert.ok(height > 0.45 * phone.height);
        const lines = await page.locator('.caption').evaluate(
            caption => Math.round(caption.offsetHeight / parseFloat(getComputedStyle(caption).lineHeight)),
        );
        assert.ok(lines >= 1 && lines <= 3, `${mode}: ${lines} lines`);
        assert.equal(await measureOverflow(), 0, mode);
    }
});

test('Tab reaches every control, and each shows its focus', async () => {
    await site.reset({ mode: 'phong', compare: 'toon' });
    await page.evaluate(() => {
        window.stops = [];
        lab.shadowRoot.addEventListener('keyup', ({ target }) => {
            const drawn = target.type === 'radio' ? target.nextElementSibling : target;
            window.stops.push({ target, hasRing: getComputedStyle(drawn).outlineStyle !== 'none' });
        });
    });
    for (const tab of tabs) {
        await openTab(page, tab);
        await unfoldAll(page);
        if (tab === 'Learn') await page.getByLabel('Shader to show').waitFor();
        await page.locator('canvas').focus();
        const isInside = () => page.evaluate(() => document.activeElement === lab);
        for (let presses = 0; presses < 200 && await isInside(); presses++) await page.keyboard.press('Tab');
        assert.ok(!await isInside(), `${tab} traps the focus`);
        const faults = await page.evaluate(() => {
            const reached = window.stops.filter(stop => stop.hasRing).map(({ target }) => target.name || target);
            // The arrow keys reach the other tabs.
            const controls = 'input, button:enabled:not([aria-selected=false]), select, summary, .handle';
            return [...lab.shadowRoot.querySelectorAll(controls)]
                .filter(element => element.checkVisibility() && !reached.includes(element.name || element))
                .map(element => element.name || element.ariaLabel || element.textContent);
        });
        assert.deepEqual(faults, [], tab);
    }
});

test('the arrow keys go round the tabs', async () => {
    await site.reset({ mode: 'phong' });
    await openTab(page, 'Style');
    await page.keyboard.press('ArrowLeft');
    assert.equal(await page.locator('[role=tab][aria-selected=true]:focus').textContent(), 'Learn');
    await page.keyboard.press('ArrowRight');
    assert.ok(await control(page, 'phong.diffuse').isVisible());
    assert.equal((await site.get())['camera.yaw'], 25);
});

test('keys pick a mode, and open and close Export without losing the focus', async () => {
    await site.reset({ mode: 'gooch' });
    await control(page, 'mode', 'gooch').press('ArrowRight');
    await reaches(page, { 'mode': 'toon', 'camera.yaw': 25 });
    await button(page, 'Export').press('Enter');
    await button(page, 'Download').waitFor();
    await page.keyboard.press('Escape');
    assert.equal(await page.evaluate(() => lab.shadowRoot.activeElement.textContent), 'Export');
    assert.ok(await control(page, 'toon.bands').isVisible());
});

test('the canvas describes what it shows', async () => {
    const description = () => page.locator('canvas').getAttribute('aria-label');
    await site.reset({ mode: 'phong', model: 'cylinder', compare: 'lines' });
    assert.match(await description(), /^Cylinder.*Phong shading on the left.*line drawing on the right/);
    await site.set({ 'mode': 'fish', 'fish.style': 'wireframe' });
    assert.match(await description(), /wireframe fish/);
});

test('with reduced motion the fish waits for Play', async () => {
    await site.reset({ mode: 'phong', paused: false });
    await control(page, 'mode', 'fish').click();
    await reaches(page, { mode: 'fish', paused: true });
    await button(page, 'Play').click();
    await reaches(page, { paused: false });
    await site.reset();
});

test('several elements leave their page clean under axe, and a spinning one honours reduced motion', async () => {
    const size = 'style="width: 640px; height: 300px"';
    const body = `<main><h1>Notes</h1><h2>Lighting</h2><h3>Phong</h3>
        <shade-lab controls settings="model=cube&mode=phong&camera.spin=true" ${size}></shade-lab>
        <h4>Again</h4>
        <shade-lab controls settings="model=cube&mode=toon" ${size}></shade-lab>
        <shade-lab settings="model=cube&mode=phong" style="width: 80px"></shade-lab></main>`;
    const embed = await session.openPage(body, { viewport: { width: 660, height: 900 }, reducedMotion: 'reduce' });
    await embed.page.locator('shade-lab').evaluateAll(all => Promise.all(all.map(one => one.ready)));
    assert.equal((await embed.get()).paused, true);
    const { width, height } = await embed.page.locator('canvas').last().boundingBox();
    assert.deepEqual([width, height], [80, 60]);
    await assertAxeFindsNothing(embed.page, 'embedded');
});
