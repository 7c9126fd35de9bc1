#include "report.glsl"
uniform sampler2D colorMap;

in vec2 uv;
in vec4 probePoint;

void main() {
    if (texture(colorMap, uv).a < 0.5) discard;
    report(vec3(uv, probePoint.w));
}
