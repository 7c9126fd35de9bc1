#include "surface.glsl"
vec3 diffuse;  // The probe reads this.

vec3 shade(Surface s) {
    diffuse = s.color * max(dot(s.normal, s.light), 0.0);
    return diffuse;
}
