import assert from 'node:assert/strict';
import { before, test } from 'node:test';

import { useBrowser } from './support/browser.js';
import { Picture } from './support/picture.js';

const browser = useBrowser();
/** Just large enough for the sections to be stacked. The window then covers x from 8 to 304. */
const [width, height] = [600, 450];
const headOn = { 'camera.yaw': 0, 'camera.pitch': 0, 'camera.projection': 'orthographic', 'antialias': false };
const flatProfile = '1,0.5;1,0.5;1,0.5;1,0.5;1,0.5';
const stillFish = { 'mode': 'fish', 'paused': true, 'fish.floor': false, 'fish.profile': flatProfile, ...headOn };

let lab, page, fetched;
before(async () => {
    await browser.start();
    lab = await browser.openBare('model=cube&mode=phong', { width, height });
    ({ page } = lab);
    fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(entry => entry.name).join(' '));
});

async function show(settings) {
    await page.mouse.move(width + 50, 0); // Off the picture.
    await lab.reset({ model: 'cube', mode: 'phong', inspector: true, ...settings });
    await page.evaluate(() => lab.frame());
}

const find = (role, name, on = page) => on.getByRole(role, { name, exact: true });

/** A point of one of the window's parts, given as fractions of it. */
async function locate(role, name, [x, y] = [0.5, 0.5], on = page) {
    const box = await find(role, name, on).boundingBox();
    return [box.x + x * box.width, box.y + y * box.height];
}

/** The numbers that a section shows, once its text matches `pattern`. */
async function read(section, pattern = /./, on = page) {
    const text = await find('group', section, on).filter({ hasText: pattern }).textContent();
    return text.replaceAll('−', '-').match(/-?\d+(\.\d+)?/g).map(Number);
}

function assertNear(actual, expected, tolerance) {
    assert.equal(actual.length, expected.length, `${actual}`);
    assert.ok(actual.every((value, i) => Math.abs(value - expected[i]) <= tolerance), `${actual} is not ${expected}`);
}

async function drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
}

const countDraws = milliseconds => page.evaluate(async (milliseconds) => {
    const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
    const names = ['drawArrays', 'drawElements', 'blitFramebuffer'];
    let count = 0;
    for (const name of names) gl[name] = () => count++;
    await new Promise(resolve => setTimeout(resolve, milliseconds));
    for (const name of names) delete gl[name];
    return count;
}, milliseconds);

test('nothing is fetched until it is opened; then it is on the canvas, and closing leaves no trace', async () => {
    const plain = await lab.screen();
    assert.doesNotMatch(await fetched(), /inspector/);

    const corner = await page.evaluate(async () => {
        await lab.set({ inspector: true });
        await lab.frame();
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.drawImage(lab.shadowRoot.querySelector('canvas'), -150, -20);
        return [...pen.getImageData(0, 0, 1, 1).data];
    });
    assert.deepEqual(corner, [0xf8, 0xf7, 0xf4, 255], 'the panel colour of tokens.css');
    assert.match(await fetched(), /inspector\.wasm/);
    assert.equal(await countDraws(400), 0);

    await page.mouse.click(...await locate('button', 'Close'));
    await find('group', 'Inspector window').waitFor({ state: 'detached' });
    assert.equal((await lab.get()).inspector, false);
    assert.equal((await lab.screen()).countDifferences(plain), 0);
});

test('a failed download is refused by name, and can be tried again', async () => {
    const other = await browser.openBare();
    await other.page.route('**/inspector.wasm', route => route.fulfill({ status: 404 }), { times: 1 });
    await assert.rejects(other.set({ inspector: true }), /inspector\.wasm.*404/);
    assert.equal((await other.get()).inspector, false);
    await other.set({ inspector: true });
    await find('group', 'Inspector window', other.page).waitFor();
    await other.page.close();
});

test('closing it deletes every GL object that it made', async () => {
    await show({ mode: 'toon', inspector: false });
    const left = await page.evaluate(async () => {
        const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
        const kinds = ['Buffer', 'Framebuffer', 'Program', 'Texture', 'VertexArray'];
        const made = [];
        for (const kind of kinds) {
            const create = gl[`create${kind}`].bind(gl);
            gl[`create${kind}`] = () => made[made.push([kind, create()]) - 1][1];
        }
        for (const inspector of [true, false]) {
            await lab.set({ inspector });
            await lab.frame();
        }
        for (const kind of kinds) delete gl[`create${kind}`];
        return made.length > 0 && made.filter(([kind, object]) => gl[`is${kind}`](object)).map(([kind]) => kind);
    });
    assert.deepEqual(left, []);
});

test('it follows the theme', async () => {
    await show({});
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.deepEqual((await lab.screen()).rgb(150, 20), [0x19, 0x18, 0x1e]);
    await page.emulateMedia({ colorScheme: 'light' });
});

test('the foot gives the frame time, the triangles and the size', async () => {
    await show({});
    const [milliseconds, ...rest] = await read('Frame');
    assert.ok(milliseconds > 0);
    assert.deepEqual(rest, [12, width, height]);
});

test('the camera stays still under it, and moves beside it', async () => {
    await show({});
    const settings = await lab.get();
    await page.locator('canvas').focus(); // Which lets the wheel zoom.
    await drag(await locate('figure', 'Falloff'), [500, 400]);
    await page.mouse.move(...await locate('figure', 'Falloff'));
    await page.mouse.wheel(0, 300);
    await drag([150, 24], [190, 64]);
    await lab.screen();
    assert.deepEqual(await lab.get(), settings);
    const { x, y } = await find('group', 'Inspector window').boundingBox();
    assert.deepEqual([x, y], [48, 48], 'a drag on its head moves it');

    await drag([190, 64], [150, 24]);
    await drag([500, 400], [540, 400]);
    assert.notEqual((await lab.get())['camera.yaw'], settings['camera.yaw']);
});

test('the highlight falls off as the cosine to the exponent', async () => {
    await show({ 'phong.exponent': 10 });
    assertNear(await read('Highlight'), [Math.acos(0.5 ** 0.1) * 180 / Math.PI, 10, 0.5], 0.05);
    await page.mouse.move(...await locate('figure', 'Falloff', [0.3, 0.5]));
    const [degrees, , value] = await read('Highlight', /^At/);
    assertNear([degrees], [26], 1);
    assertNear([value], [Math.cos(degrees * Math.PI / 180) ** 10], 0.0005);
});

test('the ramp is Gooch’s equation, either way round', async () => {
    for (const swap of [false, true]) {
        await show({ 'mode': 'gooch', 'gooch.silhouette': 'none', 'color': '#ff3300', 'gooch.swap': swap });
        await page.mouse.move(...await locate('figure', 'Ramp', [0.75, 0.5]));
        const [NoL, ...color] = await read('Cool to warm', /n·l = 0\.5/);
        const t = swap ? (1 - NoL) / 2 : (1 + NoL) / 2;
        const [cool, warm] = [[0.25, 0.05, 0.55], [0.8, 0.4, 0]];
        assertNear(color, cool.map((channel, i) => t * warm[i] + (1 - t) * channel), 0.001);
    }
});

test('toon’s texels and the depths behind a Laplacian are those of the cube’s face', async () => {
    // The face lies 1/√3 in front of the origin, and reaches as far to each side.
    const depth = (4 - Math.sqrt(1 / 3) - 2) / 4;
    const pointAt = async (x, y) => {
        await page.mouse.move(x, y);
        await read('Frame', new RegExp(`pixel ${x}, ${y} `));
    };
    await show({ mode: 'toon', color: '#ff3300', ...headOn });
    const lastColumn = Math.round(width / 2 + 0.45 * height * Math.sqrt(1 / 3)) - 1;
    await pointAt(lastColumn, 200);
    assertNear(await read('Textures'), [0, 0, 1, depth, 1, 0.2, 0, 3 * (1 - depth)], 5e-5);
    const row = [depth, depth, 1];
    assertNear(await read('Laplacian of depth', /: an edge pixel/), [...row, ...row, ...row, 5 * depth + 3, 8, depth, 3 * (1 - depth), 0.015], 5e-5);

    await pointAt(lastColumn + 1, 200);
    assertNear(await read('Textures', /background/), [1, -3 * (1 - depth)], 5e-5);

    // Rows run downward, as on screen.
    await pointAt(350, Math.round(height / 2 - 0.45 * height * Math.sqrt(1 / 3)));
    assertNear((await read('Laplacian of depth')).slice(0, 9), [1, 1, 1, ...Array(6).fill(depth)], 5e-5);

    await lab.set({ 'camera.projection': 'perspective' });
    await page.evaluate(() => lab.frame());
    await page.mouse.move(...await locate('figure', 'Depth', [0.6, 0.6]));
    await read('Frame', /pixel 3[56]\d, 2[67]\d /);
    assertNear((await read('Textures')).slice(3), [depth, 1, 0.2, 0, 0], 5e-5);
});

test('it is in no export, and an export leaves it as it was', async () => {
    await show({ mode: 'toon' });
    const readings = await read('Textures');
    const exported = await lab.picture(200, 150);
    await page.mouse.move(150, 24); // Which draws the window again.
    await lab.screen();
    await find('group', 'Textures').filter({ hasText: 'Depth' }).waitFor();
    assert.deepEqual(await read('Textures'), readings);
    await lab.set({ inspector: false });
    assert.equal(exported.countDifferences(await lab.picture(200, 150)), 0);
});

test('a dragged profile changes the fish, and Reset brings the first one back', async () => {
    await show(stillFish);
    const countFish = async () => (await lab.picture(120)).count(([red, , blue]) => red !== 0x1d || blue !== 0x8a);
    const area = await countFish();

    // The graph reaches a tenth past the largest row, 8 px inside its box.
    const box = await find('figure', 'Half-height').boundingBox();
    const place = value => [box.x + box.width / 2, box.y + box.height / 2 - value / 1.1 * (box.height / 2 - 8)];
    await drag(place(1), place(0.3));
    const rows = (await lab.get())['fish.profile'].split(/[;,]/).map(Number);
    assertNear(rows, [1, 0.5, 1, 0.5, 0.3, 0.5, 1, 0.5, 1, 0.5], 0.03); // A pixel is 0.022.
    assert.ok(await countFish() < 0.9 * area);

    await page.mouse.click(...await locate('button', 'Reset'));
    assert.equal((await lab.get())['fish.profile'], lab.defaults['fish.profile']);
});

test('sections that don’t fit are scrolled to, or brought up by folding others', async () => {
    await show(stillFish);
    const table = find('figure', 'Entries');
    assert.equal(await table.count(), 0);
    for (const [distance, state] of [[1000, 'visible'], [-1000, 'hidden']]) {
        await page.mouse.move(12, 200);
        await page.mouse.wheel(0, distance);
        await table.waitFor({ state });
    }
    for (const state of ['visible', 'hidden']) {
        await page.mouse.click(...await locate('button', 'Shape from the side'));
        await table.waitFor({ state });
    }
});

test('the keyboard reaches it too', async () => {
    await show(stillFish);
    await find('figure', 'Half-width').focus();
    await page.keyboard.press('Shift+ArrowUp');
    const settings = await lab.get();
    // 3 px, where 22 px are 0.55.
    assert.match(settings['fish.profile'], /^1,0.5;1,0.5;1,0.5[78];1,0.5;1,0.5$/);
    assert.deepEqual([settings['fish.x'], settings['fish.z']], [0, 0]);
    await find('button', 'Close').press('Enter');
    assert.equal((await lab.get()).inspector, false);
});

test('it comes back after a lost context', async () => {
    await show({ mode: 'toon' });
    const first = await lab.screen();
    const foot = (await find('group', 'Inspector window').boundingBox()).height - 24; // The time differs.
    await page.evaluate(async () => {
        const canvas = lab.shadowRoot.querySelector('canvas');
        const next = type => new Promise(resolve => canvas.addEventListener(type, () => setTimeout(resolve)));
        const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        await Promise.all([next('webglcontextlost'), context.loseContext()]);
        await Promise.all([next('webglcontextrestored'), context.restoreContext()]);
    });
    await find('group', 'Inspector window').waitFor();
    const second = await lab.screen();
    assert.equal(second.count((rgba, x, y) => y < foot && `${rgba}` !== `${first.rgba(x, y)}`), 0);
});

test('a still picture that starts with it has the whole window in its first frame', async () => {
    const fresh = await browser.newPage({ viewport: { width, height } });
    await fresh.addInitScript(() => {
        const { attachShadow } = Element.prototype;
        Element.prototype.attachShadow = function (options) {
            const root = attachShadow.call(this, options);
            const note = () =>
                window.firstFrame ??= root.querySelector('.inspector') && root.querySelector('canvas').toDataURL();
            new MutationObserver(note).observe(root, { childList: true, subtree: true });
            return root;
        };
    });
    await fresh.goto(browser.servePage(`<shade-lab settings="mode=fish&paused=true&inspector=true"
        style="width: ${width}px; height: ${height}px"></shade-lab>`));
    await find('figure', 'Half-height', fresh).waitFor();
    const box = await find('group', 'Inspector window', fresh).boundingBox();
    const first = Picture.fromDataUrl(await fresh.evaluate('firstFrame'));
    assert.ok(box.height > 200);
    // Its left margin is the panel's colour at the foot as at the head.
    const [head, foot] = [box.y + 20, box.y + box.height - 14].map(y => first.rgb(box.x + 4, Math.round(y)));
    assert.deepEqual([head, foot], Array(2).fill([0xf8, 0xf7, 0xf4]));
    await fresh.close();
});

test('on a phone, with the controls, a finger reads the fish’s maps and reshapes it', async () => {
    const options = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };
    const phone = await browser.openSite(`${new URLSearchParams({ ...stillFish, inspector: true })}`, options);
    const on = phone.page;
    const tap = async (...part) => on.touchscreen.tap(...await locate(part[0], part[1], part[2], on));
    const [window, canvas] = await Promise.all([find('group', 'Inspector window', on), on.locator('canvas').first()]
        .map(part => part.boundingBox()));
    assert.ok(window.x + window.width <= canvas.width && window.height < 0.65 * canvas.height);

    const session = await on.context().newCDPSession(on);
    const [x, y] = await locate('figure', 'Half-height', [0.5, 0.15], on);
    for (const [type, touchPoints] of [['touchStart', [{ x, y }]], ['touchMove', [{ x, y: y + 20 }]], ['touchEnd', []]])
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await on.waitForFunction(flat => lab.get()['fish.profile'] !== flat, flatProfile);
    assert.equal((await phone.get())['camera.pitch'], 0);

    await tap('button', 'Table');
    await tap('figure', 'Entries', [0.98, 0.5]);
    const [entry, NoH, value] = await read('Specular table', /n·h = 0\.97|n·h = 0\.980/, on);
    assertNear([NoH, value], [entry / 2047, (entry / 2047) ** 40], 0.001);

    // From black to white across the skin's 10 radii, which is a rise of 0.25.
    await on.evaluate(async () => {
        const pen = new OffscreenCanvas(256, 192).getContext('2d');
        for (let x = 0; x < 256; x++) {
            pen.fillStyle = `rgb(${x} ${x} ${x})`;
            pen.fillRect(x, 0, 1, 192);
        }
        await lab.setTexture('fish.height', await pen.canvas.convertToBlob());
        await lab.frame();
    });
    await tap('button', 'Bumps');
    await tap('figure', 'Height field', [0.25, 0.5]);
    const [column] = (await read('Frame', /texel 6\d,/, on)).slice(-2);
    assertNear(await read('Bumps', /./, on), [column / 255, -0.025, 0, 1], 0.01);
    await on.close();
});
