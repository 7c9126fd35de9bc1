// `shadelab/node`. A model is the path of a file or a folder, or a built-in name.

import type { Measurements, Part, Settings } from '../web/interface.js';

/** They apply in this order. */
export interface SceneOptions {
    /** An exported figure's path, a link, or its fragment. */
    like?: string;
    look?: string;
    settings?: Partial<Settings>;
    /** Pixels. The default is 1600 by 1200. */
    width?: number;
    height?: number;
    /** Zooms and pans so that the model fills the picture. */
    fit?: boolean;
}

export interface RenderOptions extends SceneOptions {
    /** The default is SVG. A PNG needs Chrome, Edge or Chromium. */
    format?: 'svg' | 'pdf' | 'png';
    onWarning?: (text: string) => void;
}

/** What the element's `open` gives, with its `parts`. */
export declare function info(model: string | URL): Promise<Measurements & { parts: Part[] }>;

/** The bytes of a figure. Several models open together. */
export declare function render(models: string | URL | (string | URL)[], options?: RenderOptions): Promise<Uint8Array>;
