// For the probe: what pass 3 finds at one texel.
#include "report.glsl"
#include "toon_shade.glsl"
uniform usampler2D laplacianTexture;

void main() {
    ivec2 texel = texelFromPixel;
    float squareDistance = findNearestEdge(texel);
    float depth = readDepth(texel);
    Surface s = readSurface(texel, depth);
    report(depth);
    report(uintBitsToFloat(texelFetch(laplacianTexture, texel, 0).r));
    report(min(sqrt(squareDistance), float(reach)));
    report(leaveOutline(squareDistance, fadeWidth));
    report(s.normal);
    report(s.light);
    report(s.view);
    report(s.color);
}
