// The piece from one point of a Painting to the next, or the triangle between it and its ring's first point.
#include "piece.glsl"
uniform usampler2D points;
uniform vec2 tileOrigin;
uniform bool isFan;

vec4 readPoint(int index) {
    return uintBitsToFloat(readRecord(points, index)) - vec4(tileOrigin, 0.0, 0.0);
}

void main() {
    int index = gl_VertexID / 3, vertex = gl_VertexID % 3;
    vec4 from = readPoint(index);
    ends = from.xyxy;
    if (from.w == 0.0) dropPiece();
    else if (isFan) placeCorner(readPoint(vertex == 2 ? int(from.z) : index + vertex).xy);
    else placePiece(from.xy, readPoint(index + 1).xy);
}
