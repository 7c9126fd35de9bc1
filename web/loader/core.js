// What the command takes from the site: the same module and the same steps as the page's workers.

export { Refusal } from '../bridge/bridge.js';
export { looks, readLook } from '../looks.js';
export { explain, LoadError } from './errors.js';
export { drawFigure } from './figures.js';
export { isModelName, mayHaveSideFiles, nameSelection } from './formats.js';
export { attemptImport, importModel } from './importing.js';
export { Loader } from './module.js';
