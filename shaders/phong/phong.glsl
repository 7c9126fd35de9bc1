#include "highlight.glsl"
#include "srgb.glsl"
#include "visibility.glsl"
uniform float ka;
uniform float kd;
uniform bool isLinear;

vec3 ambient, diffuse, specular;  // The probe reads these.

// Phong 1975, "Illumination for Computer Generated Pictures"
vec3 shade(Surface s) {
    vec3 c = s.color;
    if (isLinear) c = decodeSrgb(c);
    ambient = ka * c * skySeen;
    diffuse = kd * c * max(dot(s.normal, s.light), 0.0) * lightSeen;
    specular = vec3(ks * shine(s) * lightSeen);
    if (isLinear) return encodeSrgb(ambient + diffuse + specular);
    return ambient + diffuse + specular;
}
