#include "toon_texture.glsl"
uniform int quadrant;
uniform vec4 texelFromPixel;  // Scale (xy) and shift (zw).
out vec4 pixelColor;

void main() {
    pixelColor = showHalved(quadrant, ivec2(floor(gl_FragCoord.xy * texelFromPixel.xy + texelFromPixel.zw - 0.5)));
}
