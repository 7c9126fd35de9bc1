// The pictures in docs/images, each as the arguments of `shadelab render` that draw it.

/** @typedef {{file: string, command: string}} Figure `pulley.obj` is written by pulley.js. */

const bright = 'phong.ka=0.2 phong.kd=0.7 phong.ks=0.5';
const small = '--size 560x420', fitted = `${small} --fit`;
const exploded = 'parts.move=axle=-72,0,0;outer*=52,0,0;ball=86,0,0;'
    + 'inner*=114,0,0;spacer=127,0,0;washer=141,0,0;nut=152,0,0';

/** @type {(Figure & {caption: string})[]} */
export const gallery = [
    { file: 'technical.png', caption: 'Technical', command: `pulley.obj --look technical camera.yaw=35 ${fitted}` },
    { file: 'clay.png', caption: 'Clay', command: `bunny --look clay ${fitted}` },
    { file: 'pen.png', caption: 'Pen', command: `bunny --look pen ${fitted}` },
    { file: 'comic.png', caption: 'Comic', command: `teapot --look comic ${fitted}` },
    { file: 'patent.png', caption: 'Patent', command: `pulley.obj --look patent camera.yaw=55 ${fitted}` },
    {
        file: 'cutaway.png',
        caption: 'Manual, cut open',
        command: `pulley.obj --look manual section=z section.spare=axle;ball;nut camera.yaw=20 ${fitted}`,
    },
    {
        file: 'exploded.png',
        caption: 'Exploded and numbered',
        command: `pulley.obj --look manual ${exploded} parts.numbers=true camera.yaw=30 camera.pitch=12 `
            + 'parts.trails=false camera.projection=orthographic --size 1400x560 --fit',
    },
    {
        file: 'sheet.svg',
        caption: 'A sheet',
        command: 'pulley.obj --look patent sheet=three section=z section.spare=axle sheet.paper=a3 parts.numbers=true',
    },
    {
        file: 'hidden.png',
        caption: 'Hidden lines, dashed',
        command: `teapot mode=lines lines.hidden=dashed lines.width=3.5 ${fitted}`,
    },
    { file: 'compare.png', caption: 'Phong beside toon', command: `bunny mode=phong compare=toon ${bright} ${fitted}` },
    { file: 'passes.png', caption: 'Toon’s four textures', command: `teapot mode=toon toon.view=pass2 ${fitted}` },
    { file: 'fish.png', caption: 'The fish', command: `bunny mode=fish fish.phase=0.3 camera.zoom=1.15 ${small}` },
];

/**
 * The looks' thumbnails in assets/looks. Lines are widened, as the picture is tiny.
 * @type {Record<string, string>}
 */
export const thumbnails = {
    technical: 'pulley.obj camera.yaw=60 lines.width=14 lines.creaseWidth=8',
    manual: 'pulley.obj camera.yaw=60 lines.outerWidth=16 lines.tangentWidth=0',
    patent: 'pulley.obj camera.yaw=60 lines.width=14 lines.tangentWidth=0',
    pen: 'bunny lines.outerWidth=16 lines.detail=0.4',
    comic: 'bunny lines.outerWidth=16 lines.detail=0',
    clay: 'bunny',
};

/** @type {{file: string, link: string}[]} */
export const screenshots = [{ file: 'page.png', link: 'camera.zoom=1.1' }];
