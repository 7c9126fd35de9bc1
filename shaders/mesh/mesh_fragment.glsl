#include "surface.glsl"
#include "mesh_texture.glsl"
#include "mesh_varying.glsl"
ON_SURFACE in vec3 viewPosition;
ON_SURFACE in vec3 viewNormal;
#ifdef VERTEX_COLORS
in vec3 blendedColor;
#else
const vec3 blendedColor = vec3(1.0);
#endif
uniform vec3 materialColor;

// Some Adreno drivers misread gl_FrontFacing outside main, so it is handed in.
Surface interpolateSurface(bool isFront) {
    vec3 color = materialColor * blendedColor * readMaterialTexture();
    return makeSurface(viewPosition, isFront ? viewNormal : -viewNormal, color, surfaceUv);
}
