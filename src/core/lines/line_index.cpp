#include "core/lines/line_index.h"

namespace shadelab {

float measureSize(std::span<const vec2> points) {
    DepthBox box{points[0], points[0]};
    for (const vec2 point : points) box = {glm::min(box.low, point), glm::max(box.high, point)};
    return glm::distance(box.low, box.high);
}

bool LineIndex::isTouched(const Strokes::Stroke& stroke, vec2 point, float reach, float leastSize) const {
    const DepthBox around = DepthBox::around(point, point, -leastSize).grown(reach);
    return !tree_.search([&](const DepthBox& box) { return around.covers(box); },
                         [&](const BoxTree::Item& item) {
                             const auto [owner, ends] = pieces_[item.index];
                             return owner == &stroke || (isHidden(owner->pen) && !isHidden(stroke.pen)) ||
                                    measureToLine(point, ends[0], ends[1]) > reach;
                         });
}

std::vector<BoxTree::Item> LineIndex::listBoxes(const Strokes& strokes) {
    std::vector<BoxTree::Item> items;
    for (const auto& stroke : strokes.all()) {
        const auto points = strokes.pointsOf(stroke);
        // A stroke's size serves as its nearness, so that a search skips all that are too small.
        const float size = measureSize(points);
        for (size_t i = 1; i < points.size(); ++i) {
            items.push_back({DepthBox::around(points[i - 1], points[i], -size), uint32_t(pieces_.size())});
            pieces_.push_back({&stroke, &points[i - 1]});
        }
    }
    return items;
}

}  // namespace shadelab
