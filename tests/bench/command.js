// The command, from a cold start.

import { execFileSync } from 'node:child_process';
import path from 'node:path';

import { writePulley } from '../../scripts/docs/pulley.js';
import { root } from '../browser/support/server.js';
import { save } from './lines.js';
import { units } from './table.js';

/** A binary STL of an OBJ's quads. */
function convertToStl(obj) {
    const points = [],
        facets = [];
    for (const [kind, ...words] of obj.split('\n').map(line => line.split(' '))) {
        if (kind === 'v') points.push(words.map(Number));
        if (kind !== 'f') continue;
        const [a, b, c, d] = words.map(word => points.at(word));
        for (const corners of [
            [a, b, c],
            [a, c, d],
        ])
            facets.push(Buffer.from(Float32Array.of(0, 0, 0, ...corners.flat()).buffer), Buffer.alloc(2));
    }
    return Buffer.concat([Buffer.alloc(80), Buffer.from(Uint32Array.of(facets.length / 2).buffer), ...facets]);
}

const countTriangles = stl => `${units.count(stl.readUInt32LE(80))} triangles`;

async function timeCommand(track) {
    await track.closePages();
    const [large, small] = [writePulley(4, 64), writePulley(1, 24)].map(convertToStl);
    const stl = save('pulleys.stl', large);
    const batch = Array.from({ length: 100 }, (_, i) => save(`batch/part${i}.stl`, small));
    const run
        = (...args) =>
            () => {
                const start = performance.now();
                execFileSync(process.execPath, [path.join(root, 'cli/shadelab.js'), 'render', 'mode=lines', ...args], {
                    cwd: path.dirname(stl),
                });
                return { ms: performance.now() - start };
            };
    const [svg, pdf, each] = await track.alternate(
        [
            run(stl, '-o', 'figure.svg'),
            run(stl, '-o', 'sheet.pdf', 'sheet=six', 'lines.hidden=dashed'),
            run(...batch, '--each', '-o', 'batch/{name}.svg'),
        ],
        track.fewRounds,
    );
    return [
        { work: `the command: SVG of an STL of ${countTriangles(large)}`, ours: svg.ms, most: 1000 },
        { work: 'the command: PDF sheet of seven views of it, hidden lines dashed', ours: pdf.ms, most: 3000 },
        { work: `the command: --each over 100 STLs of ${countTriangles(small)}`, ours: each.ms },
    ];
}

export const command = [{ name: 'command', run: timeCommand }];
