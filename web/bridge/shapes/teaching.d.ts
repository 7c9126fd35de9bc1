export type Probed = import('../../teach/probe.js').Probed;

/** See src/app/difference.h. */
export interface Difference {
    largest: number;
    mean: number;
    share: number;
    pixels: number;
}

export interface Program {
    vertexFiles: string;
    fragmentFiles: string;
    vertex: string;
    fragment: string;
}
