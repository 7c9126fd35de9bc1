#include "surface.glsl"
#include "mesh_texture.glsl"
in vec3 viewPosition;
in vec3 viewNormal;
#ifdef VERTEX_COLORS
in vec3 blendedColor;
#else
const vec3 blendedColor = vec3(1.0);
#endif
uniform vec3 materialColor;

Surface interpolateSurface() {
    vec3 color = materialColor * blendedColor * readMaterialTexture();
    return makeSurface(viewPosition, gl_FrontFacing ? viewNormal : -viewNormal, color, surfaceUv);
}
