// A student's work on each exercise, kept in this browser. The address holds it too, but is lost with its tab.

/**
 * @typedef {{source: string, values: string}} Work
 */

const storageKey = 'shadelab.exercises';
const mostKept = 50;

/**
 * By task, oldest first. A browser may forbid storage, or hold something else under our key.
 * @returns {[task: string, work: Work][]}
 */
function readAll() {
    try {
        /** @type {[string, Work][]} */
        const entries = JSON.parse(localStorage.getItem(storageKey) ?? '[]');
        return entries.filter(([, { source, values }]) => typeof source === 'string' && typeof values === 'string');
    } catch {
        return [];
    }
}

/** @param {string} task */
export function readWork(task) {
    return readAll().find(([other]) => other === task)?.[1];
}

/**
 * @param {string} task
 * @param {Work} work
 */
export function saveWork(task, work) {
    const entries = [...readAll().filter(([other]) => other !== task), [task, work]];
    try {
        localStorage.setItem(storageKey, JSON.stringify(entries.slice(-mostKept)));
    } catch {
        // The address still has it.
    }
}
