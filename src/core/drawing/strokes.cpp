#include "core/drawing/strokes.h"

#include <optional>

namespace shadelab {
namespace {

/// The index of the point between `first` and `last` that is farthest from their chord, if any is too far.
std::optional<uint32_t> findFarthest(std::span<const vec2> points, uint32_t first, uint32_t last,
                                     float tolerance) {
    std::optional<uint32_t> farthest;
    for (uint32_t i = first + 1; i < last; ++i) {
        if (const float distance = measureToLine(points[i], points[first], points[last]);
            distance > tolerance) {
            tolerance = distance;
            farthest = i;
        }
    }
    return farthest;
}

/// The fractions of the way from `a` to `b` between which the line is between `low` and `high`.
dvec2 clipLine(dvec2 a, dvec2 b, vec2 low, vec2 high) {
    dvec2 inside(0, 1);
    for (int axis = 0; axis < 2; ++axis) {
        const double step = b[axis] - a[axis];
        const double toLow = low[axis] - a[axis], toHigh = high[axis] - a[axis];
        if (step != 0)
            inside = {std::max(inside.x, (step > 0 ? toLow : toHigh) / step),
                      std::min(inside.y, (step > 0 ? toHigh : toLow) / step)};
        else if (toLow > 0 || toHigh < 0)
            return {1, 0};
    }
    return inside;
}

}  // namespace

float Strokes::lengthOf(const Stroke& stroke) const {
    const auto points = pointsOf(stroke);
    float length = 0;
    for (size_t i = 1; i < points.size(); ++i) length += glm::distance(points[i - 1], points[i]);
    return length;
}

void Strokes::finish(const Stroke& like) {
    const uint32_t count = uint32_t(points_.size()) - finished_;
    if (count < 2) {
        points_.resize(finished_);
        return;
    }
    strokes_.push_back(like);
    strokes_.back().first = finished_;
    strokes_.back().count = count;
    finished_ += count;
}

void Strokes::addParts(std::span<const vec2> points, std::span<const float> cuts, const Stroke& like) {
    size_t cut = 0;  // Odd inside a part.
    float start = 0;
    for (size_t i = 1; i < points.size(); ++i) {
        const float length = glm::distance(points[i - 1], points[i]);
        for (; cut < cuts.size() && cuts[cut] < start + length; ++cut) {
            extend(points[i - 1] + (points[i] - points[i - 1]) * ((cuts[cut] - start) / length));
            if (cut % 2 == 1) finish(like);
        }
        if (cut % 2 == 1) extend(points[i]);
        start += length;
    }
    finish(like);
}

Strokes simplifyStrokes(const Strokes& strokes, float tolerance) {
    // The method is quadratic on a spiral or a long zigzag, so longer spans are first halved.
    constexpr uint32_t longestSpan = 4096;
    Strokes simple;
    std::vector<uint32_t> goals;
    for (const auto& stroke : strokes.all()) {
        const auto points = strokes.pointsOf(stroke);
        simple.extend(points[0]);
        goals = {stroke.count - 1};
        for (uint32_t at = 0; !goals.empty();) {
            if (const auto farthest = findFarthest(points, at, goals.back(), tolerance)) {
                goals.push_back(goals.back() - at > longestSpan ? (at + goals.back()) / 2 : *farthest);
                continue;
            }
            at = goals.back();
            goals.pop_back();
            simple.extend(points[at]);
        }
        simple.finish(stroke);
    }
    return simple;
}

Strokes clipStrokes(const Strokes& strokes, const Rect& window, float margin) {
    Strokes clipped;
    for (const auto& stroke : strokes.all()) {
        const float grown = isHidden(stroke.pen) ? 0 : margin;
        const vec2 low = vec2(window.low) - grown, high = vec2(window.high) + grown;
        const auto points = strokes.pointsOf(stroke);
        for (size_t i = 1; i < points.size(); ++i) {
            const dvec2 a(points[i - 1]), b(points[i]), inside = clipLine(a, b, low, high);
            if (inside.x < inside.y)
                for (const double t : {inside.x, inside.y})
                    clipped.extend(glm::clamp(vec2(glm::mix(a, b, t)), low, high));
            if (inside.x >= inside.y || inside.y < 1) clipped.finish(stroke);
        }
        clipped.finish(stroke);
    }
    return clipped;
}

Strokes dashStrokes(const Strokes& strokes, const LineStyle& style) {
    Strokes dashed;
    std::vector<float> cuts;
    for (const auto& stroke : strokes.all()) {
        cuts = {0};
        const float dash = style[stroke.pen].dash, gap = style[stroke.pen].gap;
        const int count = dash > 0 ? int(strokes.lengthOf(stroke) / (dash + gap)) + 1 : 0;
        for (int i = 0; i < count; ++i) {
            cuts.push_back(float(i) * (dash + gap) + dash);
            cuts.push_back(float(i + 1) * (dash + gap));
        }
        dashed.addParts(strokes.pointsOf(stroke), cuts, stroke);
    }
    return dashed;
}

}  // namespace shadelab
