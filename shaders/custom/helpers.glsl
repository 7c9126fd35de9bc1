// What a user's shader may call besides. It is there only for a shader that names one of these.
#include "mesh_fragment.glsl"
in vec3 shadelabPosition;
uniform mat3 shadelabModelFromView;
uniform float shadelabSeconds;
uniform sampler2D shadelabPicture;
vec3 shadelabAlong, shadelabNormal;

// Derivatives are undefined inside a branch, so they are taken before the user's code runs.
void shadelabPrepare(Surface s) {
    vec2 acrossUv = dFdx(s.uv), upUv = dFdy(s.uv);
    vec3 along = (dFdx(s.position) * upUv.y - dFdy(s.position) * acrossUv.y) * sign(acrossUv.x * upUv.y - upUv.x * acrossUv.y);
    // Without texture coordinates it runs round the model's up axis.
    if (along == vec3(0.0)) along = cross(vec3(1e-4, 1.0, 0.0) * shadelabModelFromView, s.normal);
    along /= max(max(abs(along.x), abs(along.y)), max(abs(along.z), 1e-30));
    shadelabAlong = normalize(along - s.normal * dot(along, s.normal));
    shadelabNormal = shadelabModelFromView * s.normal;
}

// The unit vector along which u grows, in view space.
vec3 shadelabTangent() { return shadelabAlong; }
// In the model's own space: upright, centred, and with its farthest vertex at 1.
vec3 shadelabModelPosition() { return shadelabPosition; }
vec3 shadelabModelNormal() { return shadelabNormal; }
float shadelabTime() { return shadelabSeconds; }
vec4 shadelabImage(vec2 uv) { return texture(shadelabPicture, uv); }
