#pragma once

#include "core/mesh/box.h"
#include "core/mesh/surface.h"

namespace shadelab::meshing {

/// A small disc of triangles of one material, listed so that they reuse vertices while a GPU still has them.
struct Patch {
    uint32_t first = 0;  ///< In Patches::triangles.
    uint32_t count = 0;
    uint32_t material = 0;
    Box box;
    vec3 axis{0};      ///< Its mean normal, good enough to group patches by.
    float spread = 0;  ///< The longest distance from the axis to one of its unit normals.
};

struct Patches {
    std::vector<Patch> all;  ///< Sorted by material.
    std::vector<uint32_t> triangles;
};

/// Covers the surface with patches. With `keepsFlat`, they end early where the surface bends.
Patches growPatches(const Surface& surface, bool keepsFlat);

}  // namespace shadelab::meshing
