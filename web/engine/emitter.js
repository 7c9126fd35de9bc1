/**
 * Events between the parts of one element. They never reach the DOM.
 * @template {Record<string, unknown>} Events
 */
export class Emitter {
    /** @type {Map<keyof Events, Set<(detail: any) => void>>} */
    #listeners = new Map();

    /**
     * @template {keyof Events} Type
     * @param {Type} type
     * @param {(detail: Events[Type]) => void} listener
     * @returns {() => void} Stops listening.
     */
    on(type, listener) {
        const listeners = this.#listeners.get(type) ?? new Set();
        this.#listeners.set(type, listeners.add(listener));
        return () => listeners.delete(listener);
    }

    /**
     * @template {keyof Events} Type
     * @param {Type} type
     * @param {Events[Type]} detail
     */
    emit(type, detail) {
        for (const listener of [...this.#listeners.get(type) ?? []]) listener(detail);
    }
}
