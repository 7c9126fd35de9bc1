// The four textures, made visible.
#include "toon_depth.glsl"
uniform sampler2D colorTexture;
uniform isampler2D normalTexture;
uniform usampler2D laplacianTexture;
uniform float threshold;
uniform vec4 background;

const int COLOR = 0, LAPLACIAN = 1, NORMAL = 2, DEPTH = 3;

vec4 showTexel(int which, ivec2 texel) {
    ivec2 size = which == LAPLACIAN ? textureSize(laplacianTexture, 0) : textureSize(colorTexture, 0);
    if (clamp(texel, ivec2(0), size - 1) != texel) return vec4(0.0, 0.0, 0.0, 1.0);
    if (which == COLOR) {
        vec4 color = texelFetch(colorTexture, texel, 0);
        return color.a > 0.0 ? color : background;
    }
    if (which == NORMAL) return vec4(max(vec3(texelFetch(normalTexture, texel, 0).xyz) / 32767.0, 0.0), 1.0);
    if (which == DEPTH) return vec4(vec3(readDepth(texel)), 1.0);
    float laplacian = uintBitsToFloat(texelFetch(laplacianTexture, texel, 0).r);
    return vec4(vec3(clamp(laplacian / threshold, 0.0, 1.0)), 1.0);
}

// Four texels as one pixel. The Laplacian takes the largest, so that its thin lines stay white.
vec4 showHalved(int which, ivec2 low) {
    vec4 a = showTexel(which, low), b = showTexel(which, low + ivec2(1, 0));
    vec4 c = showTexel(which, low + ivec2(0, 1)), d = showTexel(which, low + ivec2(1, 1));
    return which == LAPLACIAN ? max(max(a, b), max(c, d)) : (a + b + c + d) / 4.0;
}
