// A piece of a line whose middle is tested against the depth buffer. Testing the middle, rather than this
// pixel, keeps the line's full width where it runs along a slope or ends behind something.
#include "stroke.glsl"
in vec3 test;
uniform sampler2D depths;
uniform float slack;
uniform bool isHidden;     // Whether this pen draws what is hidden.
uniform vec2 dashes;       // Dash and gap, or zero.
uniform float outerReach;  // For the outer border: how far the background must reach beside it.
uniform vec2 tileOrigin;

float readDepth(vec2 pixel) {
    return texelFetch(depths, clamp(ivec2(pixel), ivec2(0), textureSize(depths, 0) - 1), 0).r;
}

// Dashes are bands across the picture, in the nearest of a few directions, so that they carry on from one piece
// to the next. Returns the distance along the line to the nearest.
float measureGap(vec2 middle, vec2 along) {
    const float turn = 3.14159265 / 6.0;
    float angle = mod(round(atan(along.y, along.x) / turn), 6.0) * turn, period = dashes.x + dashes.y;
    float place = dot(middle + tileOrigin, vec2(cos(angle), sin(angle)));
    return max(abs(mod(place, period) - period / 2.0) - dashes.x / 2.0, 0.0);
}

void main() {
    float t = findNearest();
    vec2 middle = mix(ends.xy, ends.zw, t), along = normalize(ends.zw - ends.xy + vec2(1e-6, 0.0));
    vec2 side = vec2(-along.y, along.x);
    vec2 beside = vec2(readDepth(middle + test.z * side), readDepth(middle - test.z * side));
    bool isSeen = mix(test.x, test.y, t) - slack <= max(readDepth(middle), max(beside.x, beside.y));
    if (outerReach > 0.0) {
        if (beside.y > beside.x) side = -side;
        for (float share = 0.0; share <= 1.0; share += 0.5)
            isSeen = isSeen && readDepth(middle + (test.z + 0.5 + share * outerReach) * side) == 1.0;
    }
    float gap = dashes.x > 0.0 ? measureGap(middle, along) : 0.0;
    cover(isSeen == isHidden ? 1e9 : length(vec2(distance(gl_FragCoord.xy, middle), gap)));
}
