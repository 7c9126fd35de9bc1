import { checkSize } from './exports.js';

/** @import { Services } from './services.js' */

const pose = ['yaw', 'pitch', 'roll', 'zoom', 'panX', 'panY'].map(name => `camera.${name}`);

/** Gestures, as changes to the camera's settings. */
export class Camera {
    #services;
    /** The framing that the last `fit` gave. */
    #fitted = '';

    /** @param {Pick<Services, 'host' | 'viewer' | 'settings' | 'models' | 'modes' | 'needs'>} services */
    constructor(services) {
        this.#services = services;
    }

    /**
     * @template {number[]} Amounts
     * @param {(width: number, height: number, ...amounts: Amounts) => void} gesture One of the viewer's.
     * @param {Amounts} amounts In CSS pixels from the lower left.
     */
    move(gesture, ...amounts) {
        this.#services.settings.edit(() => gesture(...this.#measure(), ...amounts));
    }

    /** Whether zoom, pan and model are as `fit` left them. */
    get isFitted() {
        return this.#fitted === this.#describeFraming();
    }

    reset() {
        const { settings } = this.#services;
        settings.apply({ ...settings.defaults(pose), ...this.#findFraming() });
    }

    /**
     * Zooms and pans so that what is shown fills a picture of this shape, by default the one on screen.
     * @param {{width?: number, height?: number}} [shape]
     */
    async fit(shape = {}) {
        const { viewer, settings, models, modes, needs } = this.#services;
        const { width, height } = checkSize(shape, this.#measure());
        while (modes.current.usesModel && (models.isPreview || !models.holds(settings.values))) {
            await needs.settle();
            await models.whenWhole();
        }
        if (modes.current.usesModel) settings.edit(() => viewer.fitModel(width, height));
        else settings.apply(this.#findFraming());
        this.#fitted = this.#describeFraming();
    }

    #describeFraming() {
        const { settings: { values }, models } = this.#services;
        return [models.info?.name, ...['model', 'camera.zoom', 'camera.panX', 'camera.panY'].map(key => values[key])]
            .join();
    }

    /** @returns {[number, number]} */
    #measure() {
        const { canvas } = this.#services.host;
        return [canvas.clientWidth || 1, canvas.clientHeight || 1];
    }

    /** A mode with a scene of its own says how to look at it. */
    #findFraming() {
        const { settings, modes } = this.#services;
        return settings.parse(modes.current.framing).values;
    }
}
