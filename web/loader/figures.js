// Vector figures of the module's model, under its settings.

/**
 * @param {import('./module.js').Loader} loader
 * @param {{width: number, height: number}} size
 * @param {string[]} formats
 * @param {import('./importing.js').Host['readAsset']} _readAsset
 */
export async function drawFigure({ wasm }, { width, height }, formats, _readAsset) {
    return { files: formats.map(() => new TextEncoder().encode(wasm.drawSvg(width, height))), warnings: [] };
}
