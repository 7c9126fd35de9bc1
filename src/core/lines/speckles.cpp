#include <cmath>

#include "core/lines/strokes.h"

namespace shadelab {
namespace {

/// Whether the points go round something, such as a small ball or a rivet's head.
bool isRound(std::span<const vec2> points, float length) {
    constexpr float leastRoundness = 0.1f;  // A circle has 0.16, a half circle 0.12.
    float twiceArea = 0;
    for (size_t i = 2; i < points.size(); ++i) {
        const vec2 a = points[i - 1] - points[0], b = points[i] - points[0];
        twiceArea += a.x * b.y - a.y * b.x;
    }
    const float chord = glm::distance(points.front(), points.back());
    return std::abs(twiceArea) > leastRoundness * (length + chord) * (length + chord);
}

/// The diagonal of the points' bounding box. Unlike their length, it doesn't count a scribble twice.
float measureSize(std::span<const vec2> points) {
    Box box{points[0], points[0]};
    for (const vec2 point : points) box = {glm::min(box.low, point), glm::max(box.high, point)};
    return glm::distance(box.low, box.high);
}

/// The straight pieces of all strokes, to be searched by place.
class LineIndex {
public:
    explicit LineIndex(const Strokes& strokes) : tree_(listBoxes(strokes)) {}

    /// Whether another stroke, of `leastSize` or more and no less visible, passes within `reach` of `point`.
    bool isTouched(const Strokes::Stroke& stroke, vec2 point, float reach, float leastSize = 0) const {
        const Box around = Box::around(point, point, -leastSize).grown(reach);
        return !tree_.search([&](const Box& box) { return around.covers(box); },
                             [&](const BoxTree::Item& item) {
                                 const auto [owner, start] = lines_[item.index];
                                 return owner == &stroke || (isHidden(owner->pen) && !isHidden(stroke.pen)) ||
                                        measureToLine(point, start[0], start[1]) > reach;
                             });
    }

private:
    std::vector<BoxTree::Item> listBoxes(const Strokes& strokes) {
        std::vector<BoxTree::Item> items;
        for (const auto& stroke : strokes.all()) {
            const auto points = strokes.pointsOf(stroke);
            const float size = measureSize(points);
            for (size_t i = 1; i < points.size(); ++i) {
                items.push_back({Box::around(points[i - 1], points[i], -size), uint32_t(lines_.size())});
                lines_.emplace_back(&stroke, &points[i - 1]);
            }
        }
        return items;
    }

    std::vector<std::pair<const Strokes::Stroke*, const vec2*>> lines_;
    BoxTree tree_;
};

bool isSpeckle(const Strokes& strokes, const Strokes::Stroke& stroke, const LineIndex& index) {
    const auto points = strokes.pointsOf(stroke);
    const float size = measureSize(points), grains = size / stroke.grain;
    if (grains >= largestHair) return false;

    // A hair clings to a longer line all the way, and would only make it lumpy.
    const auto clings = [&](vec2 point) {
        return index.isTouched(stroke, point, 2.5f * stroke.grain, 2 * size);
    };
    const vec2 middle = (points.front() + points.back()) / 2.0f;
    if (clings(middle) && std::ranges::all_of(points, clings)) return true;

    constexpr float largestSpeckle = 14, largestCrumb = 3;
    if (grains >= largestSpeckle) return false;
    const bool isLoop = points.front() == points.back();
    if ((isLoop || grains > largestSpeckle / 2) && isRound(points, strokes.lengthOf(stroke))) return false;
    // One that joins two others is part of a longer line, seen through a gap.
    const auto isTouched = [&](vec2 end) { return index.isTouched(stroke, end, 2 * stroke.grain); };
    return grains < largestCrumb || !isTouched(points.front()) || !isTouched(points.back());
}

}  // namespace

Strokes removeSpeckles(const Strokes& strokes) {
    const LineIndex index(strokes);
    Strokes kept;
    for (const auto& stroke : strokes.all())
        if (stroke.grain == 0 || !isSpeckle(strokes, stroke, index))
            kept.addParts(strokes.pointsOf(stroke), {{0.0f}}, stroke);
    return kept;
}

}  // namespace shadelab
