#if defined(UVS) || defined(TEXTURE) || defined(HOLES)
in vec2 surfaceUv;
#else
const vec2 surfaceUv = vec2(0.0);
#endif
uniform sampler2D materialTexture;
uniform float alphaCutoff;

// The texture's share of the base colour.
vec3 readMaterialTexture() {
#ifdef HOLES
    if (texture(materialTexture, surfaceUv).a < alphaCutoff) discard;
#endif
#ifdef TEXTURE
    return texture(materialTexture, surfaceUv).rgb;
#else
    return vec3(1.0);
#endif
}
