#include "mesh_vertex.glsl"
#include "mesh_varying.glsl"
ON_SURFACE out vec3 viewPosition;
ON_SURFACE out vec3 viewNormal;
#ifdef VERTEX_COLORS
out vec3 blendedColor;
#endif

#ifdef HELPERS
uniform mat4 shadelabUpright;
out vec3 shadelabPosition;
#endif

void main() {
#ifdef HELPERS
    shadelabPosition = vec3(shadelabUpright * vec4(modelPosition, 1.0));
#endif
    viewPosition = placeVertex();
    viewNormal = mat3(viewFromModel) * modelNormal;
#ifdef VERTEX_COLORS
    blendedColor = vertexColor;
#endif
}
