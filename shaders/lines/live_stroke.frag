// A piece of a line of the model, where the depth buffer lets it show.
#include "stroke.glsl"
#include "live_depth.glsl"
in vec3 test;
uniform vec2 dashes;  // Dash and gap, or zero.
uniform vec2 tileOrigin;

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
    vec2 middle = mix(ends.xy, ends.zw, t);
    float gap = dashes.x > 0.0 ? measureGap(middle, ends.zw - ends.xy + vec2(1e-6, 0.0)) : 0.0;
    cover(isDrawn(ends, test, t) ? length(vec2(distance(gl_FragCoord.xy, middle), gap)) : 1e9);
}
