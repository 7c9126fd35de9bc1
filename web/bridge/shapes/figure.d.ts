/** All of a PDF's page but its paths, in points from its lower left corner. */
export interface PdfPage {
    size: [number, number];
    pictureCorner: [number, number];
    pictureSize: [number, number];
    labels: { text: string; start: [number, number]; size: number; degrees: number; color: [number, number, number] }[];
}
