#include <cmath>
#include <optional>

#include "figure/bvh.h"
#include "figure/lines/tidy.h"

namespace shadelab {
namespace {

struct Line {
    vec2 from;
    vec2 to;
    bool isRemoved = false;
};

/// Distances along a line or a stroke.
struct Stretch {
    float from;
    float to;
};

/// The stretch of `line` beside which `other` runs, if it stays within `tolerance` all the way.
std::optional<Stretch> findOverlap(const Line& line, const Line& other, float tolerance) {
    constexpr float steepestSlope = 0.7f;
    const float length = glm::distance(line.from, line.to);
    const vec2 along = (line.to - line.from) / length;
    const auto measure = [&](vec2 point) {
        const vec2 offset = point - line.from;
        return vec2(glm::dot(offset, along), along.x * offset.y - along.y * offset.x);
    };
    const vec2 a = measure(other.from), b = measure(other.to);
    const Stretch stretch{std::max(std::min(a.x, b.x), 0.0f), std::min(std::max(a.x, b.x), length)};
    if (stretch.from >= stretch.to) return {};
    const float slope = (b.y - a.y) / (b.x - a.x);
    const auto isNearAt = [&](float x) { return std::abs(a.y + slope * (x - a.x)) <= tolerance; };
    if (std::abs(slope) > steepestSlope || !isNearAt(stretch.from) || !isNearAt(stretch.to)) return {};
    return stretch;
}

/// Merges the covered stretches of a stroke, and returns the cuts that keep the rest (see addParts).
std::vector<float> planCuts(std::vector<Stretch>& covered, float length, float tolerance) {
    // Lines that merely meet or cross are covered only briefly, and stay whole.
    const float shortestKept = 2 * tolerance, shortestRemoved = std::min(8 * tolerance, length / 2);
    std::ranges::sort(covered, {}, &Stretch::from);
    std::vector<float> cuts{0};
    for (size_t i = 0; i < covered.size();) {
        Stretch run = covered[i++];
        for (; i < covered.size() && covered[i].from < run.to + shortestKept; ++i)
            run.to = std::max(run.to, covered[i].to);
        if (run.to - run.from < shortestRemoved) continue;
        cuts.push_back(run.from < shortestKept ? 0 : run.from);
        if (run.to > length - shortestKept) break;
        cuts.push_back(run.to);
    }
    return cuts;
}

}  // namespace

Strokes removeOverlaps(const Strokes& strokes, const Strokes& above, Tolerance tolerance) {
    if (strokes.all().empty()) return {};
    struct Ranked {
        Strokes::Stroke stroke;
        float length;
    };
    std::vector<Ranked> ranking;
    for (const auto& stroke : strokes.all()) ranking.push_back({stroke, strokes.lengthOf(stroke)});
    std::ranges::sort(ranking, {}, [](const Ranked& r) { return std::pair(r.stroke.pen, -r.length); });

    std::vector<Line> lines;
    std::vector<Bvh::Item> items;
    const auto addLines = [&](std::span<const vec2> points) {
        for (size_t i = 1; i < points.size(); ++i) {
            items.push_back({boundLine(vec3(points[i - 1], 0), vec3(points[i], 0)), uint32_t(lines.size())});
            lines.push_back({points[i - 1], points[i]});
        }
    };
    for (const auto& stroke : above.all()) addLines(above.pointsOf(stroke));
    size_t first = lines.size();
    for (const auto& [stroke, length] : ranking) addLines(strokes.pointsOf(stroke));
    const Bvh tree(std::move(items));

    Strokes kept;
    std::vector<Stretch> covered;
    std::vector<float> starts;
    for (const auto& [stroke, length] : ranking) {
        const auto findCuts = [&](float near) {
            covered.clear();
            starts = {0};
            for (size_t i = first; i < first + stroke.count - 1; ++i) {
                const Line& line = lines[i];
                const float start = starts.back(), lineLength = glm::distance(line.from, line.to);
                tree.searchAlong(line.from, line.to, near, [&](uint32_t index) {
                    const auto part = index >= i || lines[index].isRemoved
                                          ? std::nullopt
                                          : findOverlap(line, lines[index], near);
                    if (part) covered.push_back({start + part->from, start + part->to});
                    return !part || part->to - part->from < lineLength;
                });
                starts.push_back(start + lineLength);
            }
            return planCuts(covered, length, near);
        };
        std::vector<float> cuts = findCuts(tolerance.of(stroke));
        // A contour that is free but for its ends is no double of another, and runs into it at a tangent.
        const float free = cuts.size() == 3 ? length - cuts[2] : cuts.size() == 4 ? cuts[3] - cuts[2] : 0;
        if (stroke.grain > 0 && cuts.size() > 2 && cuts[1] == 0 && free > length / 2)
            cuts = findCuts(tolerance.pixels);
        kept.addParts(strokes.pointsOf(stroke), cuts, stroke);

        // What is gone can't stand in for another line.
        for (size_t i = 0, cut = 0; i + 1 < stroke.count; ++i) {
            while (cut < cuts.size() && cuts[cut] <= starts[i]) ++cut;
            lines[first + i].isRemoved = cut % 2 == 0 && (cut == cuts.size() || cuts[cut] >= starts[i + 1]);
        }
        first += stroke.count - 1;
    }
    return kept;
}

}  // namespace shadelab
