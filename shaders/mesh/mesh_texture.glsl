#if defined(UVS) || defined(TEXTURE) || defined(HOLES)
in vec2 surfaceUv;
#else
const vec2 surfaceUv = vec2(0.0);
#endif
uniform sampler2D materialTexture;
uniform float alphaCutoff;
#ifdef SECTION
in float beyondSection;
#endif

#ifdef FIELD
in float fieldShare;
uniform sampler2D fieldColors;
uniform vec2 isolines;  // How many, and their width in pixels.

vec3 readFieldColor() {
    vec3 color = textureLod(fieldColors, vec2((0.5 + 255.0 * clamp(fieldShare, 0.0, 1.0)) / 256.0, 0.5), 0.0).rgb;
    float level = fieldShare * (isolines.x + 1.0), nearest = clamp(round(level), 1.0, max(isolines.x, 1.0));
    float away = abs(level - nearest) / max(length(vec2(dFdx(level), dFdy(level))), 1e-6);
    if (isolines.x > 0.0) color *= 1.0 - 0.8 * clamp(isolines.y / 2.0 + 0.5 - away, 0.0, 1.0);
    return fieldShare > 1e15 ? vec3(0.5) : color;
}
#endif

// The share of the base colour that varies within a face. Discards the fragment where there is no surface, but
// only after all look-ups, whose derivatives a discard would leave undefined.
vec3 readMaterialTexture() {
    vec3 share = vec3(1.0);
#if defined(TEXTURE) || defined(HOLES)
    vec4 texel = texture(materialTexture, surfaceUv);
#endif
#ifdef TEXTURE
    share = texel.rgb;
#endif
#ifdef FIELD
    share = readFieldColor();
#endif
#ifdef HOLES
    if (texel.a < alphaCutoff) discard;
#endif
#ifdef SECTION
    if (beyondSection > 0.0) discard;
#endif
    return share;
}
