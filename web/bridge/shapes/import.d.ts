// See src/io/open/request.h.

export interface Request {
    need: 'Nothing' | 'File' | 'Place' | 'Folder' | 'Image' | 'Draco' | 'Step' | 'Iges';
    index: number;
    path: string;
    referrer: string;
    name: string;
    mostBytes: number;
    attributes: [id: number, componentType: number][];
}

export interface SideFileUse {
    urls: string[];
    referrer: string;
    path: string;
    isWithheld: boolean;
}

export interface Imported {
    name: string;
    warnings: string[];
    missing: string[];
    uses: SideFileUse[];
    failure?: { message: string; isRetryable: boolean };
}
