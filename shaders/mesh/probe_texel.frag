// For the probe: the texture's share of the base colour, filtered as it is in the picture.
#include "mesh_texture.glsl"
out vec4 pixelColor;

void main() {
    pixelColor = vec4(readMaterialTexture(), 1.0);
}
