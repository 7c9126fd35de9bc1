#pragma once

#include <vector>

#include "core/lines/eye.h"

namespace shadelab {

/// A straight piece of a line on the model, in flat space (see Eye).
struct Segment {
    vec3 from{0};
    vec3 to{0};

    /// A silhouette traced across faces stands for a smooth surface, which the faces around it only come
    /// near. Those of them that look along `outward` hide it only from more than `slack` in front.
    vec2 outward{0};
    float slack = 0;

    bool isCrease = false;      ///< Otherwise a silhouette or a boundary.
    bool isTraced = false;      ///< It runs across a face, and doesn't end on a sharp edge.
    bool isOnFarSide = false;  ///< Of a closed mesh, and so hidden without a test.
};

struct SegmentFilter {
    Box window;  ///< In flat space. Segments that lie outside it are left out.
    bool wantsOutlines = true;
    bool wantsCreases = true;
    bool wantsHidden = false;
};

/// The silhouettes, creases and boundaries of `mesh`, visible or not, in no order.
std::vector<Segment> findSegments(const Mesh& mesh, bool isClosed, const Eye& eye, const SegmentFilter& filter);

}  // namespace shadelab
