#include <utility>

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

/// The halves that one stroke follows.
struct Chain {
    std::vector<uint32_t> halves;
    float length = 0;
};

std::vector<Chain> listChains(const ViewGraph& graph, const LineStyle& style) {
    const std::vector<uint32_t> partners = pairHalves(graph);
    std::vector<uint8_t> isTaken(graph.edges.size());
    std::vector<Chain> chains;
    const auto follow = [&](uint32_t start) {
        const std::optional<Pen> pen = graph.edges[start / 2].pen;
        if (isTaken[start / 2] || !pen || !style.uses(*pen)) return;
        Chain& chain = chains.emplace_back();
        for (uint32_t half = start; half != loose && !std::exchange(isTaken[half / 2], 1);
             half = partners[half ^ 1]) {
            chain.halves.push_back(half);
            chain.length += glm::length(graph.stepOf(half));
        }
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
    return chains;
}

}  // namespace

Strokes chainEdges(const ViewGraph& graph, const LineStyle& style, float grain) {
    std::vector<Chain> chains = listChains(graph, style);
    std::ranges::stable_sort(chains, std::greater(), &Chain::length);
    const auto isSmooth = [&](uint32_t half) { return graph.edges[half / 2].role == Role::SmoothContour; };
    std::vector<uint8_t> isInked(graph.points.size());
    Strokes strokes;
    std::vector<vec2> run;
    const auto endRun = [&] {
        for (const vec2 point : smoothLine(run, grain)) strokes.extend(point);
        run.clear();
    };
    for (const auto& [halves, length] : chains) {
        // A contour's zigzag may rejoin it. Longer strokes ink one that gets no farther from them than it is
        // trusted.
        const uint32_t start = graph.startOf(halves[0]), end = graph.startOf(halves.back() ^ 1);
        const auto isCovered = [&](uint32_t node) {
            const auto isNear = [&](uint32_t tip) {
                return isInked[tip] && glm::distance(graph.points[node], graph.points[tip]) < 2 * grain;
            };
            return isNear(start) || isNear(end);
        };
        const auto isNeedless = [&](uint32_t half) {
            return isSmooth(half) && isCovered(graph.startOf(half ^ 1));
        };
        if (length < 4 * grain && isCovered(start) && std::ranges::all_of(halves, isNeedless)) continue;
        run = {graph.points[start]};
        isInked[start] = 1;
        for (const uint32_t half : halves) {
            if (!isSmooth(half)) endRun();
            run.push_back(graph.points[graph.startOf(half ^ 1)]);
            isInked[graph.startOf(half ^ 1)] = 1;
        }
        endRun();
        const ViewGraph::Edge& first = graph.edges[halves[0] / 2];
        strokes.finish({.pen = first.pen.value_or(Pen::Outline), .part = first.part});
    }
    return strokes;
}

}  // namespace shadelab
