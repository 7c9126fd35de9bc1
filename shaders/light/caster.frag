// Counts one more direction from which the sky is hidden.
#include "mesh_texture.glsl"
out vec4 hidden;
uniform float share;

void main() {
    readMaterialTexture();
    hidden = vec4(share);
}
