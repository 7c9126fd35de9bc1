#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// How triangles join once equal positions are welded into points.
///
/// Corner `3 * triangle + k` is the one that `Mesh::indices` has at that place. It also names the half-edge
/// that runs from it to the triangle's next corner. No triangle has a point twice, and no two triangles have
/// the same three points, but three points in a line may still give a triangle no area.
struct Topology {
    static constexpr uint32_t boundary = 0xffffffff;     ///< No other face has this edge.
    static constexpr uint32_t nonManifold = 0xfffffffe;  ///< Two or more other faces have it.

    uint32_t pointCount = 0;  ///< Every point is below it. A few may be unused.

    // Each of these has one entry a corner.
    std::vector<uint32_t> points;
    /// The other face's half-edge on the same edge, or one of the two marks above. It runs the other way,
    /// except along the seam of a surface that can't be wound alike, such as a Möbius strip.
    std::vector<uint32_t> opposites;
    /// 1 on both halves of a crease, and on all halves of a non-manifold edge; 0 on boundaries.
    std::vector<uint8_t> creases;

    size_t triangleCount() const { return points.size() / 3; }
    bool hasOpposite(uint32_t corner) const { return opposites[corner] < nonManifold; }
};

inline uint32_t nextCorner(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

inline uint32_t previousCorner(uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

}  // namespace shadelab
