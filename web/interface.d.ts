// Shadelab's public interface. The build adds the members of Settings, from the settings table.

export interface Settings {}

/** In the file's own units and axes. */
export interface Measurements {
    triangles: number;
    /** Distinct positions. */
    vertices: number;
    size: Vector;
    area: number;
    warnings: string[];
    /** The numbers that the file has for each vertex or face, which the setting `field` can show. */
    fields: { name: string; min: number; max: number }[];
}

/** In the file's own units and axes, before any move. */
export interface Part {
    /** Its name, with `#2`, `#3`… for repeats. */
    id: string;
    name: string;
    triangles: number;
    size: Vector;
    /** Of its bounding box. */
    center: Vector;
}

/** Its name in the first release. */
export type Figures = Measurements;

export type Vector = [number, number, number];

/** A mode's equation at one point. Vectors are in view space, and colours run from 0 to 1. */
export interface Reading {
    position: Vector;
    normal: Vector;
    light: Vector;
    view: Vector;
    /** The mode's named terms. Phong's are `ambient`, `diffuse` and `specular`. `total` is the equation's value. */
    terms: Record<string, any>;
    color: Vector;
}

export interface Diagnosis {
    matches: boolean;
    /** The part of the model's pixels that differ, from 0 to 1. */
    share: number;
    /** The fewest known mistakes, up to two, that explain the picture. Empty if it matches, or if none do. */
    mistakes: {
        id: string;
        /** What to look for. */
        text: string;
        /** For `exponent`, `ka`, `kd` and `ks`: the number that was used. */
        value?: number;
    }[];
}

export interface ExportOptions {
    /** Pixels, up to 16,384. The default is the picture's on screen. */
    width?: number;
    height?: number;
    /** Leaves out the background. */
    transparent?: boolean;
    /** Leaves out the empty margins. */
    crop?: boolean;
    /** Told of what is amiss with the figure, such as lines that won't show on white. */
    onWarning?: (text: string) => void;
    signal?: AbortSignal;
}

export interface ShadeLabEventMap extends Omit<HTMLElementEventMap, 'change' | 'progress'> {
    /** The settings that changed. The steps of an animation send none. */
    change: CustomEvent<Partial<Settings>>;
    progress: CustomEvent<{ stage: string; fraction: number }>;
}

/** The `<shade-lab>` element. Importing the module defines it. */
export declare class ShadeLab extends HTMLElement {
    /** Resolves once the first picture is drawn, and rejects if there can be none. */
    readonly ready: Promise<void>;
    /** Every setting, once `ready` or any call has resolved. */
    get(): Settings;
    /** Applies all of the changes or, if one is refused, none. */
    set(changes: Partial<Settings>): Promise<void>;
    /** Opens a model with its side files, or restores the settings of an exported PNG or SVG. */
    open(source: string | URL | File | Iterable<File>, options?: { signal?: AbortSignal }): Promise<Measurements>;
    /** The model's parts, in the file's order. */
    parts(): Promise<Part[]>;
    setTexture(name: 'fish.color' | 'fish.height' | 'floor.normal' | 'custom.image', file: Blob): Promise<void>;
    /** Holds the user's shader against its reference or, given a screenshot of the sphere, that against the mode. */
    diagnose(file?: Blob): Promise<Diagnosis>;
    /** Sets zoom and pan so that what is shown fills a picture of this shape, by default the one on screen. */
    fit(shape?: { width?: number; height?: number }): Promise<void>;
    /** Draws one frame now, at full quality. */
    frame(): Promise<void>;
    /** A PNG. */
    exportImage(options?: ExportOptions): Promise<Blob>;
    /** The line drawing, in any mode but fish. */
    exportSvg(options?: ExportOptions): Promise<string>;
    /** The same, as one page of vectors. */
    exportPdf(options?: ExportOptions): Promise<Blob>;
    /** Applies a named set of settings. */
    look(name: 'technical' | 'manual' | 'patent' | 'pen' | 'comic' | 'clay'): Promise<void>;
    /** The surface at a point, given in fractions of the picture from its top left. Null on the background. */
    probe(x: number, y: number): Promise<Reading | null>;

    addEventListener<Type extends keyof ShadeLabEventMap>(
        type: Type, listener: (event: ShadeLabEventMap[Type]) => unknown, options?: boolean | AddEventListenerOptions): void;
    addEventListener(
        type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
    removeEventListener<Type extends keyof ShadeLabEventMap>(
        type: Type, listener: (event: ShadeLabEventMap[Type]) => unknown, options?: boolean | EventListenerOptions): void;
    removeEventListener(
        type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

declare global {
    interface HTMLElementTagNameMap {
        'shade-lab': ShadeLab;
    }
}
