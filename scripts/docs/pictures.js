// The pictures in docs/images, each as the link that draws it.

/**
 * @typedef {{file: string, link: string, width?: number, height?: number}} Figure
 * @typedef {{file: string, link: string, prepare?: (page: import('playwright-core').Page) => Promise<void>}} Screenshot
 */

const bright = 'phong.ka=0.2&phong.kd=0.7&phong.ks=0.5';
const vivid = 'gooch.yellow=0.4&gooch.beta=0.6';
const fish = 'mode=fish&paused=true&fish.phase=0.3';

/** @type {(Figure & {caption: string})[]} */
export const gallery = [
    {
        file: 'phong.png',
        caption: 'Phong',
        link: `mode=phong&model=torus&camera.yaw=-15&camera.pitch=-30&${bright}`,
    },
    { file: 'gooch.png', caption: 'Gooch, with silhouettes', link: 'camera.zoom=1.2' },
    { file: 'toon.png', caption: 'Toon', link: 'mode=toon&model=teapot&camera.zoom=1.4' },
    { file: 'fish.png', caption: 'The fish', link: `${fish}&camera.zoom=1.15` },
    { file: 'wireframe.png', caption: 'The cylinder that it is made of', link: `${fish}&fish.style=wireframe` },
    {
        file: 'passes.png',
        caption: 'Toon’s four textures',
        link: 'mode=toon&model=teapot&camera.zoom=1.4&toon.view=pass2',
    },
    {
        file: 'creases.png',
        caption: 'Gooch, with white creases',
        link: `model=cylinder&camera.pitch=30&lines.creaseColor=%23ffffff&lines.creaseWidth=3&lines.width=4&${vivid}`,
    },
    {
        file: 'hidden.png',
        caption: 'Hidden lines, dashed',
        link: 'mode=lines&model=teapot&camera.zoom=1.4&lines.hidden=dashed&lines.width=3.5',
    },
    {
        file: 'compare.png',
        caption: 'Phong beside toon',
        link: `mode=phong&compare=toon&camera.zoom=1.2&${bright}`,
    },
];

/**
 * Exports that other pages show.
 * @type {Figure[]}
 */
export const figures = [
    { file: 'teapot.svg', link: 'mode=lines&model=teapot&camera.pitch=25&camera.zoom=1.4&lines.hidden=dashed' },
];

/** @type {Screenshot[]} */
export const screenshots = [{ file: 'page.png', link: 'camera.zoom=1.1' }];
