#include "highlight.glsl"
#include "srgb.glsl"
#include "visibility.glsl"
uniform float ka;
uniform float kd;

vec3 ambient, diffuse, specular;  // The probe reads these.

// Phong 1975, "Illumination for Computer Generated Pictures"
vec3 shade(Surface s) {
    vec3 c = s.color;
#ifdef LINEAR
    c = decodeSrgb(c);
#endif
    ambient = ka * c * skySeen;
    diffuse = kd * c * max(dot(s.normal, s.light), 0.0) * lightSeen;
    specular = vec3(ks * shine(s) * lightSeen);
#ifdef LINEAR
    return encodeSrgb(ambient + diffuse + specular);
#else
    return ambient + diffuse + specular;
#endif
}
