// The sea floor has no geometry: each pixel finds its own point of the plane.
#include "bump.glsl"
#include "fish_probe.glsl"
#include "fish_wave.glsl"

uniform sampler2D dunes;
uniform mat3 floorFromPixel;  // To (x, z, 1) times a factor, which is positive in front of the eye.
uniform vec3 worldToLight;
uniform vec3 water;
uniform vec4 background;

const vec3 sand = vec3(1.0, 0.82, 0.58);
const float kd = 1.12;        // Over 1, since the light is slanting by default and would leave the sand dull.
const float veil = 0.2;       // The share of the water's colour that even the nearest sand takes on.
const float tileWidth = 4.5;  // Of the normal map, in scene units.
const float floorRadius = 14.0;

// Water scatters the light from above, so the shadow is a blur straight under the fish. 1 is no shadow.
float findShadow(vec2 point) {
    vec2 offset = point - place.xz;
    float across = offset.y - fishScale * bendMidline(offset.x / fishScale);
    float width = mix(0.2, 0.34, smoothstep(-0.8, 0.3, offset.x));
    float along = offset.x * offset.x;
    return 1.0 - 2.0 * width * exp(-across * across / (width * width) - along * along);
}

// From 1 under the origin to 0 at the floor's radius, which it meets with no slope.
float findVisibility(vec2 point) {
    float squared = dot(point, point);
    float rim = max(1.0 - squared / (floorRadius * floorRadius), 0.0);
    return rim * rim / (1.0 + squared / 32.0);
}

void main() {
#ifdef PROBE
    vec3 projected = floorFromPixel[2];
#else
    vec3 projected = floorFromPixel * vec3(gl_FragCoord.xy, 1.0);
#endif
    vec2 point = projected.xy / projected.z;
    float visibility = projected.z > 0.0 ? findVisibility(point) : 0.0;

    vec3 n = vec3(0.0, 1.0, 0.0);
    float shadow = 1.0;
    if (visibility > 0.0) {
        // The slopes of the quotient above, by which the mipmaps are chosen.
        vec2 perX = (floorFromPixel[0].xy - point * floorFromPixel[0].z) / projected.z;
        vec2 perY = (floorFromPixel[1].xy - point * floorFromPixel[1].z) / projected.z;
        vec3 zUp = decodeNormal(textureGrad(dunes, point / tileWidth + 0.5, perX / tileWidth, perY / tileWidth).rgb);
        n = vec3(zUp.x, zUp.z, -zUp.y);
        shadow = findShadow(point);
    }

    float NoL = dot(n, worldToLight);
    // Water lets its own colour through farthest, so sand fades by way of turquoise, not grey.
    vec3 hue = water / max(max(water.r, water.g), max(water.b, 1e-3));
    vec3 transmitted = pow(vec3(visibility), 1.9 - 0.9 * hue);
    vec3 diffuse = transmitted * shadow * kd * sand * max(NoL, 0.0);
    // In the shadow more of the water's own colour shows, unless that is so pale that it would hide the shadow.
    float tint = veil + 0.65 * (1.0 - shadow) * (1.0 - min(min(water.r, water.g), water.b));
    vec3 scattered = (visibility - transmitted * (1.0 - tint)) * water;
    vec4 haze = vec4(scattered, visibility) + (1.0 - visibility) * background;

#ifdef PROBE
    report(n); report(diffuse); report(haze.rgb);
    report(visibility); report(sand); report(NoL); report(shadow); report(kd); report(transmitted);
#else
    fragColor = vec4(min(diffuse + haze.rgb, haze.a), haze.a);
#endif
}
