// Modules that the build makes or transforms.

declare module '#wasm/viewer.js' {
    export default function create(options: object): Promise<any>;
}

declare module '#wasm/loader.js' {
    export default function create(options: object): Promise<any>;
}

declare module '#wasm/inspector.js' {
    export default function create(options: object): Promise<any>;
}

declare module '*.css' {
    const text: string;
    export default text;
}
