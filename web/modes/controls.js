/** The modes that have controls besides those of their settings. Each is fetched when its mode is first shown. */
export const modeControls = {
    fish: () => import('./fish/controls.js'),
};
