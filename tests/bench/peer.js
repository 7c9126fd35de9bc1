// The three.js side: what its users write to open a file and shade it smoothly, under our camera and light.

import * as three from 'three';
import { OutlineEffect } from 'three/addons/effects/OutlineEffect.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

const readers = {
    async obj(file) {
        const [{ geometry }] = new OBJLoader().parse(await file.text()).children;
        geometry.deleteAttribute('normal');
        return mergeVertices(geometry, 1e-6);
    },
    // With the file's facet normals. Welding, which Shadelab does, would take three.js several times as long.
    stl: async file => new STLLoader().parse(await file.arrayBuffer()).rotateX(-Math.PI / 2),
    ply: async file => new PLYLoader().parse(await file.arrayBuffer()),
    glb: async file => (await new GLTFLoader().parseAsync(await file.arrayBuffer(), '')).scene.children[0].geometry,
};

const canvas = document.querySelector('canvas');
const renderer = new three.WebGLRenderer({ canvas, antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.setClearColor('white');

const look = { color: '#ff8c66', side: three.DoubleSide };
const modes = {
    phong: { material: new three.MeshPhongMaterial(look), drawer: renderer },
    toon: { material: new three.MeshToonMaterial(look), drawer: new OutlineEffect(renderer) },
};

// At this angle the unit sphere spans 90 % of the height.
const camera = new three.PerspectiveCamera(32, innerWidth / innerHeight, 2, 6);
const lamp = new three.PointLight('white', 2, 0, 0);
const model = new three.Mesh();
const scene = new three.Scene().add(model, lamp, new three.AmbientLight('white', 0.3));
const placeAt = (object, yaw, pitch) =>
    object.position.setFromSphericalCoords(4, (90 - pitch) * Math.PI / 180, yaw * Math.PI / 180);
placeAt(lamp, 50, 40);

window.side = {
    canvas,

    async open(file) {
        const geometry = await readers[file.name.split('.').pop()](file);
        if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
        geometry.center().computeBoundingSphere();
        model.geometry = geometry;
        model.scale.setScalar(1 / geometry.boundingSphere.radius);
        this.frame('phong', 25);
    },

    frame(mode, yaw) {
        placeAt(camera, yaw, 15);
        camera.lookAt(model.position);
        model.material = modes[mode].material;
        modes[mode].drawer.render(scene, camera);
    },
};
