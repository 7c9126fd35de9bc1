#include "highlight.glsl"
uniform float blue;
uniform float yellow;
uniform float alpha;
uniform float beta;
uniform bool isSwapped;
uniform float epsilon;
uniform bool antialias;

// The probe reads these.
float t, silhouette = 0.0;
vec3 cool, warm, blend, highlight;

// 1 on the threshold silhouette, and 0 off it.
float findSilhouette(Surface s) {
    float NoV = abs(dot(s.normal, s.view));
#ifdef PER_PIXEL
    float perPixel = length(vec2(dFdx(NoV), dFdy(NoV)));
    if (antialias && epsilon > 0.0) return clamp(0.5 + (epsilon - NoV) / max(perPixel, 1e-6), 0.0, 1.0);
#endif
    return NoV < epsilon ? 1.0 : 0.0;
}

// Gooch et al. 1998, "A Non-Photorealistic Lighting Model for Automatic Technical Illustration"
vec3 shade(Surface s) {
    // Unclamped, so the side facing away from the light still shows its shape.
    t = (1.0 + dot(s.normal, s.light)) / 2.0;
    cool = vec3(0.0, 0.0, blue) + alpha * s.color;
    warm = vec3(yellow, yellow, 0.0) + beta * s.color;
    blend = mix(cool, warm, isSwapped ? 1.0 - t : t);
    highlight = vec3(ks * shine(s));
#ifdef THRESHOLD
    silhouette = findSilhouette(s);
#endif
    return (blend + highlight) * (1.0 - silhouette);
}
