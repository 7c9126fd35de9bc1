#include "figure/lines/view_graph.h"

#include <numeric>
#include <unordered_map>
#include <utility>

namespace shadelab {
namespace {

constexpr uint32_t none = 0xffffffff;

/// Gives each point the node of the first one within reach, or a new one. Unlike the nearest, the first never
/// changes, so lines that share an end share its node.
class NodeFinder {
public:
    NodeFinder(std::vector<vec2>& points, float reach, size_t expected) : points_(points), reach_(reach) {
        lastInCell_.reserve(expected);
    }

    uint32_t find(vec2 point) {
        // Cells are so large that most points are well inside one.
        const float side = 8 * reach_;
        const auto cellOf = [&](vec2 place) {
            return ivec2(glm::floor(glm::clamp(place / side, -1e9f, 1e9f)));
        };
        const auto keyOf = [](ivec2 cell) { return uint64_t(uint32_t(cell.x)) << 32 | uint32_t(cell.y); };
        const ivec2 low = cellOf(point - reach_), high = cellOf(point + reach_);
        uint32_t first = none;
        for (int x = low.x; x <= high.x; ++x) {
            for (int y = low.y; y <= high.y; ++y) {
                const auto cell = lastInCell_.find(keyOf({x, y}));
                for (uint32_t node = cell == lastInCell_.end() ? none : cell->second; node != none;
                     node = earlier_[node])
                    if (glm::distance(points_[node], point) <= reach_) first = std::min(first, node);
            }
        }
        if (first != none) return first;
        uint32_t& last = lastInCell_.try_emplace(keyOf(cellOf(point)), none).first->second;
        earlier_.push_back(std::exchange(last, uint32_t(points_.size())));
        points_.push_back(point);
        return last;
    }

private:
    std::vector<vec2>& points_;
    float reach_;
    std::unordered_map<uint64_t, uint32_t> lastInCell_;
    std::vector<uint32_t> earlier_;  ///< For each node, the one before it in its cell.
};

/// Two ends that coincide may still have moved to neighbouring nodes, which would leave their line broken.
void bridgeLooseEnds(ViewGraph& graph, float coincident) {
    std::vector<uint32_t> degrees(graph.points.size());
    for (const ViewGraph::Edge& edge : graph.edges)
        for (const uint32_t node : edge.nodes) ++degrees[node];
    std::vector<vec2> ends;
    std::vector<uint32_t> nodeOfEnd;
    NodeFinder finder(ends, 3 * coincident, 0);
    for (size_t i = 0, count = graph.edges.size(); i < count; ++i) {
        const ViewGraph::Edge edge = graph.edges[i];
        for (const uint32_t node : edge.nodes) {
            if (degrees[node] != 1) continue;
            const uint32_t end = finder.find(graph.points[node]);
            if (end == nodeOfEnd.size()) nodeOfEnd.push_back(node);
            if (const uint32_t other = nodeOfEnd[end]; other != edge.nodes[0] && other != edge.nodes[1])
                graph.edges.push_back({{other, node}, edge.part, edge.role, edge.depth});
        }
    }
}

}  // namespace

ViewGraph::ViewGraph(std::span<const EdgeInView> pieces, const Eye& eye, float coincident) {
    // Ends that differ only by rounding become one tip first, or the rim of a node's reach could part them.
    std::vector<vec2> tips;
    NodeFinder tipFinder(tips, coincident / 4, pieces.size()), nodeFinder(points, coincident, pieces.size());
    std::vector<uint32_t> nodeOfTip;
    const auto findNode = [&](vec3 end) {
        const uint32_t tip = tipFinder.find(eye.toPixels(end));
        if (tip == nodeOfTip.size()) nodeOfTip.push_back(nodeFinder.find(tips[tip]));
        return nodeOfTip[tip];
    };
    std::vector<std::array<uint32_t, 2>> ends;
    ends.reserve(pieces.size());
    for (const EdgeInView& piece : pieces) ends.push_back({findNode(piece.from), findNode(piece.to)});

    // Tips are held against pieces as they were before either moved to its nodes, so no junction is missed.
    std::vector<Bvh::Item> items;
    items.reserve(tips.size());
    for (const vec2 tip : tips) items.push_back({{vec3(tip, 0), vec3(tip, 0)}, uint32_t(items.size())});
    const Bvh tree(std::move(items));

    std::vector<std::pair<float, uint32_t>> stops;
    for (size_t i = 0; i < pieces.size(); ++i) {
        const auto [first, last] = ends[i];
        if (first == last) continue;
        const vec2 from = eye.toPixels(pieces[i].from), to = eye.toPixels(pieces[i].to);
        stops = {{0, first}, {1, last}};
        tree.searchAlong(from, to, coincident, [&](uint32_t index) {
            const vec2 tip = tips[index];
            const uint32_t node = nodeOfTip[index];
            const auto shareOf = [&](vec2 point) {
                return glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
            };
            const float share = shareOf(tip);
            if (node != first && node != last && share > 0 && share < 1 &&
                glm::distance(glm::mix(from, to, share), tip) <= coincident)
                stops.emplace_back(std::clamp(shareOf(points[node]), 1e-6f, 1 - 1e-6f), node);
            return true;
        });
        std::ranges::sort(stops);
        stops.erase(std::ranges::unique(stops).begin(), stops.end());
        for (size_t k = 1; k < stops.size(); ++k) {
            const auto [low, high] = std::minmax(stops[k - 1].second, stops[k].second);
            if (low == high) continue;
            const float depth =
                glm::mix(pieces[i].from.z, pieces[i].to.z, (stops[k - 1].first + stops[k].first) / 2);
            edges.push_back({{low, high}, pieces[i].part, pieces[i].role, depth});
        }
    }
    std::ranges::sort(edges, {}, [](const Edge& edge) {
        return std::tuple(edge.nodes[0], edge.nodes[1], edge.role, -edge.depth, edge.part);
    });
    edges.erase(std::ranges::unique(edges, {}, &Edge::nodes).begin(), edges.end());
    bridgeLooseEnds(*this, coincident);

    firstHalves_.resize(points.size() + 2);
    halves_.resize(2 * edges.size());
    for (uint32_t half = 0; half < halves_.size(); ++half) ++firstHalves_[startOf(half) + 2];
    std::partial_sum(firstHalves_.begin(), firstHalves_.end(), firstHalves_.begin());
    for (uint32_t half = 0; half < halves_.size(); ++half) halves_[firstHalves_[startOf(half) + 1]++] = half;
    const auto angleOf = [&](uint32_t half) { return std::atan2(stepOf(half).y, stepOf(half).x); };
    for (size_t node = 0; node < points.size(); ++node)
        if (halvesAt(node).size() > 2)
            std::ranges::sort(&halves_[firstHalves_[node]], halves_.data() + firstHalves_[node + 1], {},
                              angleOf);
}

uint32_t ViewGraph::nextRound(uint32_t half) const {
    const auto around = halvesAt(startOf(half ^ 1));
    const auto back = std::ranges::find(around, half ^ 1);
    return back == around.begin() ? around.back() : *(back - 1);
}

void ViewGraph::forEachCycle(const std::function<void(std::span<const uint32_t>)>& visit) const {
    std::vector<uint8_t> isTaken(2 * edges.size());
    std::vector<uint32_t> cycle;
    for (uint32_t start = 0; start < isTaken.size(); ++start) {
        cycle.clear();
        for (uint32_t half = start; !std::exchange(isTaken[half], 1); half = nextRound(half))
            cycle.push_back(half);
        if (!cycle.empty()) visit(cycle);
    }
}

}  // namespace shadelab
