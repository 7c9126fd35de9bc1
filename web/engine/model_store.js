import { Emitter } from './emitter.js';
import { pick } from './settings_store.js';
import { untilAborted } from './tasks.js';

/**
 * @import { Job, Jobs } from './jobs.js'
 * @import { SettingsStore, Values } from './settings_store.js'
 * @import { Measurements } from '../interface.js'
 *
 * @typedef {string | File[] | {url: string, files: File[]}} Source A URL, files, or a URL with side files.
 * @typedef {Measurements & {name: string}} ModelInfo
 * @typedef {{name: string, arrays: ArrayBuffer[], warnings: string[], missing: string[]}} Loaded
 * @typedef {{onPreview: (preview: Loaded) => void}} Previewing
 *
 * @typedef {object} Slot Where the model is drawn from. The next is put together beside it, until `commit`.
 * @property {(values: Values) => boolean} suits Whether the model was prepared as these settings ask.
 * @property {(values: Values) => Promise<void>} fetchBuiltIn
 * @property {(values: Values) => void} makeBuiltIn
 * @property {(source: Source, values: Values, job: Job & Previewing) => Promise<Loaded>} read
 * @property {(values: Values, job: Job) => Promise<ArrayBuffer[]>} prepareAgain
 * @property {(arrays: ArrayBuffer[]) => Promise<void>} receive
 * @property {(isPreview: boolean) => void} commit Behind a preview, the last whole model is kept.
 * @property {() => void} discard
 * @property {() => void} restore Brings that model back.
 * @property {() => Omit<Measurements, 'warnings'>} measure
 *
 * @typedef {{setting: string, info: ModelInfo}} Model `setting` is the value of `model` that it stands for.
 *
 * @typedef {object} Preview A simplified model, shown while the whole one is prepared.
 * @property {'preview'} kind
 * @property {Model} model
 * @property {Model | null} earlier What comes back if the rest fails.
 * @property {{changes: Values, before: Values}} arrival The settings that came with it.
 * @property {AbortController} control
 * @property {Promise<Loaded>} whole
 * @property {Promise<void>} [completion]
 *
 * @typedef {{kind: 'empty', model: null} | {kind: 'ready', model: Model} | Preview} Shown
 * @typedef {Shown | {kind: 'loading', shown: Shown, control: AbortController}} State
 *
 * @typedef {object} Events
 * @property {'new' | 'completed' | 'prepared'} change Another model, the whole of its preview, or the same afresh.
 * @property {undefined} drift The model may no longer be the one that the settings ask for.
 * @property {{error: unknown, model: string, isFirst: boolean}} failure The rest of a previewed model failed.
 */

export const replaced = new DOMException('A later model replaced this one.', 'AbortError');

/**
 * One element's model. A file or a URL arrives together with its settings. A built-in model is made from the
 * settings alone, whenever they name one.
 * @extends {Emitter<Events>}
 */
export class ModelStore extends Emitter {
    /** @type {State} */
    state = { kind: 'empty', model: null };
    /** Counts the meshes that the viewer has held. Each numbers its triangles in its own way. */
    generation = 0;

    #settings;
    #jobs;
    #slot;
    /**
     * Those of the jobs that wait for their turn.
     * @type {Set<Values>}
     */
    #snapshots = new Set();

    /** @param {{settings: SettingsStore, jobs: Jobs, slot: Slot}} parts */
    constructor({ settings, jobs, slot }) {
        super();
        this.#settings = settings;
        this.#jobs = jobs;
        this.#slot = slot;
    }

    get #shown() {
        return this.state.kind === 'loading' ? this.state.shown : this.state;
    }

    get info() {
        return this.#shown.model?.info ?? null;
    }

    get isPreview() {
        return this.#shown.kind === 'preview';
    }

    /**
     * Whether the viewer has the model that these settings name, however it was prepared.
     * @param {Values} values
     */
    holds(values) {
        return this.#shown.model?.setting === values.model;
    }

    /** @param {unknown} name */
    findBuiltIn(name) {
        return this.#settings.row('model').choices.find(choice => choice.value === name);
    }

    /** Ends a load that has shown nothing yet. */
    cancel() {
        if (this.state.kind === 'loading') this.state.control.abort(replaced);
    }

    /**
     * Replaces the model, and any load that is still running. Resolves once it or its preview is in place.
     * @param {Source} source
     * @param {Values} changes Applied together with it, `model` among them. Keys may be deleted meanwhile.
     * @param {{signal?: AbortSignal, isUndoable?: boolean, onArrival?: () => void}} [options]
     * @returns {Promise<string[]>} The side files that are missing.
     */
    async load(source, changes, { signal, isUndoable, onArrival } = {}) {
        signal?.throwIfAborted();
        this.cancel();
        const control = new AbortController();
        const { model } = changes;
        this.state = { kind: 'loading', shown: this.#shown, control };
        const endLoading = () => {
            if (this.state.kind === 'loading' && this.state.control === control) this.state = this.state.shown;
        };
        try {
            return await this.#jobs.run(async (job) => {
                const { loaded, whole, redirectProgress } = await this.#read(source, changes, job);
                onArrival?.();
                await this.#inTurn(job.signal, async () => {
                    await this.#slot.receive(loaded.arrays);
                    job.signal.throwIfAborted();
                    endLoading();
                    const arrival = { changes: { ...changes, model }, before: this.#settings.values };
                    const rest = whole && { whole, control, arrival };
                    this.#replace(`${model}`, loaded, rest);
                    if (rest) this.#followRest(/** @type {Preview} */ (this.#shown), redirectProgress);
                    // Jobs that are queued behind this get its model, and so its settings too.
                    for (const snapshot of this.#snapshots) Object.assign(snapshot, arrival.changes);
                    this.#settings.apply(arrival.changes, { isUndoable });
                    this.emit('change', 'new');
                });
                return loaded.missing;
            }, { control, signal });
        } catch (error) {
            control.abort(error); // A worker may still be running, if its preview could not be shown.
            throw error;
        } finally {
            endLoading();
        }
    }

    /**
     * Gives `work` its turn with the whole model that `values` ask for. Its place in the queue is taken at once,
     * so whatever is set or opened after this call can't reach it.
     * @template T
     * @param {Values} values Their model must be built in, or have arrived.
     * @param {Job} job
     * @param {(values: Values) => T | Promise<T>} work Given `values`, with those of a model that was queued earlier.
     * @param {{needsModel?: boolean}} [options]
     * @returns {Promise<T>}
     */
    use(values, job, work, { needsModel = true } = {}) {
        const snapshot = { ...values };
        const shownThen = this.#shown;
        this.#snapshots.add(snapshot);
        return this.#inTurn(job.signal, async () => {
            this.#snapshots.delete(snapshot);
            const { generation } = this;
            try {
                if (needsModel) await this.#provide(snapshot, shownThen, job);
                return await work(snapshot);
            } finally {
                const live = this.#settings.values;
                const hasDrifted = generation !== this.generation && !(this.holds(live) && this.#slot.suits(live));
                if (hasDrifted) this.emit('drift', undefined);
            }
        }).finally(() => this.#snapshots.delete(snapshot));
    }

    /** Resolves once the preview that shows now, if any, has given way. Rejects if the rest of its model fails. */
    async whenWhole() {
        const shown = this.#shown;
        if (shown.kind !== 'preview') return;
        await shown.whole.catch(() => {});
        await this.#jobs.exclusively(() => this.#complete(shown));
    }

    /**
     * @template T
     * @param {AbortSignal} signal Ends the wait at once, and is for `work` to heed from then on.
     * @param {() => Promise<T>} work
     * @returns {Promise<T>}
     */
    #inTurn(signal, work) {
        return untilAborted(this.#jobs.exclusively(async () => {
            signal.throwIfAborted();
            try {
                return await work();
            } finally {
                this.#slot.discard();
            }
        }), signal);
    }

    /**
     * Resolves with the model, or with its preview and a promise of the `whole`.
     * @param {Source} source
     * @param {Values} changes
     * @param {Job} job
     */
    async #read(source, changes, { signal, onProgress }) {
        onProgress({ stage: 'Starting', fraction: 0 });
        /** @type {{loaded: Loaded, whole?: Promise<Loaded>}} */
        const first = await new Promise((resolve, reject) => {
            /** @type {Promise<Loaded>} */
            const whole = this.#slot.read(source, { ...this.#settings.values, ...changes }, {
                signal,
                onProgress: progress => onProgress(progress),
                onPreview: loaded => resolve({ loaded, whole }),
            });
            whole.then(loaded => resolve({ loaded }), reject);
        });
        return { ...first, redirectProgress: (/** @type {Job} */ job) => void (onProgress = job.onProgress) };
    }

    /**
     * For the page's scripts the model is open by now, but the bar and its Cancel go on.
     * @param {Preview} preview
     * @param {(job: Job) => void} redirectProgress
     */
    #followRest(preview, redirectProgress) {
        this.#jobs.run((job) => {
            redirectProgress(job);
            return this.whenWhole();
        }, { control: preview.control, isReported: false }).catch(() => {}); // The 'failure' event tells of it.
    }

    /**
     * @param {Values} values
     * @param {Shown} shownThen When they were taken.
     * @param {Job} job
     */
    async #provide(values, shownThen, job) {
        const slot = this.#slot;
        const builtIn = this.findBuiltIn(values.model);
        if (builtIn) {
            if (this.holds(values) && slot.suits(values)) return;
            await untilAborted(slot.fetchBuiltIn(values), job.signal);
            slot.makeBuiltIn(values);
            if (this.holds(values)) return this.#commitPrepared();
            this.#replace(builtIn.value, { name: builtIn.label, warnings: [] });
            return this.emit('change', 'new');
        }
        for (const shown of [shownThen, this.#shown]) {
            if (shown.kind !== 'preview') continue;
            await untilAborted(shown.whole.catch(() => {}), job.signal);
            await this.#complete(shown);
        }
        if (slot.suits(values)) return;
        await slot.receive(await slot.prepareAgain(values, job));
        job.signal.throwIfAborted();
        this.#commitPrepared();
    }

    #commitPrepared() {
        this.#commit(false);
        this.emit('change', 'prepared');
    }

    /** @param {boolean} isPreview */
    #commit(isPreview) {
        this.#slot.commit(isPreview);
        this.generation++;
    }

    /** @param {Shown} shown */
    #show(shown) {
        this.state = this.state.kind === 'loading' ? { ...this.state, shown } : shown;
    }

    /**
     * @param {string} setting
     * @param {{name: string, warnings: string[]}} loaded
     * @param {Pick<Preview, 'whole' | 'control' | 'arrival'>} [rest] For a preview.
     */
    #replace(setting, { name, warnings }, rest) {
        const last = this.#shown;
        this.#commit(!!rest);
        const model = { setting, info: { name, ...this.#slot.measure(), warnings } };
        if (last.kind === 'preview') last.control.abort(replaced);
        if (!rest) return this.#show({ kind: 'ready', model });
        this.#show({ ...rest, kind: 'preview', model, earlier: last.kind === 'preview' ? last.earlier : last.model });
    }

    /**
     * Puts the whole model in its preview's place, once only. The caller must have the turn.
     * @param {Preview} preview
     */
    #complete(preview) {
        return preview.completion ??= (async () => {
            if (this.#shown !== preview) return;
            try {
                await this.#slot.receive((await preview.whole).arrays);
                preview.control.signal.throwIfAborted();
            } catch (error) {
                this.#slot.discard();
                this.#bringBack(preview, error);
                throw error;
            }
            this.#commit(false);
            this.#show({ kind: 'ready', model: preview.model });
            this.emit('change', 'completed');
        })();
    }

    /**
     * @param {Preview} preview
     * @param {unknown} error
     */
    #bringBack({ model, earlier, arrival: { changes, before } }, error) {
        this.#slot.restore();
        this.generation++;
        this.#show(earlier ? { kind: 'ready', model: earlier } : { kind: 'empty', model: null });
        const settings = this.#settings;
        const setting = earlier?.setting ?? settings.row('model').default;
        settings.revert(changes, { ...pick(before, Object.keys(changes)), model: setting });
        this.emit('change', 'new');
        this.emit('drift', undefined);
        this.emit('failure', { error, model: model.setting, isFirst: !earlier });
    }
}
