#include "figure/lines/tidy.h"
#include "figure/lines/view_graph.h"

namespace shadelab {
namespace {

constexpr uint32_t loose = 0xffffffff;

/// For each half, the other half at its node that the pen carries on along: the straightest first.
std::vector<uint32_t> pairHalves(const ViewGraph& graph) {
    constexpr size_t mostCompared = 16;
    std::vector<uint32_t> partners(2 * graph.edges.size(), loose);
    std::vector<std::tuple<float, uint32_t, uint32_t>> pairs;
    // An outline against the background goes on as one, round any corner.
    const auto isBorder = [&](uint32_t a, uint32_t b) {
        return graph.edges[a / 2].beside[a % 2] == noTriangle &&
               graph.edges[b / 2].beside[1 - b % 2] == noTriangle;
    };
    for (uint32_t node = 0; node < graph.points.size(); ++node) {
        const auto halves = graph.halvesAt(node);
        pairs.clear();
        for (size_t i = 0; i < halves.size(); ++i) {
            for (size_t k = i + 1; k < std::min(halves.size(), i + mostCompared); ++k) {
                const uint32_t a = halves[i], b = halves[k];
                if (!graph.edges[a / 2].pen || graph.edges[a / 2].pen != graph.edges[b / 2].pen) continue;
                const float bend = glm::dot(glm::normalize(graph.stepOf(a)), glm::normalize(graph.stepOf(b)));
                pairs.emplace_back(bend - (isBorder(a, b) || isBorder(b, a) ? 2.0f : 0.0f), a, b);
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [bend, a, b] : pairs)
            if (partners[a] == loose && partners[b] == loose) partners[a] = b, partners[b] = a;
    }
    return partners;
}

}  // namespace

Strokes chainEdges(const ViewGraph& graph, const LineStyle& style, float grain) {
    const std::vector<uint32_t> partners = pairHalves(graph);
    std::vector<uint8_t> isTaken(graph.edges.size());
    Strokes strokes;
    std::vector<vec2> run;
    const auto follow = [&](uint32_t start) {
        const ViewGraph::Edge& first = graph.edges[start / 2];
        if (isTaken[start / 2] || !first.pen || !style.uses(*first.pen)) return;
        const auto endRun = [&] {
            for (const vec2 point : smoothLine(run, grain)) strokes.extend(point);
            run.clear();
        };
        run = {graph.points[graph.startOf(start)]};
        for (uint32_t half = start; half != loose && !std::exchange(isTaken[half / 2], 1);
             half = partners[half ^ 1]) {
            if (graph.edges[half / 2].role != Role::SmoothContour) endRun();
            run.push_back(graph.points[graph.startOf(half ^ 1)]);
        }
        endRun();
        strokes.finish({.pen = *first.pen, .part = first.part});
    };
    for (uint32_t half = 0; half < partners.size(); ++half)
        if (partners[half] == loose) follow(half);
    // Only loops are left. One that starts at a corner needs a point less.
    const auto isCorner = [&](uint32_t half) {
        return glm::dot(glm::normalize(graph.stepOf(half)), glm::normalize(graph.stepOf(partners[half]))) >
               -0.99f;
    };
    for (uint32_t half = 0; half < partners.size(); ++half)
        if (!isTaken[half / 2] && partners[half] != loose && isCorner(half)) follow(half);
    for (uint32_t half = 0; half < partners.size(); half += 2) follow(half);
    return strokes;
}

}  // namespace shadelab
