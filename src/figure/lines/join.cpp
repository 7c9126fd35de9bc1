#include "figure/lines/sort_key.h"
#include "figure/lines/tidy.h"

namespace shadelab {
namespace {

// The ends of stroke s are numbered 2s (its start) and 2s + 1.
constexpr uint32_t loose = 0xffffffff;

struct End {
    vec2 position;
    vec2 heading;  ///< Out of the stroke.
};

End findEnd(const Strokes& strokes, uint32_t end) {
    const auto points = strokes.pointsOf(strokes.all()[end / 2]);
    const size_t tip = end % 2 == 0 ? 0 : points.size() - 1, inner = end % 2 == 0 ? 1 : tip - 1;
    return {points[tip], points[tip] - points[inner]};
}

/// For each end, the end that it continues into.
std::vector<uint32_t> pairEnds(const Strokes& strokes, Tolerance reach) {
    // Ends are swept along a direction that no drawing favours, so only near ones are compared.
    const vec2 sweep(0.8253f, 0.5646f);
    constexpr uint32_t mostCompared = 64;
    constexpr float bendCost = 0.2f;  // Pixels of gap that are as bad as a right angle.

    const auto endCount = uint32_t(2 * strokes.all().size());
    std::vector<float> places(endCount);
    for (uint32_t end = 0; end < endCount; ++end)
        places[end] = glm::dot(findEnd(strokes, end).position, sweep);
    const float firstPlace = places.empty() ? 0 : std::ranges::min(places);
    std::vector<uint64_t> order(endCount);
    for (uint32_t end = 0; end < endCount; ++end) order[end] = makeSortKey(places[end] -= firstPlace, end);
    std::ranges::sort(order);

    float widestReach = 0;
    for (const auto& stroke : strokes.all()) widestReach = std::max(widestReach, reach.of(stroke));
    std::vector<std::pair<uint32_t, uint32_t>> pairs;
    std::vector<uint64_t> costs;
    for (uint32_t i = 0; i < endCount; ++i) {
        const auto a = uint32_t(order[i]);
        const auto& strokeA = strokes.all()[a / 2];
        for (uint32_t j = i + 1; j < std::min(endCount, i + mostCompared); ++j) {
            const auto b = uint32_t(order[j]);
            if (places[b] - places[a] > widestReach) break;
            const auto& strokeB = strokes.all()[b / 2];
            if (strokeA.pen != strokeB.pen ||
                (widestReach == 0 && (strokeA.grain > 0) != (strokeB.grain > 0)))
                continue;
            const End endA = findEnd(strokes, a), endB = findEnd(strokes, b);
            const float gap = glm::distance(endA.position, endB.position);
            if (gap > std::max(reach.of(strokeA), reach.of(strokeB))) continue;
            // A scrap's own ends are near each other without its being a loop.
            if (a / 2 == b / 2 && strokes.lengthOf(strokeA) < 4 * gap) continue;
            const float bend = 1 + glm::dot(glm::normalize(endA.heading), glm::normalize(endB.heading));
            costs.push_back(makeSortKey(std::abs(gap + bendCost * bend), uint32_t(pairs.size())));
            pairs.emplace_back(a, b);
        }
    }
    std::ranges::sort(costs);

    std::vector<uint32_t> partners(endCount, loose);
    for (const uint64_t cost : costs) {
        const auto [a, b] = pairs[uint32_t(cost)];
        if (partners[a] != loose || partners[b] != loose) continue;
        partners[a] = b;
        partners[b] = a;
    }
    return partners;
}

}  // namespace

Strokes joinStrokes(const Strokes& strokes, Tolerance reach) {
    const std::vector<uint32_t> partners = pairEnds(strokes, reach);
    std::vector<uint8_t> isUsed(strokes.all().size());
    Strokes joined;
    const auto follow = [&](uint32_t start) {
        float grainSum = 0, length = 0;
        bool hasEdge = false;
        uint32_t end = start;
        for (; end != loose && !isUsed[end / 2]; end = partners[end ^ 1]) {
            const auto& stroke = strokes.all()[end / 2];
            const auto points = strokes.pointsOf(stroke);
            for (size_t i = 0; i < points.size(); ++i)
                joined.extend(points[end % 2 == 0 ? i : points.size() - 1 - i]);
            const float added = strokes.lengthOf(stroke);
            grainSum += stroke.grain * added;
            length += added;
            hasEdge = hasEdge || stroke.grain == 0;
            isUsed[end / 2] = 1;
        }
        if (end == start) joined.extend(findEnd(strokes, start).position);
        const Strokes::Stroke& first = strokes.all()[start / 2];
        joined.finish({.pen = first.pen, .grain = hasEdge ? 0 : grainSum / length, .part = first.part});
    };
    for (uint32_t end = 0; end < partners.size(); ++end)
        if (partners[end] == loose && !isUsed[end / 2]) follow(end);
    // Only loops are left.
    for (uint32_t end = 0; end < partners.size(); end += 2)
        if (!isUsed[end / 2]) follow(end);
    return joined;
}

}  // namespace shadelab
