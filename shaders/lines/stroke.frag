// A piece of a stroke, with round ends.
#include "stroke.glsl"

void main() {
    cover(length(gl_FragCoord.xy - ends.xy - findNearest() * (ends.zw - ends.xy)));
}
