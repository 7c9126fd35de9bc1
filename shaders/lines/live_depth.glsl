// Tests the middle of a line against the depth buffer. Testing the middle, rather than each pixel, keeps the line's
// full width where it runs along a slope or ends behind something.
uniform sampler2D depths;
uniform float slack;
uniform bool isHidden;     // Whether this pen draws what is hidden.
uniform float outerReach;  // For the outer border: how far the background must reach beside it.

float readDepth(vec2 pixel) {
    return texelFetch(depths, clamp(ivec2(pixel), ivec2(0), textureSize(depths, 0) - 1), 0).r;
}

// Whether this pen draws the point `t` of the way along a piece. `test` has the depths at both ends, and the pixels
// to each side at which they may show too.
bool isDrawn(vec4 ends, vec3 test, float t) {
    vec2 middle = mix(ends.xy, ends.zw, t), side = normalize(vec2(ends.y - ends.w, ends.z - ends.x + 1e-6));
    vec2 beside = vec2(readDepth(middle + test.z * side), readDepth(middle - test.z * side));
    bool isSeen = mix(test.x, test.y, t) - slack <= max(readDepth(middle), max(beside.x, beside.y));
    if (outerReach > 0.0) {
        if (beside.y > beside.x) side = -side;
        for (float share = 0.0; share <= 1.0; share += 0.5)
            isSeen = isSeen && readDepth(middle + (test.z + 0.5 + share * outerReach) * side) == 1.0;
    }
    return isSeen != isHidden;
}
