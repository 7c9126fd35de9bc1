#include "mesh_vertex.glsl"

void main() {
    placeVertex();
}
