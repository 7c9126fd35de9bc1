import description from '#bridge/inspector.js';

import { shareModule } from '../engine/wasm.js';
import { Cover } from './cover.js';
import { Dock } from './dock.js';
import { applyTheme } from './theme.js';

/**
 * @import { Instance } from '#bridge/inspector.js'
 * @import { Services } from '../engine/services.js'
 * @import { Values } from '../engine/settings_store.js'
 *
 * @typedef {Pick<Services, 'host' | 'settings' | 'commands' | 'modes' | 'screen' | 'context' | 'viewer'>} Needs
 */

const instantiate = shareModule(description);

/** @param {Needs} services */
export async function mountInspector(services) {
    new Inspector(services, await instantiate()).follow(services.settings.values);
}

/** Runs the module of src/entries/inspector, which draws over each picture while `inspector` is set. */
class Inspector {
    #services;
    #wasm;
    #cover;
    #dock;
    #readsPicture = false;
    /** @type {(() => void) | null} Set while it is open. */
    #stopDrawing = null;
    /** @type {WebGLTexture | null} */
    #atlas = null;
    /** What the atlas was drawn for. */
    #look = '';
    /** @type {number[]} The ids by which the module knows the textures that it is lent. */
    #slots = [];
    #frames = 0;
    /** The window's, when it was last drawn. */
    #size = '';
    /** Listened to only while there is an atlas, or it would keep a removed element alive. */
    #scheme = matchMedia('(prefers-color-scheme: dark)');

    /**
     * @param {Needs} services
     * @param {Instance} wasm
     */
    constructor(services, wasm) {
        const { host, settings, screen } = this.#services = services;
        this.#wasm = wasm;
        this.#cover = new Cover(services, send => this.#handle(send));
        this.#dock = new Dock(host);
        const { canvas, stage } = host;
        settings.on('change', changed => this.follow(changed));
        canvas.addEventListener('webglcontextlost', () => this.#release());

        /** @type {(x: number, y: number, isClick: boolean) => void} In fractions of the picture. */
        const pointAt = (x, y, isClick) => {
            if (!this.#readsPicture) return;
            this.#handle(wasm => wasm.pointAtPicture(x * canvas.width, y * canvas.height, isClick));
        };
        screen.on('tap', ({ x, y }) => pointAt(x, y, true));
        // On the stage, so that handles on the picture, such as the probe's, don't block it.
        for (const type of /** @type {const} */ (['pointermove', 'pointerup'])) {
            stage.addEventListener(type, ({ target, clientX, clientY }) => {
                if (!(target instanceof Element) || target.closest('.inspector')) return;
                const isClick = type === 'pointerup';
                if (isClick && !target.closest('.probe-point')) return;
                const box = canvas.getBoundingClientRect();
                pointAt((clientX - box.left) / box.width, (clientY - box.top) / box.height, isClick);
            });
        }
        stage.addEventListener('pointerleave', () => this.#readsPicture && this.#handle(wasm.removePointer));
    }

    /** @param {Values} changed */
    follow(changed) {
        if ('inspector' in changed) this.#turn(!!changed.inspector);
        if (!this.#stopDrawing) return;
        for (const [key, value] of Object.entries('inspector' in changed ? this.#services.settings.values : changed))
            this.#wasm.setSetting(key, `${value}`);
    }

    /** @param {boolean} isOpen */
    #turn(isOpen) {
        const { screen } = this.#services;
        this.#stopDrawing?.();
        this.#stopDrawing = null;
        if (!isOpen) return this.#release();
        this.#stopDrawing = screen.on('frame', () => this.#draw());
        screen.invalidate();
    }

    /** Gives up every GL object. The next `#draw` makes them again. */
    #release() {
        this.#cover.hide();
        this.#dock.hide();
        if (!this.#atlas) return;
        this.#wasm.removePointer();
        this.#wasm.release();
        this.#services.context.gl?.deleteTexture(this.#atlas);
        this.#atlas = null;
        this.#look = this.#size = '';
        this.#scheme.onchange = null;
    }

    /**
     * Gives Dear ImGui an event and a frame to answer it in, so that no click waits for a slow picture.
     * @param {(wasm: Instance) => void} send
     */
    #handle(send) {
        if (!this.#atlas) return;
        const { commands, screen } = this.#services;
        send(this.#wasm);
        const { changes } = this.#wasm.handleInput();
        if (Object.keys(changes).length > 0) commands.change(changes);
        screen.invalidateOverlay();
    }

    #draw() {
        const { host: { canvas }, context: { gl }, modes, screen, viewer } = this.#services;
        if (!gl || !canvas.clientWidth) return;
        const wasm = this.#wasm;
        const { GL } = wasm;
        if (!GL.currentContext) GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2 }));
        this.#dress(gl);

        const { triangles, color, textures } = viewer.describePicture(screen.isDraft);
        wasm.beginPicture(canvas.width, canvas.height, screen.frameMs, screen.isDraft, triangles, ...color);
        this.#frames++;
        for (const [index, { name, id, format, size }] of textures.entries()) {
            // A model is drawn into its mode's textures. Other textures are images, which are replaced whole.
            const revision = modes.current.usesModel ? this.#frames : id;
            const lent = this.#lend(1 + index, viewer.GL.textures[id]);
            wasm.lendTexture(name, lent, format, ...size, revision);
        }
        // Quadrants fill the picture, and leave no corner where the window would cover nothing.
        const isDocked = modes.described.some(mode => mode.quadrants.length > 0);
        if (isDocked) wasm.setDock(...this.#dock.open());
        else wasm.setDock(0, 0);
        let layout = wasm.draw();
        // Dear ImGui draws a window at the size that it last had, and a still picture has no next frame.
        if (`${layout.box.slice(2)}` !== this.#size) {
            viewer.present();
            layout = wasm.draw();
            this.#size = `${layout.box.slice(2)}`;
        }
        this.#readsPicture = layout.readsPicture;
        if (isDocked) {
            this.#dock.takeWindow(layout.box);
            viewer.present();
        }
        this.#cover.show(layout, isDocked ? this.#dock.holder : null);
        if (!isDocked) this.#dock.hide();
    }

    /**
     * Each module numbers GL objects in a table of its own.
     * @param {number} slot
     * @param {WebGLTexture} texture
     */
    #lend(slot, texture) {
        const { GL } = this.#wasm;
        const id = this.#slots[slot] ??= GL.getNewId(GL.textures);
        GL.textures[id] = texture;
        return id;
    }

    /** @param {WebGL2RenderingContext} gl */
    #dress(gl) {
        const { canvas, stage } = this.#services.host;
        const style = getComputedStyle(stage);
        // The canvas has fewer pixels than the screen only where the GPU's limits demand it.
        const ratio = canvas.width / canvas.clientWidth;
        const density = ratio > 0.97 * devicePixelRatio ? devicePixelRatio : Math.ceil(ratio * 8) / 8;
        const look = `${density} ${style.getPropertyValue('--panel')}`;
        if (look === this.#look) return;
        this.#look = look;
        this.#scheme.onchange = () => this.#services.screen.invalidateOverlay();
        this.#atlas ??= gl.createTexture();
        const glyphs = applyTheme(this.#wasm, style, density, this.#lend(0, this.#atlas));
        gl.bindTexture(gl.TEXTURE_2D, this.#atlas);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, glyphs);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    }
}
