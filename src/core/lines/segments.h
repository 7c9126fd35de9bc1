#pragma once

#include <array>
#include <vector>

#include "core/lines/eye.h"

namespace shadelab {

/// A straight piece of a line on the model, in flat space (see Eye).
struct Segment {
    vec3 from{0};
    vec3 to{0};

    // For a silhouette across a face. It stands for a smooth surface, which the faces around only come near.
    vec2 outward{0};                 ///< That surface's normal.
    float roughness = 0;             ///< As in Edges.
    std::array<uint32_t, 3> fans{};  ///< Those of its face.
    bool isHollow = false;           ///< It lies past a cusp, in a hollow of the surface.

    bool isCrease = false;     ///< Otherwise a silhouette or a boundary.
    bool isTraced = false;     ///< It runs across a face, and doesn't end on a sharp edge.
    bool isOnFarSide = false;  ///< Of a closed mesh, and so hidden without a test.
};

struct SegmentFilter {
    DepthBox window;  ///< In flat space. Segments that lie outside it are left out.
    bool wantsOutlines = true;
    bool wantsCreases = true;
    bool wantsHidden = false;
};

/// The silhouettes, creases and boundaries of `mesh`, visible or not, in no order.
std::vector<Segment> findSegments(const Mesh& mesh, bool isClosed, const Eye& eye,
                                  const SegmentFilter& filter);

}  // namespace shadelab
