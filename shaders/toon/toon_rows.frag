// The first half of the distance transform: the nearest edge pixel in this pixel's own row.
#include "toon_offsets.glsl"
uniform isampler2D edgeTexture;
uniform int reach;
out ivec2 offset;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int last = textureSize(edgeTexture, 0).x - 1;
    offset = noEdge;
    for (int x = 0; x <= reach && offset.y == 0; ++x) {
        // Past the border this repeats the border's edges, which are then farther away than the real ones.
        ivec2 left = texelFetch(edgeTexture, ivec2(max(texel.x - x, 0), texel.y), 0).xy;
        ivec2 right = texelFetch(edgeTexture, ivec2(min(texel.x + x, last), texel.y), 0).xy;
        offset = left.y != 0 ? left - ivec2(32 * x, 0) : right.y != 0 ? right + ivec2(32 * x, 0) : noEdge;
    }
}
