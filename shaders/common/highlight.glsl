#include "surface.glsl"
uniform float ks;
uniform float exponent;
uniform bool isBlinn;

// The highlight's shape, from 0 to 1. Phong 1975, or Blinn 1977 with the half vector.
float shine(Surface s) {
    float NoL = dot(s.normal, s.light);
    vec3 r = 2.0 * NoL * s.normal - s.light;
    float cosine = isBlinn ? dot(s.normal, normalize(s.light + s.view)) : dot(r, s.view);
    return NoL > 0.0 && cosine > 0.0 ? pow(cosine, exponent) : 0.0;
}
