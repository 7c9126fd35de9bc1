// One pixel for each block of the picture: does it hold an edge pixel?
#include "toon_offsets.glsl"
uniform isampler2D edgeTexture;
uniform int blockSize;
out float hasEdge;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * blockSize;
    int found = 0;
    for (int y = 0; y < blockSize && found == 0; ++y) {
        for (int x = 0; x < blockSize; ++x) found |= readOffset(edgeTexture, corner + ivec2(x, y)).y;
    }
    hasEdge = found != 0 ? 1.0 : 0.0;
}
