// Pass 3: black near edge pixels, fading into Phong's model with its terms quantised.
#include "toon_shade.glsl"
uniform vec4 background;
layout(location = 0) out vec4 pixelColor;
layout(location = 1) out float tone;  // For toon_smooth.frag: brightness before the fade, 0 if not lit.

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy) + texelFromPixel;
    float squareDistance = findNearestEdge(texel);
    float depth = readDepth(texel);
    float fade = leaveOutline(squareDistance, depth < 0.99 ? fadeWidth : 0.0);
    pixelColor = vec4(0.0, 0.0, 0.0, 1.0);
    tone = 0.0;
    if (depth >= 0.99) {
        pixelColor = mix(pixelColor, background, fade);
    } else if (fade > 0.0) {
        Surface s = readSurface(texel, depth);
#if defined(SHADOWS) || defined(OCCLUSION)
        findVisibility(s);
#endif
        vec3 color = shade(s);
        pixelColor.rgb = color * fade;
        tone = 0.01 + 0.7 * dot(color, vec3(0.3, 0.5, 0.2));
    }
}
