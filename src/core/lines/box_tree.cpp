#include "core/lines/box_tree.h"

namespace shadelab {

BoxTree::BoxTree(std::vector<Item> items) : items_(std::move(items)) {
    if (!items_.empty()) build(0, uint32_t(items_.size()));
}

void BoxTree::build(uint32_t first, uint32_t end) {
    constexpr uint32_t leafSize = 8;
    DepthBox box = items_[first].box;
    vec2 lowSum = box.low + box.high, highSum = lowSum;  // Of the boxes' centres, doubled.
    for (uint32_t i = first + 1; i < end; ++i) {
        const DepthBox& other = items_[i].box;
        box = {glm::min(box.low, other.low), glm::max(box.high, other.high),
               std::min(box.depth, other.depth)};
        lowSum = glm::min(lowSum, other.low + other.high);
        highSum = glm::max(highSum, other.low + other.high);
    }

    const size_t at = nodes_.size();
    nodes_.push_back({.box = box, .firstItem = first, .itemCount = end - first});
    if (end - first > leafSize) {
        nodes_[at].itemCount = 0;
        const int axis = highSum.x - lowSum.x > highSum.y - lowSum.y ? 0 : 1;
        const uint32_t middle = (first + end) / 2;
        std::ranges::nth_element(
            items_.begin() + first, items_.begin() + middle, items_.begin() + end, {},
            [axis](const Item& item) { return item.box.low[axis] + item.box.high[axis]; });
        build(first, middle);
        build(middle, end);
    }
    nodes_[at].next = uint32_t(nodes_.size());
}

}  // namespace shadelab
