// Writes STEP (ISO 10303-21, application protocol 214) and IGES 5.3 files.

import { boxFaces, listCorners } from './models.js';

const real = value => value.toFixed(6);

export class StepWriter {
    #lines = [];

    /** Gives the entity's reference. */
    add(entity) {
        return `#${this.#lines.push(`#${this.#lines.length + 1}=${entity};`)}`;
    }

    addBox(name, size, low) {
        const corners = listCorners(size, low);
        const vertices = corners.map(corner => this.#addVertex(corner));
        const subtract = (a, b) => corners[b].map((value, axis) => value - corners[a][axis]);
        const edges = {};
        const addSide = (a, b) => {
            const [from, to] = [Math.min(a, b), Math.max(a, b)];
            edges[[from, to]] ??= this.#addEdge(
                vertices[from],
                vertices[to],
                this.#addLine(corners[from], subtract(from, to)),
            );
            return [edges[[from, to]], a < b];
        };
        return this.#addSolid(
            name,
            boxFaces.map((face) => {
                const [u, v] = [subtract(face[0], face[1]), subtract(face[0], face[3])];
                const normal = u.map((_, i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
                const plane = `PLANE('',${this.#addAxes(corners[face[0]], normal, u)})`;
                return this.#addFace(
                    plane,
                    face.map((corner, i) => addSide(corner, face[(i + 1) % 4])),
                );
            }),
        );
    }

    /** It stands on the origin. Its wall is one face, with a seam toward +X. */
    addCylinder(name, radius, height) {
        const [up, across] = [
            [0, 0, 1],
            [1, 0, 0],
        ];
        const addAxes = (z, normal = up) => this.#addAxes([0, 0, z], normal, across);
        const vertices = [0, height].map(z => this.#addVertex([radius, 0, z]));
        const [foot, top] = [0, height].map((z, i) =>
            this.#addEdge(vertices[i], vertices[i], this.add(`CIRCLE('',${addAxes(z)},${real(radius)})`)));
        const seam = this.#addEdge(...vertices, this.#addLine([radius, 0, 0], up));
        const wall = `CYLINDRICAL_SURFACE('',${addAxes(0)},${real(radius)})`;
        return this.#addSolid(name, [
            this.#addFace(wall, [
                [foot, true],
                [seam, true],
                [top, false],
                [seam, false],
            ]),
            this.#addFace(`PLANE('',${addAxes(0, [0, 0, -1])})`, [[foot, false]]),
            this.#addFace(`PLANE('',${addAxes(height)})`, [[top, true]]),
        ]);
    }

    /** One product of these solids. `prefix` is the metre's. */
    write(solids, prefix = 'MILLI') {
        const add = entity => this.add(entity);
        const units = [
            `(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.${prefix}.,.METRE.))`,
            '(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.))',
            '(NAMED_UNIT(*)SI_UNIT($,.STERADIAN.)SOLID_ANGLE_UNIT())',
        ].map(add);
        const assigned = `GLOBAL_UNIT_ASSIGNED_CONTEXT((${units}))`;
        const space = add(`(GEOMETRIC_REPRESENTATION_CONTEXT(3)${assigned}REPRESENTATION_CONTEXT('',''))`);
        const application = add('APPLICATION_CONTEXT(\'automotive design\')');
        const product = add(`PRODUCT('kit','kit','',(${add(`PRODUCT_CONTEXT('',${application},'mechanical')`)}))`);
        const context = add(`PRODUCT_DEFINITION_CONTEXT('part definition',${application},'design')`);
        const definition = add(
            `PRODUCT_DEFINITION('','',${add(`PRODUCT_DEFINITION_FORMATION('','',${product})`)},${context})`,
        );
        const shape = add(`ADVANCED_BREP_SHAPE_REPRESENTATION('',(${solids}),${space})`);
        add(`SHAPE_DEFINITION_REPRESENTATION(${add(`PRODUCT_DEFINITION_SHAPE('','',${definition})`)},${shape})`);
        const header = [
            `FILE_DESCRIPTION((''),'2;1');`,
            `FILE_NAME('','',(''),(''),'','','');`,
            `FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));`,
        ];
        const sections = ['HEADER;', ...header, 'ENDSEC;', 'DATA;', ...this.#lines, 'ENDSEC;'];
        return `ISO-10303-21;\n${sections.join('\n')}\nEND-ISO-10303-21;\n`;
    }

    #addPoint = point => this.add(`CARTESIAN_POINT('',(${point.map(real)}))`);
    #addDirection = vector => this.add(`DIRECTION('',(${vector.map(value => real(value / Math.hypot(...vector)))}))`);
    #addVertex = point => this.add(`VERTEX_POINT('',${this.#addPoint(point)})`);
    #addEdge = (from, to, curve) => this.add(`EDGE_CURVE('',${from},${to},${curve},.T.)`);
    #addSolid = (name, faces) => this.add(`MANIFOLD_SOLID_BREP('${name}',${this.add(`CLOSED_SHELL('',(${faces}))`)})`);

    #addAxes(origin, z, x) {
        return this.add(
            `AXIS2_PLACEMENT_3D('',${this.#addPoint(origin)},${this.#addDirection(z)},${this.#addDirection(x)})`,
        );
    }

    #addLine(from, direction) {
        return this.add(
            `LINE('',${this.#addPoint(from)},${this.add(`VECTOR('',${this.#addDirection(direction)},1.)`)})`,
        );
    }

    #addFace(surface, sides) {
        const edges = sides.map(([edge, isForward]) =>
            this.add(`ORIENTED_EDGE('',*,*,${edge},.${isForward ? 'T' : 'F'}.)`));
        const bound = this.add(`FACE_OUTER_BOUND('',${this.add(`EDGE_LOOP('',(${edges}))`)},.T.)`);
        return this.add(`ADVANCED_FACE('',(${bound}),${this.add(surface)},.T.)`);
    }
}

/** A rectangle in the XY plane, in inches, as a B-spline surface (entity 128) of degree 1. */
export function writeIgesRectangle(width, height) {
    const fields = (...values) => values.map(value => `${value}`.padStart(8)).join('');
    const corners = listCorners([width, height, 0])
        .slice(0, 4)
        .map(corner => `${corner.map(value => value.toFixed(2))},`);
    const parameters = ['128,1,1,1,1,0,0,1,0,0,0.,0.,1.,1.,0.,0.,1.,1.,1.,1.,1.,1.,', ...corners, '0.,1.,0.,1.;'];
    const sections = {
        S: ['A rectangle'],
        G: [',,1Ha,1Ha,1Ha,1Ha,32,38,6,308,15,1Ha,1.,1,4HINCH,1,0.1,', '15H20200101.000000,1.E-6,100.,1Ha,1Ha,11,0;'],
        D: [fields(128, 1, 0, 0, 0, 0, 0, 0, '00000000'), fields(128, 0, 0, parameters.length, 0, '', '', '', 0)],
        P: parameters.map(line => line.padEnd(64) + fields(1)),
    };
    sections.T = [
        Object.entries(sections)
            .map(([letter, lines]) => letter + `${lines.length}`.padStart(7))
            .join(''),
    ];
    return Object.entries(sections)
        .flatMap(([letter, lines]) => lines.map((line, i) => `${line.padEnd(72)}${letter}${`${i + 1}`.padStart(7)}\n`))
        .join('');
}
