import assert from 'node:assert/strict';
import { test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { button, openTab } from './support/controls.js';
import { Picture } from './support/picture.js';
import { kit, pyramid, strictPolicy } from './support/samples.js';
import { startServer } from './support/server.js';

const session = useBrowser({ isInstrumented: true });

/** A cube in one flat colour, whose red is 10 times its number. */
const flatCube = (number, style) => `<shade-lab style="${style}" settings="mode=phong&model=cube&phong.ka=1\
&phong.diffuse=false&phong.specular=false&color=%23${(10 * number).toString(16).padStart(2, 0)}8040"></shade-lab>`;
const twenty = style => Array.from({ length: 20 }, (_, number) => flatCube(number, style)).join('');
const column = twenty('width: 100px; height: 100px; margin-bottom: 400px');

const waitForContexts = (page, count) => page.waitForFunction(count => instruments.countLive() === count, count);

/** Waits until the middle of that element has this colour, as the user sees it. */
async function assertShows(page, number, expected = [10 * number, 128, 64]) {
    const { x, y, width, height } = await page.locator('shade-lab').nth(number).boundingBox();
    const clip = { x: x + width / 2, y: y + height / 2, width: 1, height: 1 };
    let seen;
    for (let tries = 0; tries < 100 && `${seen}` !== `${expected}`; tries++)
        seen = new Picture(await page.screenshot({ clip })).rgb(0, 0);
    assert.deepEqual(seen, expected, `element ${number}`);
}

test('twenty elements share one download, start when scrolled to, and let go when left behind', async () => {
    session.server.requests.length = 0;
    const { page } = await session.openPage(column);
    await assertShows(page, 0);
    assert.ok(await page.evaluate(() => instruments.contexts.size) <= 2, 'only those near the window have started');
    for (const number of [...Array(20).keys(), 0]) {
        await page.evaluate(number => document.querySelectorAll('shade-lab')[number].scrollIntoView(), number);
        await assertShows(page, number);
    }
    await page.waitForFunction(() => instruments.countLive() <= 2);
    const { requests } = session.server;
    assert.deepEqual(requests, [...new Set(requests)]);
    assert.equal(await page.locator('.notice').count(), 0);
    await page.close();
});

test('twenty elements in view at once all show, and follow changes, with 8 contexts between them', async () => {
    const { page } = await session.openPage(twenty('float: left; width: 100px; height: 100px'));
    await page.evaluate(() => Promise.all([...document.querySelectorAll('shade-lab')].map(each => each.ready)));
    for (let number = 0; number < 20; number++) await assertShows(page, number);
    await page.evaluate(() => document.querySelectorAll('shade-lab').forEach(each => each.set({ color: '#2050c0' })));
    for (let number = 0; number < 20; number++) await assertShows(page, number, [32, 80, 192]);
    assert.equal(await page.evaluate(() => instruments.mostLive), 8);
    assert.equal(await page.locator('.notice').count(), 0);
    await page.close();
});

test('elements far from the window export on demand, all at once', async () => {
    const { page } = await session.openPage(column);
    const reds = await page.evaluate(() => Promise.all([...document.querySelectorAll('shade-lab')].map(async (each) => {
        const context = new OffscreenCanvas(9, 9).getContext('2d');
        context.drawImage(await createImageBitmap(await each.exportImage({ width: 9, height: 9 })), 0, 0);
        return context.getImageData(4, 4, 1, 1).data[0];
    })));
    assert.deepEqual(reds, Array.from({ length: 20 }, (_, number) => 10 * number));
    await page.waitForFunction(() => instruments.countLive() <= 2);
    await page.close();
});

test('a removed element gives up its context, and has its model when it is put back', async () => {
    const element = await session.openBare();
    const { page } = element;
    await element.open(pyramid);
    const before = await element.picture(60);
    await page.evaluate(() => (window.kept = lab).remove());
    await waitForContexts(page, 0);
    await page.evaluate(() => document.body.append(window.kept));
    await waitForContexts(page, 1);
    assert.equal((await element.picture(60)).countDifferences(before), 0);
    await page.close();
});

test('a removed element is collected, whatever was used of it', async () => {
    const markup = '<shade-lab controls settings="model=cube" style="height: 400px"></shade-lab>';
    const element = await session.openPage(markup);
    const { page } = element;
    await element.open(kit);
    await element.set({ 'section': 'x', 'parts.hide': 'lid;nut', 'compare': 'toon', 'inspector': true });
    for (const tab of ['Model', 'View', 'Learn', 'Parts']) await openTab(page, tab);
    await page.getByRole('treeitem', { name: 'base' }).dispatchEvent('click');
    for (const [name, content] of [['Share', 'Copy link'], ['Export', 'Download']]) {
        await button(page, name).click();
        await button(page, content).waitFor();
    }
    await page.evaluate(() => lab.exportSvg({ width: 20, height: 20 }).then(() => lab.set({ 'camera.spin': true })));
    await page.evaluate(() => {
        window.reference = new WeakRef(lab);
        lab.remove();
    });
    await waitForContexts(page, 0);
    await page.evaluate(() => instruments.forget());
    let isAlive = true;
    for (let tries = 0; tries < 50 && isAlive; tries++) {
        await page.waitForTimeout(100);
        await page.requestGC();
        isAlive = await page.evaluate(() => !!window.reference.deref());
    }
    assert.equal(isAlive, false);
    await page.close();
});

test('the page keeps its wheel and keys until the picture is chosen', async () => {
    const element = await session.openPage(`${flatCube(1, 'height: 400px')}<input><div style="height: 3000px"></div>`);
    const { page } = element;
    const start = await element.get();
    const assertScrolls = async (act) => {
        await act();
        await page.waitForFunction(() => scrollY > 0);
        await page.waitForTimeout(400); // Smooth scrolling ends.
        await page.evaluate(() => scrollTo(0, 0));
        assert.deepEqual(await element.get(), start);
    };
    await element.painted();
    await page.mouse.move(200, 200);
    await assertScrolls(() => page.mouse.wheel(0, 100));
    for (const key of ['ArrowDown', 'Space']) await assertScrolls(() => page.keyboard.press(key));

    await page.mouse.click(200, 200);
    await page.mouse.wheel(0, -100);
    await page.waitForFunction(() => lab.get()['camera.zoom'] > 1);
    await page.keyboard.press('r');
    await page.mouse.move(200, 450);
    await page.mouse.move(200, 200);
    await assertScrolls(() => page.mouse.wheel(0, 100));

    await page.keyboard.press('Tab');
    await page.keyboard.type('r+f -');
    assert.equal(await page.locator('body > input').inputValue(), 'r+f -');
    assert.deepEqual(await element.get(), start);
    await page.close();
});

test('on a touch screen a vertical swipe scrolls the page, and a sideways one turns the model', async () => {
    const body = `${flatCube(1, 'height: 400px')}<div style="height: 3000px"></div>`;
    const element = await session.openPage(body, { hasTouch: true });
    const { page } = element;
    await element.painted();
    const screen = await page.context().newCDPSession(page);
    const swipe = async (dx, dy) => {
        for (let step = 0; step <= 8; step++) {
            const touchPoints = [{ x: 300 + step * dx, y: 300 + step * dy }];
            await screen.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
        }
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe(20, 0);
    await page.waitForFunction(() => lab.get()['camera.yaw'] < 0 && scrollY === 0);
    const pitch = await page.evaluate(() => lab.get()['camera.pitch']);
    await swipe(0, -10);
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await page.evaluate(() => lab.get()['camera.pitch']), pitch);
    await page.close();
});

test('the script, its worker and its images work from another origin, under the documented policy', async (t) => {
    const host = await startServer({ headers: { 'access-control-allow-origin': '*' } });
    const policy = `default-src 'self'; script-src ${host.origin} 'wasm-unsafe-eval'; `
        + `connect-src 'self' ${host.origin}; worker-src blob: ${host.origin}`;
    const files = new Map(Object.entries(pyramid).map(([name, data]) => [`/${name}`, data]));
    files.set('/index.html', `<!doctype html><script type="module" src="${host.site}shadelab.js"></script>
        <shade-lab controls settings="model=pyramid.obj&paused=true"></shade-lab>`);
    const blog = await startServer({ files, headers: { 'content-security-policy': policy } });
    t.after(() => [host, blog].forEach(server => server.close()));

    const page = await session.newPage();
    await page.goto(blog.origin);
    const { triangles, warnings } = await page.evaluate(() => lab.ready.then(() => lab.open('pyramid.obj')));
    assert.deepEqual([triangles, warnings], [6, []]);
    await page.evaluate(async () => {
        await lab.exportSvg({ width: 50, height: 50 });
        await lab.set({ mode: 'fish' });
        await lab.exportImage({ width: 50, height: 50 });
    });
    assert.deepEqual(blog.requests.filter(name => !files.has(name) && name !== '/favicon.ico'), []);
    assert.equal(await page.locator('.notice').count(), 0);
    await page.close();
});

test('every figure of the example page draws, under the strict policy', async (t) => {
    const host = await startServer({ headers: { 'content-security-policy': strictPolicy } });
    t.after(host.close);
    const page = await session.newPage({ viewport: { width: 400, height: 400 } });
    await page.goto(`${host.site}examples/lecture.html`);
    const figures = await page.locator('shade-lab').all();
    assert.equal(figures.length, 20);
    for (const figure of figures) {
        await figure.evaluate((element) => {
            element.scrollIntoView();
            return element.ready;
        });
    }
    assert.deepEqual(await page.locator('.notice, .fatal p').allTextContents(), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
    await page.close();
});
