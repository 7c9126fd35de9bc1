#include "mesh_texture.glsl"
in vec3 frontColor;
in vec3 backColor;
#if defined(TEXTURE) || defined(FIELD)
in vec3 frontColorOnBlack;
in vec3 backColorOnBlack;
#endif
out vec4 pixelColor;

void main() {
    vec3 color = gl_FrontFacing ? frontColor : backColor;
    vec3 texel = readMaterialTexture();
#if defined(TEXTURE) || defined(FIELD)
    color = mix(gl_FrontFacing ? frontColorOnBlack : backColorOnBlack, color, texel);
#endif
    pixelColor = vec4(color, 1.0);
}
