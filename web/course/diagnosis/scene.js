// The camera, the light and the colour that some settings stand for, in view space.

/**
 * @import { Values } from '../../engine/settings_store.js'
 * @typedef {ReturnType<typeof readScene>} Scene
 */

export const eyeDistance = 4;
/** What `color=auto` gives the sphere. */
const plainColor = '#ff8c66';

/** @param {unknown} degrees */
const toRadians = degrees => Number(degrees) * Math.PI / 180;

/**
 * @param {unknown} around About +Y, from +Z toward +X, in degrees.
 * @param {unknown} above
 */
function findDirection(around, above) {
    const [a, e] = [around, above].map(toRadians);
    return [Math.cos(e) * Math.sin(a), Math.sin(e), Math.cos(e) * Math.cos(a)];
}

/** @param {unknown} text #rrggbb */
export function readColor(text) {
    return [1, 3, 5].map(start => parseInt(`${text}`.slice(start, start + 2), 16) / 255);
}

/** @param {Values} values */
export function readScene(values) {
    const [yaw, pitch, roll] = ['yaw', 'pitch', 'roll'].map(name => Number(values[`camera.${name}`]));
    const [right, up] = [findDirection(yaw + 90, 0), findDirection(yaw, pitch + 90)];
    const [cosine, sine] = [Math.cos(toRadians(roll)), Math.sin(toRadians(roll))];
    const isPerspective = values['camera.projection'] === 'perspective';
    const [x, y, z] = findDirection(values['light.azimuth'], values['light.elevation']);
    return {
        isPerspective,
        /** The rows of the turn from world to view space: the camera's right, up and back. */
        axes: [
            right.map((value, axis) => cosine * value + sine * up[axis]),
            up.map((value, axis) => cosine * value - sine * right[axis]),
            findDirection(yaw, pitch),
        ],
        /** This and `eye` are a point (w = 1) or a direction (w = 0). */
        light: values['light.kind'] === 'point' ? [...[x, y, z - 1].map(part => eyeDistance * part), 1] : [x, y, z, 0],
        eye: isPerspective ? [0, 0, 0, 1] : [0, 0, 1, 0],
        color: readColor(values.color === 'auto' ? plainColor : values.color),
        /** Of the unit sphere's outline, at the depth of its centre: in perspective, that of its cone of tangents. */
        outlineRadius: isPerspective ? eyeDistance / Math.sqrt(eyeDistance ** 2 - 1) : 1,
    };
}
