// Turns a point of the cylinder into a point of the fish. Lengths are in cylinder radii.
#include "fish_wave.glsl"

uniform vec4 profile[32];  // Half-height and half-width, then the slopes of their curves.
uniform int profileRows;

const float bodyShare = 0.75;   // Of v. The strips above and below become the fins of the back and belly.
const float deepestBody = 2.3;  // Height over width. What a row has beyond that is fin.

// A cubic Hermite curve through the rows. `along` is 0 at the snout and 1 at the tail.
vec2 readProfile(float along) {
    float place = along * float(profileRows - 1);
    int row = min(int(place), profileRows - 2);
    float t = place - float(row);
    vec4 from = profile[row];
    vec4 to = profile[row + 1];
    return mix(from.xy, to.xy, t * t * (3.0 - 2.0 * t)) + t * (1.0 - t) * ((1.0 - t) * from.zw - t * to.zw);
}

// A quarter circle from 0 at an end of the body to 1 a little way in, which closes the end whatever the table.
float closeEnd(float fromEnd) {
    float t = min(fromEnd / 0.025, 1.0);
    return sqrt(t * (2.0 - t));
}

// The fish at rest. `side` is 1 on the +z flank and −1 on the other.
vec3 shapeFish(vec2 uv, float side) {
    float along = 1.0 - uv.x;
    vec2 size = readProfile(along) * closeEnd(along) * vec2(1.0, closeEnd(uv.x));
    float finHeight = max(size.x - deepestBody * size.y, 0.0) * (1.0 - smoothstep(0.66, 0.71, along));

    // The section is an ellipse, left a little open where a fin grows out of it.
    float up = 1.0 - 2.0 * uv.y;
    float onBody = min(abs(up) / bodyShare, 1.0);
    float onFin = max(abs(up) - bodyShare, 0.0) / (1.0 - bodyShare);
    float lastAngle = 0.5 * pi - 0.1 * min(4.0 * finHeight, 1.0);
    float height = sin(onBody * lastAngle) / sin(lastAngle);
    float rise = finHeight * onFin;
    float y = sign(up) * ((size.x - finHeight) * height + rise);
    float z = side * size.y * cos(onBody * lastAngle) * (1.0 - onFin) * (1.0 - onFin);

    // Fins sweep back, and the middle of a tall, thin tail is drawn forward into a fork.
    float sweep = min(rise * (0.65 + 0.55 * rise), 2.0);
    vec2 tail = profile[profileRows - 1].xy;
    float fork = clamp(0.6 * tail.x - 2.0 * tail.y, 0.0, 1.35);
    float onTail = max(along - 0.7, 0.0) / 0.3;
    float fromMidline = (sqrt(height * height + 0.01) - 0.1) / 0.905;  // |height|, its corner rounded.
    float notch = (1.0 - fromMidline) * (1.0 - 0.62 * fromMidline);
    float x = 10.0 * (uv.x - 0.5) - sweep + fork * notch * onTail * onTail / (0.8 * onTail + 0.2);
    return vec3(x, y, z);
}

vec3 placeSkin(vec2 uv, float side) {
    vec3 point = shapeFish(uv, side);
    return point + vec3(0.0, 0.0, bendMidline(point.x));
}
