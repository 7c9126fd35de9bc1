#include "figure/scene/seams.h"

#include <optional>

#include "figure/bvh.h"
#include "figure/tolerances.h"

namespace shadelab {
namespace {

/// Another edge, and the distances along this one between which they run together.
struct Mate {
    uint32_t edge;
    float from, to;
};

std::optional<vec2> findOverlap(const LooseEdge& edge, float length, const LooseEdge& other, float crack) {
    const vec3 along = (edge.to - edge.from) / length;
    const float start = glm::dot(other.from - edge.from, along), end = glm::dot(other.to - edge.from, along);
    const vec2 shared(std::max(std::min(start, end), 0.0f), std::min(std::max(start, end), length));
    // Edges that only meet at a corner are near each other for about a crack's width.
    if (shared.y - shared.x <= std::min(2 * crack, length / 2) ||
        std::abs(end - start) < 0.95f * glm::distance(other.from, other.to))
        return {};
    for (const float at : {shared.x, shared.y})
        if (glm::distance(glm::mix(other.from, other.to, (at - start) / (end - start)),
                          edge.from + at * along) > crack)
            return {};
    return shared;
}

}  // namespace

void sewSeams(std::span<const LooseEdge> edges, float crack, const std::function<void(const Seam&)>& visit) {
    constexpr size_t mostWings = 8;
    std::vector<Bvh::Item> items;
    items.reserve(edges.size());
    for (const LooseEdge& edge : edges)
        items.push_back({boundLine(edge.from, edge.to), uint32_t(items.size())});
    const Bvh tree(std::move(items));

    std::vector<Mate> mates;
    std::vector<float> breaks;
    std::vector<vec3> wings;
    std::vector<uint32_t> triangles;
    for (uint32_t index = 0; index < edges.size(); ++index) {
        const LooseEdge& edge = edges[index];
        const float length = glm::distance(edge.from, edge.to), slack = std::min(2 * crack, length / 4);
        const vec3 center = (edge.from + edge.to) / 2.0f, half = glm::abs(edge.to - edge.from) / 2.0f + crack;
        mates.clear();
        breaks = {0, length};
        // Of the edges along a stretch, the first speaks for all.
        bool isSpokenFor = false;
        tree.search([&](const Bvh::Node& node) { return node.overlaps(center, half); },
                    [&](uint32_t other) {
                        const auto shared =
                            other == index ? std::nullopt : findOverlap(edge, length, edges[other], crack);
                        if (!shared) return true;
                        mates.push_back({other, shared->x, shared->y});
                        for (const float at : {shared->x, shared->y})
                            if (at > slack && at < length - slack) breaks.push_back(at);
                        isSpokenFor = other < index && shared->y - shared->x > length - slack;
                        return !isSpokenFor;
                    });
        if (isSpokenFor) continue;
        std::ranges::sort(breaks);
        breaks.erase(std::ranges::unique(breaks, [&](float a, float b) { return b - a < slack; }).begin(),
                     breaks.end());

        for (size_t i = 1; i < breaks.size(); ++i) {
            const float middle = (breaks[i - 1] + breaks[i]) / 2;
            wings = {edge.wing};
            triangles = {edge.triangle};
            bool isFirst = true;
            for (const Mate& mate : mates) {
                if (middle < mate.from || middle > mate.to) continue;
                const LooseEdge& other = edges[mate.edge];
                isFirst &= mate.edge > index;
                triangles.push_back(other.triangle);
                const auto isSame = [&](vec3 wing) { return glm::dot(wing, other.wing) > flatCosine; };
                if (wings.size() < mostWings && std::ranges::none_of(wings, isSame))
                    wings.push_back(other.wing);
            }
            if (isFirst)
                visit({glm::mix(edge.from, edge.to, breaks[i - 1] / length),
                       glm::mix(edge.from, edge.to, breaks[i] / length), wings, triangles});
        }
    }
}

}  // namespace shadelab
