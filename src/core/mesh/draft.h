#pragma once

#include "core/mesh/surface.h"

namespace shadelab::meshing {

/// A simplified mesh that is yet to be put in order.
struct Draft {
    Mesh mesh;        ///< Its vertices alone.
    Surface surface;  ///< Whose `vertices` index those.
};

/// Simplifies `full`, which has the given area, to 40,000 triangles or, if intricate, more. The opposites,
/// creases and materials of `surface` must be in the order of `full.indices`; its points aren't used.
Draft makeDraft(const Mesh& full, const Surface& surface, std::span<const uint32_t> pointOfVertex,
                double area);

}  // namespace shadelab::meshing
