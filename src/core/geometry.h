#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/glm.hpp>

namespace shadelab {

using glm::dmat4;
using glm::dvec2;
using glm::dvec3;
using glm::ivec2;
using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;
using std::size_t;
using std::uint16_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

using Rgba8 = glm::vec<4, uint8_t>;

/// Whole pixels from `low` up to, but not including, `high`. As in GL, y runs upward.
struct Rect {
    ivec2 low{0};
    ivec2 high{0};

    ivec2 size() const { return high - low; }
    bool isEmpty() const { return high.x <= low.x || high.y <= low.y; }
    Rect grown(int margin) const { return {low - margin, high + margin}; }
    Rect moved(ivec2 offset) const { return {low + offset, high + offset}; }
    Rect within(const Rect& other) const {
        const ivec2 start = glm::max(low, other.low);
        return {start, glm::max(start, glm::min(high, other.high))};
    }
    /// The least rectangle that holds both.
    Rect joined(const Rect& other) const {
        if (isEmpty() || other.isEmpty()) return isEmpty() ? other : *this;
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }
    bool operator==(const Rect&) const = default;
};

}  // namespace shadelab
