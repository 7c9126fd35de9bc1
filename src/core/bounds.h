#pragma once

#include <limits>

#include "core/geometry.h"

namespace shadelab {

/// An axis-aligned bounding box in space, at first of nothing.
struct Bounds {
    vec3 low{std::numeric_limits<float>::max()};
    vec3 high{std::numeric_limits<float>::lowest()};

    void add(vec3 position) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    void add(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool isEmpty() const { return low.x > high.x; }
    vec3 center() const { return (low + high) * 0.5f; }
    vec3 size() const { return high - low; }
    float diagonal() const { return glm::distance(low, high); }
    bool holds(const Bounds& other) const {
        return glm::min(low, other.low) == low && glm::max(high, other.high) == high;
    }
    /// The bits of `index`, 0 to 7, choose the high side in x, y and z.
    vec3 corner(int index) const {
        return {index & 1 ? high.x : low.x, index & 2 ? high.y : low.y, index & 4 ? high.z : low.z};
    }
};

}  // namespace shadelab
