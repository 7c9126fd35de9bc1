// Antialiases the borders between flat tones, from the length of each stair in their staircase.
// Reshetov 2009, "Morphological Antialiasing". The outline is smooth already, and is left alone.
uniform sampler2D pictureTexture;
uniform sampler2D toneTexture;
uniform ivec2 texelFromPixel;
uniform int longestStair;
out vec4 pixelColor;

ivec2 lastTexel;

ivec2 keepInside(ivec2 texel) {
    return clamp(texel, ivec2(0), lastTexel);
}

float readTone(ivec2 texel) {
    return texelFetch(toneTexture, keepInside(texel), 0).r;
}

// Follows the border to the end of this stair. Returns the pixels passed, and 1 if the border then steps
// to this pixel's side.
vec2 followStair(ivec2 texel, ivec2 along, ivec2 across, float own, float other) {
    for (int i = 1; i <= longestStair; ++i) {
        float near = readTone(texel + i * along);
        float far = readTone(texel + i * along + across);
        if (near == 0.0 || far == 0.0) return vec2(i - 1, 0.0);
        bool hasCrossed = abs(near - other) < abs(near - own);
        if (hasCrossed || abs(far - own) < abs(far - other)) return vec2(i - 1, hasCrossed);
    }
    return vec2(longestStair, 0.0);
}

// The true border runs from half a pixel deep at the stair's end to nothing at its middle. This is its
// area within the pixel that lies `passed` pixels from the end.
float measureWedge(float passed, float stair) {
    vec2 x = min(vec2(passed, passed + 1.0), stair / 2.0);
    vec2 area = x * (0.5 - x / (2.0 * stair));
    return area.y - area.x;
}

void main() {
    lastTexel = textureSize(toneTexture, 0) - 1;
    ivec2 texel = ivec2(gl_FragCoord.xy) + texelFromPixel;
    vec4 color = texelFetch(pictureTexture, texel, 0);
    float own = readTone(texel);
    vec4 others = vec4(readTone(texel + ivec2(1, 0)), readTone(texel + ivec2(0, 1)),
                       readTone(texel - ivec2(1, 0)), readTone(texel - ivec2(0, 1)));
    // A bit for each side that is a border. Pixels that run in step then wait for each other's sides least.
    int sides = int(dot(vec4(greaterThan(abs(others - own) * sign(others * own), vec4(0.02))), vec4(1, 2, 4, 8)));

    pixelColor = color;
    for (; sides != 0; sides &= sides - 1) {
        bvec4 side = equal(ivec4(sides & -sides), ivec4(1, 2, 4, 8));
        ivec2 across = ivec2(side.xy) - ivec2(side.zw), along = ivec2(-across.y, across.x);
        float other = dot(others, vec4(side));
        vec2 ahead = followStair(texel, along, across, own, other);
        vec2 behind = followStair(texel, -along, across, own, other);
        float stair = ahead.x + behind.x + 1.0;
        float share = ahead.y * measureWedge(ahead.x, stair) + behind.y * measureWedge(behind.x, stair);
        pixelColor += share * (texelFetch(pictureTexture, keepInside(texel + across), 0) - color);
    }
}
