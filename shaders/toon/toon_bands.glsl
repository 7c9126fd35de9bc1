#include "highlight.glsl"
#include "visibility.glsl"
uniform float bands;
uniform float ambient;

// The probe reads these.
float band, q;
vec3 diffuse, highlight;

// Phong's model, with its terms quantised.
vec3 shade(Surface s) {
    float NoL = clamp(dot(s.normal, s.light), 0.0, 1.0);
    band = ceil(NoL * bands);
    q = bands > 0.0 ? band / bands : NoL;
    diffuse = s.color * (ambient * skySeen + (1.0 - ambient) * q * lightSeen);
    highlight = vec3(ks * lightSeen * (bands > 0.0 ? float(shine(s) > 0.5) : shine(s)));
    return diffuse + highlight;
}
