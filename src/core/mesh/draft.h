#pragma once

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {

/// A simplified mesh that is yet to be put in order.
struct Draft {
    Mesh mesh;                               ///< Its vertices alone.
    std::vector<std::vector<float>> fields;  ///< Of those vertices.
    WeldedMesh welded;                       ///< Whose `vertices` index those.
};

/// Simplifies `full`, which has the given area, to 40,000 triangles or, if intricate, more. The opposites,
/// creases and tags of `welded` must be in the order of `full.indices`; its points aren't used.
Draft makeDraft(const Mesh& full, const WeldedMesh& welded, std::span<const uint32_t> pointOfVertex,
                double area);

}  // namespace shadelab::meshing
