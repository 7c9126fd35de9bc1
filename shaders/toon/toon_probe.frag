// For the probe: what pass 3 finds at one texel, as a row of pixels that each hold four floats.
#include "toon_shade.glsl"
uniform usampler2D laplacianTexture;
out uvec4 bits;

void main() {
    ivec2 texel = texelFromPixel;
    float squareDistance = findNearestEdge(texel);
    float depth = readDepth(texel);
    Surface s = readSurface(texel, depth);
    vec4 values[4] = vec4[](vec4(s.normal, depth),
                            vec4(s.light, uintBitsToFloat(texelFetch(laplacianTexture, texel, 0).r)),
                            vec4(s.view, sqrt(squareDistance)),
                            vec4(s.color, leaveOutline(squareDistance, fadeWidth)));
    bits = floatBitsToUint(values[int(gl_FragCoord.x)]);
}
