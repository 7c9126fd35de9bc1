// One piece of a line of the model, found here so that the CPU has nothing to do while the view moves.
#include "piece.glsl"
#include "edges.glsl"
#include "live_depth.glsl"
out vec3 test;
uniform int source;  // Silhouettes, cuts, sharp edges, wires or guides.
uniform usampler2D points;
uniform mat4 clipFromModel;
uniform float pixelsPerUnit;

bool findPiece(int index, inout Piece piece) {
    if (source == 2) return findSharpEdge(index, piece);
    if (source == 3) return findWire(index, piece);
    if (source == 4) {
        vec4 point = uintBitsToFloat(readRecord(points, index));
        piece.from = point.xyz;
        piece.to = uintBitsToFloat(readRecord(points, index + int(point.w)).xyz);
        return point.w != 0.0;
    }
    uvec4 face = readRecord(faces, index);
    Fan a = readFan(face.x), b = readFan(face.y), c = readFan(face.z);
    if (source == 0) return findSilhouette(a, b, c, piece);
    return findCut(a, b, c, piece);
}

// Pixels of the tile, and depth.
vec3 project(vec3 position) {
    vec4 clip = clipFromModel * vec4(position + move, 1.0);
    return (clip.xyz / clip.w * 0.5 + 0.5) * vec3(tileSize, 1.0);
}

// An assembly hides most of its pieces, and to rasterise them is most of the cost of its lines. Points half a pen's
// width apart miss only what shows through a slit that the slit's own borders ink over. Long pieces aren't tested.
bool mayBeDrawn() {
    float steps = ceil(distance(ends.xy, ends.zw) / (halfWidth + 0.5) + 1e-6);
    bool isFound = steps > 12.0;
    for (float i = 0.0; i <= steps && !isFound; ++i) isFound = isDrawn(ends, test, i / steps);
    return isFound;
}

void main() {
    Piece piece = Piece(vec3(0.0), vec3(0.0), 0.0, false);
    bool exists = findPiece(gl_VertexID / 3, piece);
    vec2 beyond = source == 1 ? vec2(0.0) : section.xyz * mat2x3(piece.from, piece.to) + section.w;
    if (!exists || (piece.isBuried && !isHidden) || min(beyond.x, beyond.y) > 0.0) {
        dropPiece();
        return;
    }
    vec3 onPlane = mix(piece.from, piece.to, beyond.x / (beyond.x - beyond.y));
    vec3 from = project(beyond.x > 0.0 ? onPlane : piece.from), to = project(beyond.y > 0.0 ? onPlane : piece.to);
    placePiece(from.xy, to.xy);
    test = vec3(piece.isBuried ? vec2(2.0) : vec2(from.z, to.z), 1.0 + 0.25 * piece.roughness * pixelsPerUnit);
    if (!mayBeDrawn()) dropPiece();
}
