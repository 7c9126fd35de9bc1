// Pass 2: the Laplacian of depth, which is large on the near side of a step.
#include "toon_depth.glsl"
out uint laplacianBits;  // Integer textures can be drawn into on every device; float ones can't.

float sumRow(ivec3 columns, int y) {
    return readDepth(ivec2(columns.x, y)) + readDepth(ivec2(columns.y, y)) + readDepth(ivec2(columns.z, y));
}

#ifdef CREASES
uniform isampler2D normalTexture;
uniform vec2 crease;  // The cosine of the crease angle, and the threshold.

// Only one of the two pixels is marked, so that the line is as wide as a step's.
bool isCrease(ivec2 texel, ivec2 other) {
    other = min(other, textureSize(normalTexture, 0) - 1);
    vec3 here = vec3(texelFetch(normalTexture, texel, 0)), there = vec3(texelFetch(normalTexture, other, 0));
    return dot(here, there) < (crease.x - 1e-6) * length(here) * length(there);
}
#endif

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 low = max(texel - 1, 0), high = min(texel + 1, textureSize(depthTexture, 0) - 1);
    ivec3 columns = ivec3(low.x, texel.x, high.x);
    float neighbours = sumRow(columns, low.y) + sumRow(columns, high.y) +
                       readDepth(ivec2(low.x, texel.y)) + readDepth(ivec2(high.x, texel.y));
    float laplacian = neighbours - 8.0 * readDepth(texel);
#ifdef CREASES
    if (isCrease(texel, texel + ivec2(1, 0)) || isCrease(texel, texel + ivec2(0, 1))) laplacian = max(laplacian, crease.y);
#endif
    laplacianBits = floatBitsToUint(laplacian);
}
