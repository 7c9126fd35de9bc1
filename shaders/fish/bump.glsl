uniform float bump;

// A normal map's texel as a unit vector with z up, its slope scaled by the bump strength.
vec3 decodeNormal(vec3 texel) {
    vec3 stored = (255.0 * texel - 128.0) / 127.5;
    return normalize(vec3(bump * stored.xy, max(stored.z, 0.05)));
}
