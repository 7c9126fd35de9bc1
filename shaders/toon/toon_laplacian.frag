// Pass 2: the Laplacian of depth, which is large on the near side of a step.
#include "toon_depth.glsl"
out uint laplacianBits;  // Integer textures can be drawn into on every device; float ones can't.

float sumRow(ivec2 middle) {
    return readDepth(middle - ivec2(1, 0)) + readDepth(middle) + readDepth(middle + ivec2(1, 0));
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float neighbours = sumRow(texel - ivec2(0, 1)) + sumRow(texel + ivec2(0, 1)) +
                       readDepth(texel - ivec2(1, 0)) + readDepth(texel + ivec2(1, 0));
    laplacianBits = floatBitsToUint(neighbours - 8.0 * readDepth(texel));
}
