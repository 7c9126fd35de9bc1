import { importPart, once } from '../engine/assets.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from './panel.js'
 */

/**
 * A function that hands a tool to its caller, fetching and making it first if need be. A failed download becomes
 * a notice with Retry.
 * @template Module, Tool
 * @param {Panel} panel
 * @param {Services['notices']} notices
 * @param {string} name For that notice.
 * @param {() => Promise<Module>} load
 * @param {(module: Module) => Tool} make
 */
export function onFirstUse(panel, notices, name, load, make) {
    const fetchTool = once(() => importPart(name, load).then(module => (panel.isMounted ? make(module) : null)));
    /** @type {(use?: (tool: NonNullable<Awaited<Tool>>) => unknown) => Promise<unknown>} */
    const withTool = use =>
        notices.attempt(fetchTool().then(async tool => tool && use?.(/** @type {any} */ (tool))), () => withTool(use));
    return withTool;
}
