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

/** See src/core/user_uniforms.h. */
export interface Uniform {
    name: string;
    type: 'float' | 'int' | 'bool' | 'vec2' | 'vec3' | 'vec4';
    /** Always four numbers, of which the type uses the first few. */
    value: number[];
    range?: [low: number, high: number];
}
