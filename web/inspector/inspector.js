import description from '#bridge/inspector.js';

import { shareModule } from '../engine/wasm.js';
import { shownModes } from '../ui/modes.js';
import { Cover } from './cover.js';
import { applyTheme } from './theme.js';

/**
 * @import { Instance } from '#bridge/inspector.js'
 * @import { Lab } from '../engine/lab.js'
 * @import { Values } from '../engine/viewer.js'
 */

const instantiate = shareModule(description);

/** @param {Lab} lab */
export async function mountInspector(lab) {
    new Inspector(lab, await instantiate()).follow(lab.values);
}

/** Runs the module of src/entries/inspector, which draws over each picture while `inspector` is set. */
class Inspector {
    #lab;
    #wasm;
    #cover;
    /** @type {(() => void) | null} Set while it is open. */
    #stopDrawing = null;
    /** @type {WebGLTexture | null} */
    #atlas = null;
    /** What the atlas was drawn for. */
    #look = '';
    /** @type {number[]} The ids by which the module knows the textures that it is lent. */
    #slots = [];
    #frames = 0;
    /** Listened to only while there is an atlas, or it would keep a removed element alive. */
    #scheme = matchMedia('(prefers-color-scheme: dark)');

    /**
     * @param {Lab} lab
     * @param {Instance} wasm
     */
    constructor(lab, wasm) {
        this.#lab = lab;
        this.#wasm = wasm;
        this.#cover = new Cover(lab, send => this.#handle(send));
        const { canvas } = lab;
        lab.on('change', changed => this.follow(changed));
        canvas.addEventListener('webglcontextlost', () => this.#release());

        /** @type {(x: number, y: number, isClick: boolean) => void} In fractions of the picture. */
        const pointAt = (x, y, isClick) => {
            if (!this.#readsPicture) return;
            this.#handle(wasm => wasm.pointAtPicture(x * canvas.width, y * canvas.height, isClick));
        };
        lab.on('tap', ({ x, y }) => pointAt(x, y, true));
        canvas.addEventListener('pointermove', (event) => {
            const box = canvas.getBoundingClientRect();
            pointAt((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height, false);
        });
        canvas.addEventListener('pointerleave', () => this.#readsPicture && this.#handle(wasm.removePointer));
    }

    get #readsPicture() {
        return !!this.#atlas && shownModes(this.#lab.values).includes('toon');
    }

    /** @param {Values} changed */
    follow(changed) {
        const lab = this.#lab;
        if ('inspector' in changed) this.#turn(!!changed.inspector);
        if (!this.#stopDrawing) return;
        for (const [key, value] of Object.entries('inspector' in changed ? lab.values : changed))
            this.#wasm.setSetting(key, `${value}`);
    }

    /** @param {boolean} isOpen */
    #turn(isOpen) {
        const lab = this.#lab;
        this.#stopDrawing?.();
        this.#stopDrawing = null;
        if (!isOpen) return this.#release();
        this.#stopDrawing = lab.on('frame', () => this.#draw());
        lab.screen.invalidate();
    }

    /** Gives up every GL object. The next `#draw` makes them again. */
    #release() {
        this.#cover.hide();
        if (!this.#atlas) return;
        this.#wasm.removePointer();
        this.#wasm.release();
        this.#lab.context.gl?.deleteTexture(this.#atlas);
        this.#atlas = null;
        this.#look = '';
        this.#scheme.onchange = null;
    }

    /**
     * Gives Dear ImGui an event and a frame to answer it in, so that no click waits for a slow picture.
     * @param {(wasm: Instance) => void} send
     */
    #handle(send) {
        if (!this.#atlas) return;
        const lab = this.#lab;
        send(this.#wasm);
        const { profile, isClosing } = this.#wasm.handleInput();
        if (profile) lab.change({ 'fish.profile': profile });
        if (isClosing) lab.change({ inspector: false });
        lab.screen.invalidateOverlay();
    }

    #draw() {
        const { canvas, context: { gl }, screen, values, viewer } = this.#lab;
        if (!gl || !canvas.clientWidth) return;
        const wasm = this.#wasm;
        const { GL } = wasm;
        if (!GL.currentContext) GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2 }));
        this.#dress(gl);

        const { triangles, color, textures } = viewer.describePicture(screen.isDraft);
        wasm.beginPicture(canvas.width, canvas.height, screen.frameMs, screen.isDraft, triangles, ...color);
        this.#frames++;
        for (const [index, { name, id, format, size }] of textures.entries()) {
            // The fish's textures are replaced when they change; toon's are drawn into.
            const revision = values.mode === 'fish' ? id : this.#frames;
            const lent = this.#lend(1 + index, viewer.GL.textures[id]);
            wasm.lendTexture(name, lent, format, ...size, revision);
        }
        this.#cover.show(wasm.draw());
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
        const { canvas, stage } = this.#lab;
        const style = getComputedStyle(stage);
        // The canvas has fewer pixels than the screen only where the GPU's limits demand it.
        const ratio = canvas.width / canvas.clientWidth;
        const density = ratio > 0.97 * devicePixelRatio ? devicePixelRatio : Math.ceil(ratio * 8) / 8;
        const look = `${density} ${style.getPropertyValue('--panel')}`;
        if (look === this.#look) return;
        this.#look = look;
        this.#scheme.onchange = () => this.#lab.screen.invalidateOverlay();
        this.#atlas ??= gl.createTexture();
        const glyphs = applyTheme(this.#wasm, style, density, this.#lend(0, this.#atlas));
        gl.bindTexture(gl.TEXTURE_2D, this.#atlas);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, glyphs);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    }
}
