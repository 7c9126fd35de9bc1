// A texel's stored value. One of the kinds in src/inspector/subject.h is defined.
#include "toon_depth.glsl"
#if defined(DEPTH)
#define source depthTexture
#elif defined(NORMAL)
uniform isampler2D source;
#elif defined(LAPLACIAN)
uniform usampler2D source;
#else
uniform sampler2D source;
#endif

vec4 readTexel(ivec2 texel) {
    texel = clamp(texel, ivec2(0), textureSize(source, 0) - 1);
#if defined(DEPTH)
    return vec4(readDepth(texel));
#elif defined(NORMAL)
    return vec4(texelFetch(source, texel, 0)) / 32767.0;
#elif defined(LAPLACIAN)
    return uintBitsToFloat(texelFetch(source, texel, 0).rrrr);
#else
    return texelFetch(source, texel, 0);
#endif
}
