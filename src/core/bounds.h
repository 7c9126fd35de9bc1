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
    /// Adds `positionOf(i)` for each `i` below `count`. In SIMD, which unlike `min` on a float needs no
    /// branch.
    void addEach(uint32_t count, const auto& positionOf) {
        using Lanes = float __attribute__((vector_size(16)));
        Lanes least{low.x, low.y, low.z}, most{high.x, high.y, high.z};
        for (uint32_t i = 0; i < count; ++i) {
            const vec3 position = positionOf(i);
            const Lanes lanes{position.x, position.y, position.z};
            least = lanes < least ? lanes : least;
            most = most < lanes ? lanes : most;
        }
        low = {least[0], least[1], least[2]};
        high = {most[0], most[1], most[2]};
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
