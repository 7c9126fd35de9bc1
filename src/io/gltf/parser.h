#pragma once

#include <cgltf.h>

#include <vector>

#include "core/geometry.h"

namespace shadelab::gltf {

/// Each node's translation, or the last column of its matrix. cgltf narrows them to floats, which step
/// by half a metre in map coordinates.
std::vector<dvec3> readTranslations(const cgltf_data& data);

}  // namespace shadelab::gltf
