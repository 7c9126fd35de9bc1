/** See src/core/modes.h. `picks`, `framing` and a preset's `settings` are pairs, as in a link. */
export interface ModeInfo {
    name: string;
    /** Also the name of its group of settings. */
    label: string;
    usesModel: boolean;
    isLinesOnly: boolean;
    isAnimated: boolean;
    runsUserCode: boolean;
    tile: { style: string; icon: string };
    picks: string;
    framing: string;
    steps: string;
    lentTitle: string;
    presets: { label: string; help: string; settings: string }[];
    textures: { name: string; label: string }[];
    shortcuts: [action: string, keys: string][];
}

/** A mode in the picture, as the present settings have it. */
export interface ShownMode {
    name: string;
    phrase: string;
    /** One sentence, or two. */
    caption: string[];
    /** Unless it is paused, as a shader that reads the time does. */
    isMoving: boolean;
    drawsLines: boolean;
    /** None, or four labels, top row first. */
    quadrants: string[];
}
