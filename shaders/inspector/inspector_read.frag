#include "inspector_texel.glsl"
uniform ivec2 firstTexel;
out uvec4 bits;

void main() {
    bits = floatBitsToUint(readTexel(firstTexel + ivec2(gl_FragCoord.xy)));
}
