#include "mesh_fragment.glsl"
out vec4 pixelColor;

void main() {
    pixelColor = vec4(clamp(shade(interpolateSurface()), 0.0, 1.0), 1.0);
}
