#pragma once

#include <functional>

#include "figure/lines/eye.h"
#include "figure/scene/scene.h"

namespace shadelab {

/// What an edge is in one view. Where edges coincide, the earlier role wins.
enum class Role : uint8_t {
    SharpContour,   ///< All its faces lie to one side of it in the picture. A boundary is one.
    SmoothContour,  ///< The same, between two facets of a smooth surface.
    Crease,
    Border,  ///< As in FeatureEdge.
};

/// A straight line in model space, or a piece of one in flat space.
struct EdgeInView {
    vec3 from, to;
    uint32_t part;
    Role role;
};

/// Calls `visit` on each edge of that layer that is a line in this view, seen or not.
void forEachEdgeInView(const PlacedModel& placed, Layer layer, const Eye& eye,
                       const std::function<void(const EdgeInView&, float done)>& visit);

}  // namespace shadelab
