// Only workers have this, and TypeScript's library for them can't be loaded beside the page's.
declare class FileReaderSync {
    readAsText(blob: Blob, encoding: string): string;
}
