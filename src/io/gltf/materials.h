#pragma once

#include "io/gltf/document.h"
#include "io/polygons.h"

namespace shadelab::gltf {

/// Which texture coordinates a material's base colour uses, and how they are moved (KHR_texture_transform).
struct UvSource {
    int set = -1;  ///< -1 when it has no texture.
    glm::mat3x2 transform{1};
};

UvSource findUvSource(const cgltf_material* material);

/// Adds the file's materials after the one that is already there, for primitives with none.
Result<> readMaterials(Document& document, Polygons& polygons);

}  // namespace shadelab::gltf
