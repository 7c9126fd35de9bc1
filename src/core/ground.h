#pragma once

#include "core/parts/extent.h"

namespace shadelab {

/// The piece of unseen floor on which the ground shadow lies, in the world.
struct Ground {
    explicit Ground(const Bounds& shown)
        : center(shown.center().x, shown.low.y, shown.center().z),
          halfSize(shown.size().x / 2, shown.size().z / 2),
          margin(0.06f * shown.diagonal() + 0.2f * shown.size().y) {}

    vec3 center;
    vec2 halfSize;  ///< Of the rectangle under what is shown, in x and z.
    float margin;   ///< Past that rectangle the shadow fades out over this distance.

    /// Adds the border of the shadow, if it is seen from above.
    void addTo(Extent& extent, const View& view) const {
        const vec3 viewCenter = view.viewFromWorld * vec4(center, 1);
        if (glm::dot(vec3(view.viewFromWorld[1]), view.toViewer(viewCenter)) <= 0) return;
        for (int step = 0; step < 16; ++step) {
            const vec3 outward = directionFromDegrees(22.5 * step + 11.25, 0);
            const vec3 corner = glm::sign(outward) * vec3(halfSize.x, 0, halfSize.y) + margin * outward;
            extent.add(view.project(view.viewFromWorld * vec4(center + corner, 1)));
        }
    }
};

}  // namespace shadelab
