// Writes small model files, whose sizes and areas are known.

import { zipSync } from 'fflate';

/** A box's faces, counter-clockwise from outside. Bit k of a corner's number says which end of axis k it is at. */
export const boxFaces = [
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
];
export const boxTriangles = boxFaces.flatMap(([a, b, c, d]) => [
    [a, b, c],
    [a, c, d],
]);

export const listCorners = (size, low = [0, 0, 0]) =>
    Array.from({ length: 8 }, (_, corner) => size.map((side, axis) => low[axis] + side * ((corner >> axis) & 1)));

export function writeBoxStl(size, low) {
    const corners = listCorners(size, low);
    const loops = boxTriangles.map(triangle => triangle.map(i => `vertex ${corners[i].join(' ')}\n`).join(''));
    const facets = loops.map(loop => `facet normal 0 0 0\nouter loop\n${loop}endloop\nendfacet\n`);
    return `solid\n${facets.join('')}endsolid\n`;
}

export function writeBoxObj(size, low) {
    const lines = [
        ...listCorners(size, low).map(corner => `v ${corner.join(' ')}`),
        ...boxFaces.map(face => `f ${face.map(corner => corner - 8).join(' ')}`),
    ];
    return `${lines.join('\n')}\n`;
}

export const zip = (entries, options) =>
    Buffer.from(
        zipSync(Object.fromEntries(Object.entries(entries).map(([name, data]) => [name, Buffer.from(data)])), options),
    );

/** An object of a 3MF's resources. */
export function writeBoxObject(attributes, size, ofTriangle = '') {
    const vertices = listCorners(size).map(([x, y, z]) => `<vertex x="${x}" y="${y}" z="${z}"/>`);
    const triangles = boxTriangles.map(([a, b, c]) => `<triangle v1="${a}" v2="${b}" v3="${c}" ${ofTriangle}/>`);
    return `<object ${attributes}><mesh><vertices>${vertices.join('')}</vertices>
        <triangles>${triangles.join('')}</triangles></mesh></object>`;
}

export function writeModelPart(resources, build = '', unit = 'millimeter') {
    const schemas = 'http://schemas.microsoft.com/3dmanufacturing';
    return `<?xml version="1.0" encoding="UTF-8"?>
        <model unit="${unit}" xmlns="${schemas}/core/2015/02" xmlns:m="${schemas}/material/2015/02"
            xmlns:p="${schemas}/production/2015/06"><resources>${resources}</resources><build>${build}</build></model>`;
}

export const write3mf = (model, more = {}) =>
    zip({
        '_rels/.rels': `<Relationships><Relationship Id="a" Target="/3D/main.model"
        Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>`,
        '3D/main.model': model,
        ...more,
    });
