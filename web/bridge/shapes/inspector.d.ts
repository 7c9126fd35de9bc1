import type { Size, Vector } from './common.js';

export interface PictureFacts {
    triangles: number;
    color: Vector;
    textures: { name: string; id: number; format: number; size: Size }[];
}

export type Layout = import('../../inspector/cover.js').Layout & {
    /** What the user did to the settings. */
    changes: Record<string, boolean | number | string>;
    /** Whether a section shows what lies under the pointer in the picture. */
    readsPicture: boolean;
};
