#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// A rectangle of the picture, with a depth that grows toward the viewer.
struct DepthBox {
    vec2 low{0};
    vec2 high{0};
    float depth = 0;

    static DepthBox around(vec2 a, vec2 b, float depth = 0) {
        return {glm::min(a, b), glm::max(a, b), depth};
    }
    DepthBox grown(float margin) const { return {low - margin, high + margin, depth}; }

    /// Whether this overlaps `other` and isn't behind it.
    bool covers(const DepthBox& other) const {
        // One hard-to-predict branch in place of five.
        return bool(int(low.x <= other.high.x) & int(other.low.x <= high.x) & int(low.y <= other.high.y) &
                    int(other.low.y <= high.y) & int(other.depth <= depth));
    }
};

/// A bounding volume hierarchy in the picture's plane. A node has the depth of its farthest box.
class BoxTree {
public:
    struct Item {
        DepthBox box;
        uint32_t index = 0;
    };

    explicit BoxTree(std::vector<Item> items);

    /// Calls `visit` with each item whose box passes `reaches`, until `visit` returns false. A box must pass
    /// if one inside it does. Returns whether the search ran to its end.
    bool search(auto&& reaches, auto&& visit) const {
        for (uint32_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!reaches(node.box)) {
                at = node.next;
                continue;
            }
            for (uint32_t i = node.firstItem; i < node.firstItem + node.itemCount; ++i)
                if (reaches(items_[i].box) && !visit(items_[i])) return false;
            ++at;
        }
        return true;
    }

private:
    /// In depth-first order. Only leaves have items.
    struct Node {
        DepthBox box;
        uint32_t next = 0;  ///< The first node that isn't below this one.
        uint32_t firstItem = 0;
        uint32_t itemCount = 0;
    };

    void build(uint32_t first, uint32_t end);

    std::vector<Item> items_;
    std::vector<Node> nodes_;
};

}  // namespace shadelab
