#include "mesh_vertex.glsl"
out vec3 viewPosition;
out vec3 viewNormal;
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
