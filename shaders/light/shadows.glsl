// Sets the values of visibility.glsl, from depth maps of the model as seen from points across the light and from
// all over the sky. src/modes/light/depth_maps.cpp draws them, as the cells of square grids.
#include "surface.glsl"
#include "visibility.glsl"

// A point is tested this many texels off its surface. Filtering reaches at most the root of 2 to the side, so the
// surface can't shade itself at any slope.
const float clearance = 1.5;

// `place` runs from -1 to 1 across the cell.
float readCell(highp sampler2DShadow maps, int cell, int side, vec3 place) {
    vec2 corner = vec2(cell % side, cell / side);
    return textureLod(maps, vec3((corner + 0.5 + 0.5 * place.xy) / float(side), 0.5 + 0.5 * place.z), 0.0);
}

#ifdef SHADOWS
uniform highp sampler2DShadow lightMaps;
uniform mat4 lightFromView;      // With z toward the light, and the scene inside the unit sphere.
uniform vec4 lightSamples[64];   // Each one's slope (xy), and the shift of its texels (zw).
uniform int lightSide;
uniform vec3 lightLens;          // The half width of a map, its perspective, and the width of a texel.

float seeLight(Surface s) {
    vec3 normal = normalize(mat3(lightFromView) * s.normal);
    vec3 point = vec3(lightFromView * vec4(s.position, 1.0)) + clearance * lightLens.z * normal;
    float w = 1.0 - lightLens.y * point.z, seen = 0.0;
    for (int i = 0; i < lightSide * lightSide; ++i) {
        vec3 place = vec3((point.xy - lightSamples[i].xy * point.z) / lightLens.x, -0.7 * point.z) / w;
        seen += readCell(lightMaps, i, lightSide, place + vec3(lightSamples[i].zw, 0.0));
    }
    return seen / float(lightSide * lightSide);
}
#endif

#ifdef OCCLUSION
uniform highp sampler2DShadow skyMaps;
uniform mat4 skyFromView;
uniform vec4 skyAxes[72];  // Cells 2i and 2i + 1 look along axis i from its two ends.
uniform vec2 skyLens;      // The strength, and the width of a texel.

float seeSky(Surface s) {
    vec3 normal = normalize(mat3(skyFromView) * s.normal);
    vec3 point = vec3(skyFromView * vec4(s.position, 1.0)) + clearance * skyLens.y * normal;
    float seen = 0.0, whole = 0.0;
    for (int i = 0; i < 72; ++i) {
        vec3 axis = skyAxes[i].xyz, right = normalize(vec3(axis.z, 0.0, -axis.x));
        float cosine = dot(normal, axis), end = cosine < 0.0 ? -1.0 : 1.0;
        vec3 place = point * mat3(end * right, cross(axis, right), -end * axis);
        seen += abs(cosine) * readCell(skyMaps, 2 * i + int(cosine < 0.0), 12, place);
        whole += abs(cosine);
    }
    return seen / whole;
}
#endif

void findVisibility(Surface s) {
#ifdef SHADOWS
    lightSeen = dot(s.normal, s.light) > 0.0 ? seeLight(s) : 0.0;
#endif
#ifdef OCCLUSION
    skySeen = mix(1.0, seeSky(s), skyLens.x);
#endif
}
