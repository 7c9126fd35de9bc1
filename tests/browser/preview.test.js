// A large model is shown simplified before its worker is done. These tests hold the worker's last message back.

import assert from 'node:assert/strict';
import { before, beforeEach, test } from 'node:test';

import { useBrowser } from './support/browser.js';

const session = useBrowser();
const cells = 460;
let view;

/** Runs in the page. */
function install(cells) {
    // A square with ripples so fine that the preview loses them.
    const side = cells + 1;
    const points = Float32Array.from({ length: 3 * side * side }, (_, i) => {
        const [x, y] = [Math.floor(i / 3) % side, Math.floor(i / 3 / side)];
        return [x, y, Math.sin(x * Math.PI / 2) / 4][i % 3];
    });
    const faces = Int32Array.from({ length: 5 * cells * cells }, (_, i) => {
        const cell = Math.floor(i / 5);
        return i % 5 === 0 ? 4 : cell + Math.floor(cell / cells) + [0, 1, side + 1, side][i % 5 - 1];
    });
    const header = `ply\nformat binary_little_endian 1.0\nelement vertex ${side * side}\n`
        + `property float x\nproperty float y\nproperty float z\nelement face ${cells * cells}\n`
        + 'property list int int vertex_indices\nend_header\n';
    window.large = new File([header, points, faces], 'ripples.ply');

    window.Worker = class extends Worker {
        constructor(...parameters) {
            super(...parameters);
            let hasPreviewed = false;
            this.addEventListener('message', (event) => {
                if (event.data.preview) {
                    hasPreviewed = true;
                    const outcome = new Promise(resolve => window.release = resolve);
                    this.hold = whole => outcome.then(data =>
                        this.dispatchEvent(new MessageEvent('message', { data: data ?? whole })));
                } else if (hasPreviewed && event.data.value) {
                    hasPreviewed = false;
                    event.stopImmediatePropagation();
                    this.hold(event.data);
                }
            });
        }
    };
}

const openLarge = () => view.page.evaluate(() => lab.open([window.large]));
const release = data => view.page.evaluate(data => window.release(data), data);

before(async () => {
    await session.start();
    view = await session.openBare('model=cube&mode=phong&antialias=false');
    await view.page.evaluate(install, cells);
});
beforeEach(() => view.set({ model: 'torus' }));

test('open resolves on the preview with exact figures, and an export waits for the whole model', async () => {
    const torus = await view.screen();
    const { triangles, vertices, size } = await openLarge();
    assert.deepEqual([triangles, vertices], [2 * cells ** 2, (cells + 1) ** 2]);
    assert.deepEqual(size.map(length => Number(length.toFixed(3))), [cells, cells, 0.5]);
    const preview = await view.screen();
    assert.ok(preview.countDifferences(torus) > 2000);

    const exported = view.picture(120);
    await release();
    const whole = await exported;
    assert.ok(whole.countDifferences(preview, 4) > 1000, 'the ripples show');
    await view.page.evaluate(() => lab.frame());
    assert.equal((await view.screen()).countDifferences(whole, 1), 0);
});

test('a later model replaces the preview for good, and a later failure does not', async () => {
    await openLarge();
    await view.set({ model: 'cube' });
    const cube = await view.picture(60);
    await release();
    assert.equal((await view.picture(60)).countDifferences(cube), 0);

    await openLarge();
    await assert.rejects(view.open({ 'bad.obj': 'f 1 2 3' }), /bad\.obj/);
    await release();
    assert.ok((await view.picture(60)).countDifferences(cube) > 500);
    assert.equal((await view.get()).model, 'file');
});

test('if the rest of the model fails, the earlier one comes back and a waiting frame rejects', async () => {
    const torus = await view.picture(60);
    await openLarge();
    const message = await view.page.evaluate(async () => {
        const frame = lab.frame();
        window.release({ error: { message: 'out of memory' } });
        return frame.catch(error => error.message);
    });
    assert.equal(message, 'ripples.ply: out of memory');
    assert.equal((await view.get()).model, 'torus');
    assert.equal((await view.picture(60)).countDifferences(torus), 0);
});

test('the edges of a large model reach a quick GPU in slices', async () => {
    await view.set({ mode: 'gooch' });
    await view.paceGpu(0);
    await view.page.evaluate(() => {
        const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
        // A triangle's edges are one texel of three numbers.
        window.slices = [];
        gl.texSubImage2D = (...parameters) => {
            const [, , , , width, height, format] = parameters;
            if (format === gl.RGB_INTEGER) window.slices.push(width * height);
            WebGL2RenderingContext.prototype.texSubImage2D.apply(gl, parameters);
        };
    });
    await openLarge();
    await release();
    const triangles = 2 * cells ** 2;
    await view.page.waitForFunction(least => window.slices.reduce((sum, n) => sum + n, 0) >= least, triangles);
    const [sliceBytes, texelBytes, row] = [4 << 20, 12, 4096];
    assert.ok(Math.max(...await view.page.evaluate(() => window.slices)) <= sliceBytes / texelBytes + row);
});

test('a slow GPU draws the whole of a large model once, and is sent none of its edges', async () => {
    await view.set({ mode: 'gooch' });
    await view.paceGpu(50);
    await view.page.evaluate(() => {
        const gl = lab.shadowRoot.querySelector('canvas').getContext('webgl2');
        const { drawElements, texStorage2D } = WebGL2RenderingContext.prototype;
        Object.assign(window, { wholeDraws: 0, wholeEdges: 0 });
        // The ripples are one open sheet, and so one draw. A draft has a tenth of the triangles.
        gl.drawElements = (...parameters) => {
            if (parameters[1] > 3 * 200_000) window.wholeDraws++;
            drawElements.apply(gl, parameters);
        };
        gl.texStorage2D = (...parameters) => {
            const [, , format, width, height] = parameters;
            if (format === gl.RGB32UI && width * height > 200_000) window.wholeEdges++;
            texStorage2D.apply(gl, parameters);
        };
    });
    await openLarge();
    await release();
    await view.page.waitForFunction(() => window.wholeDraws > 0);
    // Its own lines would need a depth pass too.
    assert.deepEqual(await view.page.evaluate(() => [window.wholeDraws, window.wholeEdges]), [1, 0]);
    await view.page.evaluate(() => lab.frame());
    assert.equal((await view.screen()).countDifferences(await view.picture(120), 1), 0);
});
