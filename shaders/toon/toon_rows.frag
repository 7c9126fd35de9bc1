// The first half of the distance transform: the nearest edge pixel in this pixel's own row.
#include "toon_search.glsl"
uniform isampler2D edgeTexture;
out ivec2 offset;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int limit = findReach(texel);
    offset = noEdge;
    for (int x = 0; x <= limit && offset.y == 0; ++x) {
        ivec2 left = readOffset(edgeTexture, texel - ivec2(x, 0));
        ivec2 right = readOffset(edgeTexture, texel + ivec2(x, 0));
        offset = left.y != 0 ? left - ivec2(32 * x, 0) : right.y != 0 ? right + ivec2(32 * x, 0) : noEdge;
    }
}
