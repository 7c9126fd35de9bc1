// The pieces of one element's engine. Each is handed those of the others that it uses.

/**
 * @typedef {import('#bridge/viewer.js').Instance} Viewer src/entries/viewer
 *
 * @typedef {object} Services
 * @property {import('../ui/host.js').Host} host
 * @property {import('./notices.js').Notices} notices
 * @property {import('./jobs.js').Jobs} jobs
 * @property {Viewer} viewer
 * @property {import('./settings_store.js').SettingsStore} settings
 * @property {import('./model_store.js').ModelStore} models
 * @property {import('./modes.js').Modes} modes
 * @property {import('./context.js').Context} context
 * @property {import('./needs.js').Needs} needs
 * @property {import('./screen.js').Screen} screen
 * @property {import('./commands.js').Commands} commands
 * @property {import('./history.js').History} history
 * @property {import('./links.js').Links} links
 * @property {import('./opener.js').Opener} opener
 * @property {import('./camera.js').Camera} camera
 * @property {import('./pointer.js').Pointer} pointer
 * @property {import('./textures.js').Textures} textures
 * @property {import('./exports.js').Exports} exports
 */

export {};
