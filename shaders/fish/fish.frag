// Tangent-space bump mapping (Blinn 1978; Peercy, Airey and Cabral 1997) with Blinn's 1977 highlight.
#include "bump.glsl"
#include "fish_probe.glsl"

uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform sampler2D environment;
uniform sampler2D specularTable;
uniform float exponent;
uniform float reflection;

in vec2 uv;
in vec3 tangentToLight;
in vec3 tangentToViewer;
in mat3 worldFromTangent;

const float ka = 0.7, kd = 0.6, ks = 0.5;

#ifdef PROBE
uniform mat4 probePixelFromWorld;
in vec4 probePoint;
#endif

// How far a pixel reaches over the skin, by which the mipmaps are chosen.
mat2 findUvPerPixel() {
    mat2 uvPerPixel = mat2(dFdx(uv), dFdy(uv));
#ifdef PROBE
    // The probe draws the skin laid flat, but must filter it as the picture does.
    vec4 projected = probePixelFromWorld * vec4(probePoint.xyz, 1.0);
    vec2 pixel = projected.xy / projected.w;
    uvPerPixel *= inverse(mat2(dFdx(pixel), dFdy(pixel)) + mat2(1e-9));
#endif
    // Every v meets at the tip of the snout, which would call for the coarsest mipmap and show as a star.
    return mat2(1.0, 0.0, 0.0, sqrt(clamp(40.0 * (1.0 - uv.x), 0.0, 1.0))) * uvPerPixel;
}

float raiseToExponent(float NoH) {
#ifdef SPECULAR_TABLE
    float size = float(textureSize(specularTable, 0).x);
    return textureLod(specularTable, vec2((NoH * (size - 1.0) + 0.5) / size, 0.5), 0.0).r;
#else
    return pow(NoH, exponent);
#endif
}

// The environment is a disc, with straight up at its centre and straight down at its rim.
vec3 lookAround(vec3 direction) {
    return textureLod(environment, 0.5 + 0.5 * direction.xz * inversesqrt(2.0001 + 2.0 * direction.y), 0.0).rgb;
}

void main() {
    mat2 uvPerPixel = findUvPerPixel();
    vec4 c = textureGrad(colorMap, uv, uvPerPixel[0], uvPerPixel[1]);
    vec3 n = decodeNormal(textureGrad(normalMap, uv, uvPerPixel[0], uvPerPixel[1]).rgb);

    vec3 l = normalize(tangentToLight);
    vec3 v = normalize(tangentToViewer);
    float NoL = dot(n, l);
    float NoH = clamp(dot(n, l + v) / max(length(l + v), 1e-6), 0.0, 1.0);

    vec3 ambient = (1.0 - reflection) * ka * c.rgb;
    vec3 diffuse = (1.0 - reflection) * kd * c.rgb * max(NoL, 0.0);
    vec3 specular = vec3(NoL > 0.0 ? ks * raiseToExponent(NoH) : 0.0);
    vec3 mirrored = reflection * lookAround(normalize(worldFromTangent * reflect(-v, n)));

#ifdef CUTOUT
    if (c.a < 0.5) discard;
#endif
#ifdef PROBE
    report(probePoint.xyz); report(worldFromTangent[0]); report(worldFromTangent[1]); report(worldFromTangent[2]);
    report(n); report(ambient); report(diffuse); report(specular); report(mirrored);
    report(c.rgb); report(NoL); report(NoH); report(ka); report(kd); report(ks);
#else
    fragColor = vec4(ambient + diffuse + specular + mirrored, 1.0);
#endif
}
