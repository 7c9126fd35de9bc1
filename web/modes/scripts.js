/**
 * @import { Services } from '../engine/services.js'
 *
 * @typedef {object} ModeScript What a mode can't do from C++.
 * @property {() => (() => Promise<unknown>) | null} findNeed The way to get what it still lacks to be drawn.
 * @property {(name: string, file: Blob) => Promise<void>} setTexture For the images that its record lists.
 * @property {() => Promise<void>} restoreTextures
 * @property {{press: (arrow: string) => void, release: (arrow: string) => void}} [steering] For a scene of its own.
 * @property {(direction: number) => void} [adjust] For the + and − keys.
 */

/**
 * The modes that have JavaScript of their own.
 * @type {Record<string, () => Promise<{mount: (services: Services) => ModeScript}>>}
 */
export const scripts = {
    custom: () => import('./custom/custom.js'),
    fish: () => import('./fish/fish.js'),
};
