#include "inspector_texel.glsl"
uniform float threshold;
uniform vec3 background;
in vec2 uv;
in vec4 tint;
out vec4 pixelColor;

void main() {
#if defined(GLYPHS)
    pixelColor = tint * texture(source, uv).a;
#elif defined(IMAGE)
    pixelColor = tint * vec4(texture(source, uv).rgb, 1.0);
#else
    // These have no mipmaps, so each pixel visits the texels that it covers.
    vec2 place = uv * vec2(textureSize(source, 0));
    vec2 span = fwidth(place);
#ifdef LAPLACIAN
    ivec2 taps = ivec2(clamp(ceil(span), 1.0, 64.0));  // All of them, or thin lines would break.
#else
    ivec2 taps = ivec2(clamp(ceil(span), 1.0, 3.0));
#endif
    vec3 sum = vec3(0.0);
    float largest = 0.0;
    for (int y = 0; y < taps.y; ++y) {
        for (int x = 0; x < taps.x; ++x) {
            vec4 value = readTexel(ivec2(floor(place + span * ((vec2(x, y) + 0.5) / vec2(taps) - 0.5))));
#ifdef COLOR
            if (value.a == 0.0) value.rgb = background;
#endif
            sum += max(value.rgb, 0.0);
            largest = max(largest, value.r);
        }
    }
#if defined(EDGES)
    pixelColor = tint * step(threshold, largest);
#elif defined(LAPLACIAN)
    pixelColor = tint * vec4(vec3(min(largest / threshold, 1.0)), 1.0);
#elif defined(TABLE)
    pixelColor = tint * vec4(sum.rrr / float(taps.x * taps.y), 1.0);
#else
    pixelColor = tint * vec4(sum / float(taps.x * taps.y), 1.0);
#endif
#endif
}
