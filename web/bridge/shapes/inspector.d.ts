import type { Size, Vector } from './common.js';

export interface PictureFacts {
    triangles: number;
    color: Vector;
    textures: { name: string; id: number; format: number; size: Size }[];
}

export type Layout = import('../../inspector/cover.js').Layout & { profile?: string; isClosing: boolean };
