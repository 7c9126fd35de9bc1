#pragma once

#include <limits>

#include "core/geometry.h"

namespace shadelab::meshing {

/// An axis-aligned bounding box, at first of nothing.
struct Box {
    vec3 low{std::numeric_limits<float>::max()};
    vec3 high{std::numeric_limits<float>::lowest()};

    void add(vec3 position) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    vec3 center() const { return (low + high) * 0.5f; }
    float diagonal() const { return glm::distance(low, high); }
};

}  // namespace shadelab::meshing
