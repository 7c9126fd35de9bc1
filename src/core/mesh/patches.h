#pragma once

#include "core/bounds.h"
#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {

/// A small disc of triangles of one batch, listed so that they reuse vertices while a GPU still has them.
struct Patch {
    uint32_t first = 0;  ///< In Patches::triangles.
    uint32_t count = 0;
    uint32_t batch = 0;
    Bounds bounds;
    vec3 axis{0};      ///< Its mean normal, good enough to group patches by.
    float spread = 0;  ///< The longest distance from the axis to one of its unit normals.
};

struct Patches {
    std::vector<Patch> all;  ///< Sorted by batch.
    std::vector<uint32_t> triangles;
};

/// Of the angles between a unit `axis` and the triangles' normals, to within 1e-4.
float findLeastCosine(const WeldedMesh& welded, std::span<const uint32_t> triangles, vec3 axis);

/// The numbers below `keys.size()`, in the order of their keys, which are small. Equal ones keep their order.
std::vector<uint32_t> sortByKey(std::span<const uint32_t> keys);

/// Covers the surface with patches. With `keepsFlat`, they end early where the surface bends. A batch is the
/// triangles that may be drawn together; `batches` has one entry a triangle, or none if all may.
Patches growPatches(const WeldedMesh& welded, std::span<const uint32_t> batches, bool keepsFlat);

}  // namespace shadelab::meshing
