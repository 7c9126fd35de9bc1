import { scripts } from '../modes/scripts.js';
import { nameSides } from '../teach/sides.js';
import { fetchAssetBytes, importPart, once } from './assets.js';

/**
 * @import { ModeInfo, ShownMode } from '../bridge/shapes/modes.js'
 * @import { ModeScript } from '../modes/scripts.js'
 * @import { Need } from './needs.js'
 * @import { Services } from './services.js'
 * @import { Values } from './settings_store.js'
 */

/** All the elements of a page share one download. */
const fetchShaders = once(() => fetchAssetBytes('shaders.txt'));

/** What each mode says of itself, and its shaders and script, which are fetched when first needed. */
export class Modes {
    /**
     * Those that have arrived.
     * @type {Map<string, ModeScript>}
     */
    scripts = new Map();

    #viewer;
    #settings;
    #fetchers;
    /** @type {(ModeInfo & ShownMode)[] | null} */
    #described = null;

    /**
     * @param {Pick<Services, 'viewer' | 'settings'>} services
     * @param {() => Services} getServices For the scripts.
     */
    constructor({ viewer, settings }, getServices) {
        this.#viewer = viewer;
        this.#settings = settings;
        this.all = viewer.describeModes();
        settings.on('change', () => this.#described = null);
        this.#fetchers = new Map(Object.entries(scripts).map(([name, load]) => [name, once(async () => {
            const script = (await importPart(`the ${name} mode`, load)).mount(getServices());
            this.scripts.set(name, script);
            return script;
        })]));
    }

    /** @param {unknown} name */
    get(name) {
        return /** @type {ModeInfo} */ (this.all.find(mode => mode.name === name));
    }

    get current() {
        return this.get(this.#settings.values.mode);
    }

    /**
     * The names of the modes on screen, from left to right: one, or two while comparing.
     * @param {Values} values
     */
    shown({ mode, compare }) {
        return (this.get(mode).usesModel && compare !== 'off' ? [mode, compare] : [mode]).map(String);
    }

    /** The same modes, with what they say of the settings as they are. */
    get described() {
        if (this.#described) return this.#described;
        const shown = this.#viewer.describeShownModes().map(mode => ({ ...this.get(mode.name), ...mode }));
        const labels = nameSides(this.#settings, shown.map(({ label }) => label));
        return this.#described = shown.map((mode, side) => ({ ...mode, label: labels[side] }));
    }

    /**
     * @param {string} name Of a mode that has a script.
     * @returns {Promise<ModeScript>}
     */
    script(name) {
        return /** @type {() => Promise<ModeScript>} */ (this.#fetchers.get(name))();
    }

    /**
     * For the shaders that the viewer was built without.
     * @type {Need}
     */
    findShaderNeed = values => (this.#settings.under(values, this.#viewer.lacksShaders)
        ? async () => this.#viewer.addShaders(await fetchShaders())
        : null);

    /** @type {Need} */
    findNeed = (values) => {
        const addShaders = this.findShaderNeed(values);
        if (addShaders) return addShaders;
        for (const name of this.shown(values).filter(name => this.#fetchers.has(name))) {
            const script = this.scripts.get(name);
            const meet = script ? script.findNeed() : () => this.script(name);
            if (meet) return meet;
        }
        return null;
    };
}
