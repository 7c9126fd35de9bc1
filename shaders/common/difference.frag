// Where two modes differ: pale grey where they agree, then from yellow through red to dark violet.
uniform sampler2D leftTexture;
uniform sampler2D rightTexture;
uniform float rounding;  // 255ths that count as no difference.
uniform vec4 background;
out vec4 pixelColor;

// Logarithmic, since a wrong term is often off by only a few 255ths. The page's legend shows this scale.
vec3 colorDifference(float steps) {
    float t = (log2(steps) - 1.0) / 3.5;
    vec3 warm = mix(vec3(1.0, 0.82, 0.25), vec3(0.9, 0.2, 0.25), min(t, 1.0));
    return mix(warm, vec3(0.22, 0.05, 0.4), max(t - 1.0, 0.0));
}

void main() {
    vec4 left = texelFetch(leftTexture, ivec2(gl_FragCoord.xy), 0);
    vec4 right = texelFetch(rightTexture, ivec2(gl_FragCoord.xy), 0);
    vec4 gap = round(255.0 * abs(left - right));
    float steps = max(max(gap.r, gap.g), max(gap.b, gap.a));
    float coverage = max(left.a, right.a);
    vec3 grey = vec3(0.68 + 0.3 * dot(left.rgb, vec3(0.3, 0.5, 0.2)) / max(left.a, 1e-3));
    pixelColor = mix(background, vec4(steps > rounding ? colorDifference(steps) : grey, 1.0), coverage);
}
