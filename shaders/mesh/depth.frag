#include "mesh_texture.glsl"

void main() {
    readMaterialTexture();
}
