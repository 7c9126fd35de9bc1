#include "surface.glsl"
uniform vec3 paperColor;

vec3 shade(Surface s) {
    return paperColor;
}
