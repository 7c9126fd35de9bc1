#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/bounds.h"

namespace shadelab {

/// A bounding volume hierarchy, split by the surface area heuristic (Wald 2007, "On fast Construction of
/// SAH-based Bounding Volume Hierarchies"). Things in a picture go in with z = 0.
class Bvh {
public:
    struct Item {
        Bounds bounds;
        uint32_t index = 0;
    };

    struct Node {
        vec3 center{0};
        uint32_t first = 0;  ///< Of its items in a leaf, or else of its two children.
        vec3 half{0};
        uint32_t count = 0;  ///< 0 unless it is a leaf.

        bool overlaps(vec3 otherCenter, vec3 otherHalf) const {
            const vec3 gap = glm::abs(center - otherCenter) - half - otherHalf;
            return std::max(gap.x, std::max(gap.y, gap.z)) <= 0;
        }
    };

    Bvh() = default;
    explicit Bvh(std::vector<Item> items);

    /// The root comes first, and children after their parent.
    std::span<const Node> nodes() const { return nodes_; }
    std::span<const uint32_t> itemsOf(const Node& leaf) const {
        return std::span(indices_).subspan(leaf.first, leaf.count);
    }

    /// Calls `visit` with the items of each leaf that passes `reaches`, until it returns false. A node must
    /// pass if one inside it does. Those that lie farther along `toward` tend to come first.
    void search(const auto& reaches, const auto& visit, vec3 toward = vec3(0)) const {
        if (nodes_.empty()) return;
        std::array<uint32_t, deepest + 2> waiting;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        size_t count = 0;
        for (waiting[count++] = 0; count > 0;) {
            const Node& node = nodes_[waiting[--count]];
            if (!reaches(node)) continue;
            for (const uint32_t index :
                 itemsOf({.first = node.count > 0 ? node.first : 0, .count = node.count}))
                if (!visit(index)) return;
            if (node.count > 0) continue;
            const bool isSecondAhead =
                glm::dot(nodes_[node.first + 1].center - nodes_[node.first].center, toward) > 0;
            waiting[count++] = node.first + uint32_t(!isSecondAhead);
            waiting[count++] = node.first + uint32_t(isSecondAhead);
        }
    }

    /// The same for leaves that come within `reach` of the line from `from` to `to`, in x and y.
    void searchAlong(vec2 from, vec2 to, float reach, const auto& visit) const {
        const vec2 middle = (from + to) / 2.0f, half = glm::abs(to - from) / 2.0f + reach;
        const vec2 across(from.y - to.y, to.x - from.x), size = glm::abs(across);
        search(
            [&](const Node& node) {
                const vec2 offset = vec2(node.center) - middle,
                           gap = glm::abs(offset) - vec2(node.half) - half;
                return std::max(gap.x, gap.y) <= 0 &&
                       std::abs(glm::dot(offset, across)) <= glm::dot(vec2(node.half) + reach, size);
            },
            visit);
    }

private:
    static constexpr size_t deepest = 80;

    /// Fills in `node` and all below it, and returns their bounds.
    Bounds build(uint32_t node, std::span<Item> items, uint32_t depth);

    std::vector<Node> nodes_;
    std::vector<uint32_t> indices_;
};

inline Bounds boundLine(vec3 from, vec3 to) {
    return {glm::min(from, to), glm::max(from, to)};
}

}  // namespace shadelab
