#include "surface.glsl"

// Lit from the eye, which shows a shape in every mode.
vec3 shade(Surface s) {
    return s.color * (0.45 + 0.5 * abs(dot(s.normal, s.view)));
}
