// Marks the edge pixels. With antialiasing each is moved, by half a pixel at most, toward the middle of
// those around it, which straightens the staircase that the outline is measured from.
#include "toon_offsets.glsl"
uniform usampler2D laplacianTexture;
uniform float threshold;
uniform int smoothingRadius;
out ivec2 offset;

bool isEdge(ivec2 texel) {
    return uintBitsToFloat(texelFetch(laplacianTexture, texel, 0).r) >= threshold;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy), last = textureSize(laplacianTexture, 0) - 1;
    bool isMarked = isEdge(texel);
    int radius = isMarked ? smoothingRadius : -1;
    vec3 sum = vec3(0.0, 0.0, 1e-6);
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            bool isFound = isEdge(clamp(texel + ivec2(x, y), ivec2(0), last));
            sum += float(isFound) * exp(-float(x * x + y * y) / 8.0) * vec3(x, y, 1.0);
        }
    }
    offset = isMarked ? packOffset(clamp(sum.xy / sum.z, -0.5, 0.5)) : noEdge;
}
