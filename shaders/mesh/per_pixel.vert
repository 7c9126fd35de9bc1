#include "mesh_vertex.glsl"
out vec3 viewPosition;
out vec3 viewNormal;
#ifdef VERTEX_COLORS
out vec3 blendedColor;
#endif

void main() {
    viewPosition = placeVertex();
    viewNormal = mat3(viewFromModel) * modelNormal;
#ifdef VERTEX_COLORS
    blendedColor = vertexColor;
#endif
}
