#include "mesh_fragment.glsl"
out vec4 pixelColor;

void main() {
    Surface s = interpolateSurface(gl_FrontFacing);
#if defined(SHADOWS) || defined(OCCLUSION)
    findVisibility(s);
#endif
#ifdef HELPERS
    shadelabPrepare(s);
#endif
    pixelColor = vec4(clamp(shade(s), 0.0, 1.0), 1.0);
}
