/**
 * Runs in a page before its scripts. `instruments` then lists its WebGL contexts, live GL objects and wasm
 * memories, and has the most contexts that were live during any draw.
 */
export function instrument() {
    const [contexts, memories, objects] = [new Set(), [], new Set()];
    window.instruments = {
        contexts,
        memories,
        objects,
        mostLive: 0,
        forget: () => [contexts, objects].forEach(set => set.clear()),
        countLive: () => [...contexts].filter(gl => !gl.isContextLost()).length,
    };
    const spy = (owner, name, onCall) => {
        const original = owner[name];
        owner[name] = function (...args) {
            const result = original.apply(this, args);
            onCall(result, ...args);
            return result;
        };
    };
    spy(HTMLCanvasElement.prototype, 'getContext', (gl, type) => gl && type === 'webgl2' && contexts.add(gl));
    spy(WebAssembly, 'instantiate', result => result.then(({ exports }) =>
        memories.push(Object.values(exports).find(value => value instanceof WebAssembly.Memory))));

    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.keys(gl)) {
        if (/^(create|fenceSync)/.test(name)) spy(gl, name, object => objects.add(object));
        if (/^delete/.test(name)) spy(gl, name, (_, object) => objects.delete(object));
        if (!/^draw(Arrays|Elements|Range)/.test(name)) continue;
        spy(gl, name, () => {
            instruments.mostLive = Math.max(instruments.mostLive, instruments.countLive());
        });
    }
}

/** Runs in the page, and leaves `restoreContext` there. */
export async function loseContext() {
    const canvas = lab.shadowRoot.querySelector('canvas');
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = type => new Promise(resolve => canvas.addEventListener(type, () => setTimeout(resolve)));
    window.restoreContext = () => {
        control.restoreContext();
        return next('webglcontextrestored');
    };
    control.loseContext();
    await next('webglcontextlost');
}
