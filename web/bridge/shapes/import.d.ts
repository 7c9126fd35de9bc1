export interface TextureSource {
    reference: string;
    referrer: string;
    isEmbedded: boolean;
}
