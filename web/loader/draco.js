// Google's Draco decoder, for glTF's KHR_draco_mesh_compression.

// @ts-expect-error: the package has no declarations.
import createDecoder from 'draco3d/draco_decoder_nodejs.js';

/** @type {any} */
let draco;

/** Draco's name and the size in bytes, for each of glTF's component types. */
const componentTypes = /** @type {Record<number, [string, number]>} */ ({
    5120: ['DT_INT8', 1],
    5121: ['DT_UINT8', 1],
    5122: ['DT_INT16', 2],
    5123: ['DT_UINT16', 2],
    5125: ['DT_UINT32', 4],
    5126: ['DT_FLOAT32', 4],
});

/**
 * @param {number} size
 * @param {(size: number, address: number) => boolean} write
 * @returns {Uint8Array | null}
 */
function collect(size, write) {
    const address = draco._malloc(size);
    const bytes = address && write(size, address) ? draco.HEAPU8.slice(address, address + size) : null;
    draco._free(address);
    return bytes;
}

/** @type {import('./cad.js').Decode} */
export async function decode(bytes, { attributes }, { readAsset }) {
    draco ??= await createDecoder({ wasmBinary: await readAsset('draco.wasm') });
    const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];
    const damaged = 'its Draco-compressed geometry is damaged or cut short (truncated).';
    try {
        if (!decoder.DecodeArrayToMesh(bytes, bytes.length, mesh).ok()) return damaged;
        const arrays = [
            collect(12 * mesh.num_faces(), (...room) => decoder.GetTrianglesUInt32Array(mesh, ...room)),
            ...attributes.map(([id, componentType]) => {
                const attribute = decoder.GetAttributeByUniqueId(mesh, id);
                const [type, size] = componentTypes[componentType];
                return draco.getPointer(attribute) === 0
                    ? null
                    : collect(size * attribute.num_components() * mesh.num_points(), (...room) =>
                            decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco[type], ...room));
            }),
        ];
        return arrays.every(array => array !== null) ? arrays : damaged;
    } finally {
        draco.destroy(mesh);
        draco.destroy(decoder);
    }
}
