import type { Vector } from './common.js';

/** A `group` is the holder's place in `groups`, or -1. A group comes after the one that holds it. */
export interface PartTree {
    groups: { name: string; group: number }[];
    parts: { id: string; name: string; group: number }[];
}

/** In fractions of the picture, from its top left. */
export type Place = [x: number, y: number];

export interface Handle {
    center: Place;
    /** Of the bounding box. Bits 0, 1 and 2 of a corner's number are set at the greater x, y and z. */
    corners: Place[];
    /** How far one unit of the file along x, y and z carries the centre. */
    axes: [Place, Place, Place];
    /** The part's `parts.move`, in the file's units. */
    move: Vector;
}
