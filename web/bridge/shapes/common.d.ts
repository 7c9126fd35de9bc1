export type Vector = [x: number, y: number, z: number];
export type Size = [width: number, height: number];
