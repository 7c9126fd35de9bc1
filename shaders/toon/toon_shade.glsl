#include "toon_bands.glsl"
#include "toon_depth.glsl"
#include "toon_offsets.glsl"
uniform sampler2D colorTexture;
uniform isampler2D normalTexture;
uniform isampler2D rowTexture;
uniform int reach;  // Pixels. An edge farther away than this has no effect.
uniform ivec2 texelFromPixel;
uniform vec3 planeFromTexel;  // Scale (z) and shift (xy) to view space at the origin's depth.
uniform float radius;     // R, in pixels.
uniform float fadeWidth;  // k * blend, in pixels.
uniform float sceneReach;  // How far what is shown reaches from the origin, or 1 if less.
uniform bool antialias;

// `y` is the step to that row, which past the border is read from the border's.
float squareDistanceInRow(ivec2 texel, int y) {
    ivec2 stored = texelFetch(rowTexture, texel, 0).xy;
    vec2 offset = unpackOffset(stored) + vec2(0.0, y);
    return stored.y != 0 ? dot(offset, offset) : 1e12;
}

// The second half of the distance transform: the best of the rows above and below. Returns D squared.
float findNearestEdge(ivec2 texel) {
    float best = 1e12;
#ifndef NO_OUTLINE
    int last = textureSize(rowTexture, 0).y - 1;
    for (int y = 0; y <= reach && float(y * y - y) < best; ++y) {
        best = min(best, squareDistanceInRow(ivec2(texel.x, min(texel.y + y, last)), y));
        best = min(best, squareDistanceInRow(ivec2(texel.x, max(texel.y - y, 0)), -y));
    }
#endif
    return best;
}

// 0 inside the outline, rising to 1 over `width` pixels. Antialiasing makes that at least one.
float leaveOutline(float squareDistance, float width) {
    float beyond = sqrt(squareDistance) - radius;
    if (antialias && width < 1.0) return clamp(beyond + (1.0 - width) / 2.0, 0.0, 1.0);
    if (squareDistance < radius * radius) return 0.0;
    return width > 0.0 ? clamp(beyond / width, 0.0, 1.0) : 1.0;
}

Surface readSurface(ivec2 texel, float depth) {
    float z = 2.0 + 4.0 * depth;
    vec2 onPlane = vec2(texel) * planeFromTexel.z + planeFromTexel.xy;
    vec3 position = vec3(onPlane * (isPerspective ? z / 4.0 : 1.0), -z * sceneReach);
    vec3 normal = vec3(texelFetch(normalTexture, texel, 0).xyz);
    return makeSurface(position, normal, texelFetch(colorTexture, texel, 0).rgb, vec2(0.0));
}
