#include "srgb.glsl"
#include "surface.glsl"
#include "visibility.glsl"
uniform float roughness;
uniform float metallic;
uniform float light;
uniform float ambientLight;
uniform float fillLight;

// The probe reads these. All are in linear light.
float D, V;
vec3 C, F, diffuse, specular, ambient, fill;

const float PI = 3.14159265;

// GGX: Walter et al. 2007, "Microfacet Models for Refraction through Rough Surfaces". 1 - NoH * NoH is taken
// from the cross product, which keeps its digits at the peak of a sharp highlight.
float distributeFacets(vec3 n, vec3 h, float alpha2) {
    float NoH = dot(n, h);
    vec3 across = cross(n, h);
    float spread = NoH * NoH * alpha2 + dot(across, across);
    return alpha2 / (PI * spread * spread);
}

// Smith's masking and shadowing, correlated by height, over 4 NoL NoV: Heitz 2014.
float maskFacets(float NoL, float NoV, float alpha2) {
    float towardEye = NoL * sqrt(NoV * NoV * (1.0 - alpha2) + alpha2);
    float towardLight = NoV * sqrt(NoL * NoL * (1.0 - alpha2) + alpha2);
    return 0.5 / max(towardEye + towardLight, 1e-9);
}

// Cook and Torrance 1982, "A Reflectance Model for Computer Graphics", with Schlick's Fresnel term.
vec3 shade(Surface s) {
    vec3 h = normalize(s.light + s.view);
    float NoL = max(dot(s.normal, s.light), 0.0);
    float NoV = max(dot(s.normal, s.view), 0.0);
    float alpha = roughness * roughness;

    C = decodeSrgb(s.color);
    D = distributeFacets(s.normal, h, alpha * alpha);
    V = maskFacets(NoL, NoV, alpha * alpha);
    F = mix(mix(vec3(0.04), C, metallic), vec3(1.0), pow(max(1.0 - dot(s.view, h), 0.0), 5.0));

    float arriving = light * NoL * lightSeen;
    diffuse = arriving * (1.0 - metallic) * C;
    specular = NoL > 0.0 ? PI * arriving * D * V * F : vec3(0.0);
    ambient = ambientLight * skySeen * C;
    fill = fillLight * NoV * skySeen * C;
    return encodeSrgb(diffuse + specular + ambient + fill);
}
