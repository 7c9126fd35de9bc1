/** Runs in each page before its own scripts, and gives it `meter`. Both sides are measured by the same code. */
export function installMeter() {
    const sleep = ms => new Promise(resolve => setTimeout(resolve, ms));
    const meter = window.meter = {
        draws: 0,
        uploads: 0,
        lastDraw: 0,
        /** From a model's preview until the whole of it begins to be uploaded. */
        isPreview: false,
        hasWholeCome: false,
        /** The workers that owe an answer. A picture may be waiting for it. */
        busyWorkers: new Set(),
        /** The heap of the last worker to load a model, and the copy of the model that it handed over. */
        workerBytes: 0,

        /** Waits for the GPU by reading the middle of the picture, where the model must be. */
        readBack() {
            const gl = window.side.canvas.getContext('webgl2');
            const pixel = new Uint8Array(4);
            const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
            gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
            gl.readPixels(innerWidth / 2, innerHeight / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
            gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
            if (pixel[3] === 0 || pixel.every(channel => channel === 255)) throw new Error('The model was not drawn.');
        },

        /** How long `work` takes to reach the picture. */
        async time(work) {
            const start = performance.now();
            const value = await work();
            meter.tick();
            meter.readBack();
            meter.lastTick = performance.now(); // The wait for the pixel is the benchmark's, and no stall.
            return { start, ms: meter.lastTick - start, value };
        },

        tick() {
            const now = performance.now();
            meter.stall = Math.max(meter.stall, now - meter.lastTick);
            meter.lastTick = now;
        },

        /** From now on `stall` is the longest that a timer has been held up. */
        watchStalls() {
            Object.assign(meter, { stall: 0, lastTick: performance.now() });
            meter.ticker = setInterval(meter.tick, 5);
        },

        async waitForDraw() {
            for (const before = meter.draws; meter.draws === before;) await sleep(0);
        },

        /** Resolves once the GPU has been idle for longer than Shadelab waits to refine a simplified picture. */
        async settle() {
            const gl = window.side.canvas.getContext('webgl2');
            const isWaiting = () => meter.isPreview || meter.busyWorkers.size > 0;
            for (let before = -1; isWaiting() || meter.draws + meter.uploads !== before;) {
                before = meter.busyWorkers.size > 0 ? -1 : meter.draws + meter.uploads;
                const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
                gl.flush();
                while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await sleep(20);
                gl.deleteSync(fence);
                await sleep(700);
            }
        },
    };

    const { prototype } = WebGL2RenderingContext;
    const watch = (pattern, count) => {
        for (const name of Object.keys(prototype).filter(name => pattern.test(name))) {
            const call = prototype[name];
            prototype[name] = function (...parameters) {
                count();
                return call.apply(this, parameters);
            };
        }
    };
    watch(/^(buffer(Sub)?Data|texSubImage)/, () => {
        meter.uploads++;
        if (meter.hasWholeCome) meter.isPreview = false;
    });
    watch(/^(draw(Arrays|Elements|Range)|blitFrame)/, () => {
        meter.draws++;
        meter.lastDraw = performance.now();
    });

    window.Worker = class extends Worker {
        constructor(...parameters) {
            super(...parameters);
            this.addEventListener('message', ({ data }) => {
                if ('value' in data || data.error) meter.busyWorkers.delete(this);
                if (data.preview || data.error) [meter.isPreview, meter.hasWholeCome] = [!data.error, false];
                const { value } = data;
                if (!value?.peakBytes) return;
                meter.hasWholeCome = true;
                meter.workerBytes = value.arrays.reduce((sum, array) => sum + array.byteLength, value.peakBytes);
            });
        }

        postMessage(message, transfer) {
            if (message.name) meter.busyWorkers.add(this);
            super.postMessage(message, transfer);
        }

        terminate() {
            meter.busyWorkers.delete(this);
            super.terminate();
        }
    };
}

/** Runs in Shadelab's page, and gives it the interface that peer.js has. */
export async function installSide() {
    await customElements.whenDefined('shade-lab');
    const element = document.querySelector('shade-lab');
    await element.ready;
    window.side = {
        element,
        canvas: element.shadowRoot.querySelector('canvas'),
        open: file => element.open([file]),
        async frame(mode, yaw, settings) {
            await element.set({ mode, 'camera.yaw': yaw, ...settings });
            await element.frame();
        },
    };
}
