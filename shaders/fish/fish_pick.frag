uniform sampler2D colorMap;

in vec2 uv;
in vec4 probePoint;

out uvec4 fragValue;

void main() {
    if (texture(colorMap, uv).a < 0.5) discard;
    fragValue = uvec4(floatBitsToUint(vec3(uv, probePoint.w)), 1u);
}
