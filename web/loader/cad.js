// OpenCascade, through occt-import-js, for STEP and IGES. src/io/cad.h lists the arrays that come of it.

/**
 * @callback Decode
 * @param {Uint8Array} bytes
 * @param {import('../bridge/shapes/import.js').Request} request
 * @param {Pick<import('./importing.js').Host, 'readAsset'> & {report: import('./module.js').Report}} tools
 * @returns {Promise<ArrayBufferView[] | string>} The arrays, or why there are none.
 *
 * @typedef {[number, number, number] | null} Color
 * @typedef {{name: string, meshes: number[], children: TreeNode[]}} TreeNode
 *
 * @typedef {object} Solid
 * @property {string} name
 * @property {Color} [color]
 * @property {{first: number, last: number, color: Color}[]} brep_faces
 * @property {{position: {array: number[]}, normal?: {array: number[]}}} attributes
 * @property {{array: number[]}} index
 */

/**
 * OpenCascade cuts a circle at half this angle, into 63 sides, which stray from it by 0.12 % of its radius: 0.1 mm
 * when it fills a sheet of A4. The ratio, of the model's size, serves the curves that turn too slowly for that.
 */
const tessellation = {
    linearUnit: 'millimeter',
    angularDeflection: 0.2,
    linearDeflectionType: 'bounding_box_ratio',
    linearDeflection: 0.001,
};

const noColor = [NaN, NaN, NaN];

/** @type {any} */
let occt;

/**
 * Its files are served as they come, as its licence asks, and its script is no module.
 * @param {import('./importing.js').Host['readAsset']} readAsset
 */
async function start(readAsset) {
    const [script, wasmBinary] = await Promise.all(['js', 'wasm'].map(type => readAsset(`occt-import-js.${type}`)));
    // Without `process` it takes Node for a browser, and asks for nothing but what it is given.
    const create = Function('process', `${new TextDecoder().decode(script)}\nreturn occtimportjs;`)();
    return create({ wasmBinary, print() {}, printErr() {} });
}

/**
 * @param {TreeNode} root
 * @param {Solid[]} solids
 */
function packTree(root, solids) {
    const encoder = new TextEncoder();
    /** @type {{node: TreeNode, parent: number}[]} */
    const nodes = [];
    // Depth first, which is the file's order.
    for (let next, waiting = [{ node: root, parent: 0 }]; (next = waiting.pop());) {
        const parent = nodes.push(next) - 1;
        for (const node of next.node.children.toReversed()) waiting.push({ node, parent });
    }
    return [
        encoder.encode(nodes.map(({ node }) => `${node.name}\0`).join('')),
        Uint32Array.from(nodes, ({ parent }) => parent),
        ...nodes.flatMap(({ node }, number) => node.meshes.flatMap((mesh) => {
            const { name, color, brep_faces: faces, attributes, index } = solids[mesh];
            const entries = faces.flatMap(face => [face.last - face.first + 1, ...face.color ?? noColor]);
            return [
                encoder.encode(name),
                Float64Array.from([number, ...color ?? noColor, ...entries]),
                Float64Array.from(attributes.position.array),
                Float32Array.from(attributes.normal?.array ?? []),
                Uint32Array.from(index.array),
            ];
        })),
    ];
}

/** @type {Decode} */
export async function decode(bytes, { need }, { readAsset, report }) {
    const format = need.toUpperCase();
    try {
        report(`Fetching the ${format} reader`, 0);
        occt ??= await start(readAsset);
    } catch (error) {
        if (!(error instanceof EvalError)) throw error;
        return `this page's security policy blocks the ${format} reader, whose worker needs 'unsafe-eval'.`;
    }
    report('Tessellating', 0);
    const damaged = `it is damaged, or is a kind of ${format} file that OpenCascade can't read.`;
    try {
        const result = occt[`Read${need}File`](bytes, tessellation);
        return result.success ? packTree(result.root, result.meshes) : damaged;
    } catch {
        // Its exceptions are bare numbers, and leave it in no state to go on.
        occt = undefined;
        return damaged;
    }
}
