#include "highlight.glsl"
uniform float ka;
uniform float kd;

// Phong 1975, "Illumination for Computer Generated Pictures"
vec3 shade(Surface s) {
    vec3 ambient = ka * s.color;
    vec3 diffuse = kd * s.color * max(dot(s.normal, s.light), 0.0);
    float specular = ks * shine(s);
    return ambient + diffuse + specular;
}
