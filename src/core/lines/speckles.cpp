#include <cmath>

#include "core/lines/line_index.h"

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

/// Whether `test` passes at places no more than `step` apart along the polyline.
bool holdsAllAlong(std::span<const vec2> points, float step, auto&& test) {
    for (size_t i = 1; i < points.size(); ++i) {
        const int count = int(glm::distance(points[i - 1], points[i]) / step) + 1;
        for (int k = 0; k < count; ++k)
            if (!test(glm::mix(points[i - 1], points[i], float(k) / float(count)))) return false;
    }
    return test(points.back());
}

bool isSpeckle(const Strokes& strokes, const Strokes::Stroke& stroke, float grain, const LineIndex& index) {
    const auto points = strokes.pointsOf(stroke);
    const float size = measureSize(points), grains = size / grain;
    if (grains >= largestHair) return false;

    // A hair clings to a longer line all the way, and would only make it lumpy.
    const auto clings = [&](vec2 point) { return index.isTouched(stroke, point, 2.5f * grain, 2 * size); };
    if (holdsAllAlong(points, grain, clings)) return true;

    if (grains >= largestSpeckle) return false;
    const bool isLoop = points.front() == points.back();
    if ((isLoop || grains > largestSpeckle / 2) && isRound(points, strokes.lengthOf(stroke))) return false;
    // One that joins two others is part of a longer line, seen through a gap.
    std::vector<vec2> touched;
    for (const vec2 point : points)
        if (index.isTouched(stroke, point, 2 * grain, size)) touched.push_back(point);
    return grains < largestCrumb || touched.empty() || measureSize(touched) < 0.7f * size;
}

/// Edges are exact, so a short one goes only if it meets nothing: a crack, or a glimpse through one.
bool isStrayEdge(const Strokes& strokes, const Strokes::Stroke& stroke, float grain, const LineIndex& index) {
    const auto points = strokes.pointsOf(stroke);
    const auto isTouched = [&](vec2 end) { return index.isTouched(stroke, end, grain / 2); };
    return points.front() != points.back() && measureSize(points) < largestSpeckle / 2 * grain &&
           !isTouched(points.front()) && !isTouched(points.back());
}

}  // namespace

Strokes removeSpeckles(const Strokes& strokes, float edgeGrain, bool trustsEdges) {
    const LineIndex index(strokes);
    Strokes kept;
    for (const auto& stroke : strokes.all()) {
        const bool isDropped = stroke.grain > 0 ? isSpeckle(strokes, stroke, stroke.grain, index)
                               : trustsEdges    ? isStrayEdge(strokes, stroke, edgeGrain, index)
                                                : isSpeckle(strokes, stroke, edgeGrain, index);
        if (!isDropped) kept.addParts(strokes.pointsOf(stroke), {{0.0f}}, stroke);
    }
    return kept;
}

}  // namespace shadelab
