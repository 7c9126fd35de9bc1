#include "highlight.glsl"
uniform float ka;
uniform float kd;

vec3 ambient, diffuse, specular;  // The probe reads these.

// Phong 1975, "Illumination for Computer Generated Pictures"
vec3 shade(Surface s) {
    ambient = ka * s.color;
    diffuse = kd * s.color * max(dot(s.normal, s.light), 0.0);
    specular = vec3(ks * shine(s));
    return ambient + diffuse + specular;
}
