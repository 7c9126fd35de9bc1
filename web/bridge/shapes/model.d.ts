import type { NormalSource } from '#bridge/viewer.js';

import type { Vector } from './common.js';

export interface ModelOptions {
    normals: NormalSource;
    crease: number;
    withEdges: boolean;
}

/** In the file's own units and axes. */
export interface Measurements {
    triangles: number;
    vertices: number;
    size: Vector;
    area: number;
}
