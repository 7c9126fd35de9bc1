#include "toon_offsets.glsl"
uniform sampler2D nearBlockTexture;
uniform int blockSize;
uniform int reach;  // Pixels. An edge farther away than this has no effect.

// How far to look from this pixel; -1 for not at all.
int findReach(ivec2 texel) {
    ivec2 block = ivec2((vec2(texel) + 0.5) / float(blockSize));
    return texelFetch(nearBlockTexture, block, 0).r > 0.0 ? reach : -1;
}
