/**
 * @import { Viewer } from './services.js'
 * @import { Table, Values } from './settings_store.js'
 */

/**
 * The settings inside the viewer module, where every change is first tried on a staged copy.
 * @param {Viewer} viewer
 * @returns {Table}
 */
export function connectTable(viewer) {
    const rows = viewer.describeSchema();

    /** @returns {Values} */
    const read = (isStaged = false) => Object.fromEntries(rows.map((row, index) => {
        if (typeof row.default === 'string') return [row.key, viewer.readText(index, isStaged)];
        const number = viewer.readNumber(index, isStaged);
        return [row.key, row.type === 'boolean' ? number !== 0 : number];
    }));

    /** @param {Record<string, unknown>} changes */
    function stage(changes) {
        viewer.beginStaging();
        for (const [key, value] of Object.entries(changes)) {
            if (typeof value === 'boolean') viewer.stageBoolean(key, value);
            else if (typeof value === 'number') viewer.stageNumber(key, value);
            else if (typeof value === 'string') viewer.stageText(key, value);
            else viewer.stageOther(key);
        }
    }

    return {
        rows,
        read,
        check: stage,
        commit(changes) {
            stage(changes);
            viewer.commitStaged();
        },
        parse(link) {
            const { keys, notice } = viewer.stageLink(link);
            const staged = read(true);
            return { values: Object.fromEntries(keys.map(key => [key, staged[key]])), notice };
        },
        writeLink(changes, base) {
            stage(changes);
            return viewer.writeStagedLink(base);
        },
    };
}
