#include "surface.glsl"
vec3 shade(Surface s) {
    return s.color * max(dot(s.normal, s.light), 0.0);
}
