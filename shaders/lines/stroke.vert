// A rectangle around one straight piece of a stroke. Each piece comes six times, once for each vertex.
layout(location = 0) in vec4 pieceEnds;  // From (xy) and to (zw), in pixels of the tile.
layout(location = 1) in vec2 pieceDepths;  // At those ends, in clip space.
out vec4 ends;
uniform vec2 tileSize;
uniform float halfWidth;

void main() {
    int vertex = gl_VertexID % 6;
    bool isAtEnd = vertex % 2 == 1;
    float side = vertex < 2 || vertex == 5 ? -1.0 : 1.0;
    vec2 piece = pieceEnds.zw - pieceEnds.xy;
    vec2 along = dot(piece, piece) > 1e-12 ? normalize(piece) : vec2(1.0, 0.0);
    vec2 outward = (isAtEnd ? along : -along) + side * vec2(-along.y, along.x);
    // Antialiasing reaches half a pixel past the stroke, and the rasteriser rounds the corners' places.
    vec2 corner = (isAtEnd ? pieceEnds.zw : pieceEnds.xy) + outward * (halfWidth + 0.75);
    gl_Position = vec4(2.0 * corner / tileSize - 1.0, isAtEnd ? pieceDepths.y : pieceDepths.x, 1.0);
    ends = pieceEnds;
}
