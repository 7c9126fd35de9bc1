// A rectangle around one straight piece of a line, which takes six vertices and no attributes.
out vec4 ends;  // From (xy) and to (zw), in pixels of the tile.
uniform vec2 tileSize;
uniform float halfWidth;

uvec4 readRecord(usampler2D array, int index) {
    return texelFetch(array, ivec2(index & 4095, index >> 12), 0);
}

void placeCorner(vec2 pixel) {
    gl_Position = vec4(2.0 * pixel / tileSize - 1.0, 0.0, 1.0);
}

void placePiece(vec2 from, vec2 to) {
    int vertex = gl_VertexID % 6;
    bool isAtEnd = vertex % 2 == 1;
    float side = vertex < 2 || vertex == 5 ? -1.0 : 1.0;
    vec2 along = dot(to - from, to - from) > 1e-12 ? normalize(to - from) : vec2(1.0, 0.0);
    vec2 outward = (isAtEnd ? along : -along) + side * vec2(-along.y, along.x);
    // Antialiasing reaches half a pixel past the stroke, and the rasteriser rounds the corners' places.
    placeCorner((isAtEnd ? to : from) + outward * (halfWidth + 0.75));
    ends = vec4(from, to);
}

void dropPiece() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
