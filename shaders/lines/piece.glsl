// A triangle around one straight piece of a line, which takes three vertices and no attributes.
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
    // Antialiasing reaches half a pixel past the stroke, and the rasteriser rounds the corners' places.
    float reach = halfWidth + 0.75, size = distance(from, to), tip = size + 2.0 * reach;
    vec2 along = size > 1e-6 ? (to - from) / size : vec2(1.0, 0.0);
    // The base touches the round start. The sides touch the round end, and meet `tip` past it.
    float halfBase = (size + reach + tip) * reach * inversesqrt(tip * tip - reach * reach);
    float side = float(gl_VertexID % 3 - 1);
    placeCorner(side == 0.0 ? to + tip * along : from - reach * along + side * halfBase * vec2(-along.y, along.x));
    ends = vec4(from, to);
}

void dropPiece() {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
