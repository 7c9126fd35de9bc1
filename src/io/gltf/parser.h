#pragma once

#include <cgltf.h>

#include <vector>

#include "core/geometry.h"

namespace shadelab::gltf {

/// Each node's translation, or the last column of its matrix. cgltf narrows them to floats, which step
/// by half a metre in map coordinates.
std::vector<dvec3> readTranslations(const cgltf_data& data);

/// False if KHR_node_visibility, which cgltf leaves as text, hides the node and those under it.
bool isVisible(const cgltf_node& node);

}  // namespace shadelab::gltf
