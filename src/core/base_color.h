#pragma once

#include "core/settings.h"
#include "core/source_mesh.h"

namespace shadelab {

/// The base colour c, before vertex colours and textures, which apply only when `color` is auto.
inline vec3 chooseMaterialColor(const Settings& settings, const Material& material) {
    if (!settings.is("color", "auto")) return settings.color("color");
    return material.hasColor ? material.color : vec3(0xff, 0x8c, 0x66) / 255.0f;
}

/// As GL filters an image that is magnified.
vec4 sampleTexture(const Image& image, const Material& material, vec2 uv);

}  // namespace shadelab
