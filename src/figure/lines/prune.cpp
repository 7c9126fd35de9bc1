// On a faceted surface a contour zigzags in depth, and each zigzag leaves a short branch beside the main
// line. A scan's bumps leave short contours in the open. Both end loosely, which no outline and no real step
// does.

#include "core/mesh/disjoint_sets.h"
#include "figure/lines/view_graph.h"

namespace shadelab {
namespace {

class Pruner {
public:
    Pruner(ViewGraph& graph, const PictureTolerances& tolerances, float step)
        : graph_(graph),
          tolerances_(tolerances),
          step_(step),
          degrees_(graph.points.size()),
          branchOf_(graph.edges.size()) {
        for (const ViewGraph::Edge& edge : graph.edges)
            for (const uint32_t node : edge.nodes) degrees_[node] += uint32_t(edge.pen.has_value());
    }

    /// The shortest go first, so that of a fork the longer branch stays, and carries the line on.
    bool pruneOnce() {
        std::vector<std::pair<float, uint32_t>> tips;
        for (uint32_t node = 0; node < degrees_.size(); ++node)
            if (follow(node)) tips.emplace_back(length_, node);
        std::ranges::sort(tips);
        bool isAnyPruned = false;
        for (const auto& [length, tip] : tips) {
            if (!follow(tip) || !isNeedless()) continue;
            isAnyPruned = true;
            for (const uint32_t half : branch_) {
                graph_.edges[half / 2].pen.reset();
                for (const uint32_t node : graph_.edges[half / 2].nodes) --degrees_[node];
            }
        }
        return isAnyPruned;
    }

    /// A pit or a flake of a scan leaves a few contours that touch no other line, and enclose nothing.
    void dropSpecks() {
        meshing::DisjointSets islands(graph_.points.size());
        for (const ViewGraph::Edge& edge : graph_.edges)
            if (edge.pen) islands.join(edge.nodes[0], edge.nodes[1]);
        std::vector<std::pair<uint32_t, uint32_t>> members;
        for (uint32_t index = 0; index < graph_.edges.size(); ++index)
            if (graph_.edges[index].pen)
                members.emplace_back(islands.find(graph_.edges[index].nodes[0]), 2 * index);
        std::ranges::sort(members);
        for (size_t i = 0; i < members.size();) {
            branch_.clear();
            for (const uint32_t island = members[i].first; i < members.size() && members[i].first == island;
                 ++i)
                branch_.push_back(members[i].second);
            if (!isSpeck()) continue;
            for (const uint32_t half : branch_) graph_.edges[half / 2].pen.reset();
        }
    }

private:
    bool isSpeck() const {
        const auto placeOf = [&](uint32_t half) { return graph_.points[graph_.startOf(half)]; };
        const auto findFarthest = [&](const auto& measure) {
            vec2 farthest = placeOf(branch_[0]);
            for (const uint32_t half : branch_)
                for (const vec2 point : {placeOf(half), placeOf(half ^ 1)})
                    if (measure(point) > measure(farthest)) farthest = point;
            return farthest;
        };
        const vec2 from = findFarthest([&](vec2 point) { return glm::distance(point, placeOf(branch_[0])); });
        const vec2 to = findFarthest([&](vec2 point) { return glm::distance(point, from); });
        const auto measureAside = [&](vec2 point) { return measureToLine(point, from, to); };
        const auto isContourInside = [&](uint32_t half) {
            return graph_.edges[half / 2].role != Role::Crease && graph_.edges[half / 2].step != INFINITY;
        };
        return glm::distance(from, to) < tolerances_.bump() &&
               measureAside(findFarthest(measureAside)) < tolerances_.grain &&
               std::ranges::all_of(branch_, isContourInside) && !isStep();
    }

    /// Finds the smooth contour from a loose end to the first junction. False if there is none.
    bool follow(uint32_t tip) {
        if (degrees_[tip] != 1) return false;
        branch_.clear();
        length_ = 0;
        ++branchCount_;
        for (uint32_t node = tip; node == tip || degrees_[node] == 2;) {
            const uint32_t half = *std::ranges::find_if(graph_.halvesAt(node), [&](uint32_t other) {
                return graph_.edges[other / 2].pen && branchOf_[other / 2] != branchCount_;
            });
            if (graph_.edges[half / 2].role != Role::SmoothContour) break;
            branchOf_[half / 2] = branchCount_;
            branch_.push_back(half);
            length_ += glm::length(graph_.stepOf(half));
            node = graph_.startOf(half ^ 1);
        }
        return !branch_.empty();
    }

    bool isNeedless() {
        // Beside the background nothing may go but what the outline itself covers.
        const auto isOnBorder = [&](uint32_t half) { return graph_.edges[half / 2].step == INFINITY; };
        if (std::ranges::any_of(branch_, isOnBorder) &&
            !runsBesideOthers(4 * tolerances_.coincident, isOnBorder))
            return false;
        return isBump() || runsBesideOthers(2 * tolerances_.grain, [](uint32_t) { return true; });
    }

    bool isBump() const { return length_ <= tolerances_.bump() && !isStep(); }

    /// It is a step only if it is one for longer than a contour can be trusted.
    bool isStep() const {
        float stepLength = 0;
        for (const uint32_t half : branch_)
            if (graph_.edges[half / 2].step > step_) stepLength += glm::length(graph_.stepOf(half));
        return stepLength >= 4 * tolerances_.grain;
    }

    bool runsBesideOthers(float reach, const auto& counts) {
        if (tree_.nodes().empty()) plantTree();
        std::vector<vec2> samples;
        for (const uint32_t half : branch_)
            for (const float share : {0.0f, 0.33f, 0.67f})
                if (counts(half))
                    samples.push_back(graph_.points[graph_.startOf(half)] + share * graph_.stepOf(half));
        return std::ranges::all_of(samples, [&](vec2 point) {
            bool isNear = false;
            tree_.searchAlong(point, point, reach, [&](uint32_t index) {
                const ViewGraph::Edge& other = graph_.edges[index];
                isNear = other.pen && branchOf_[index] != branchCount_ &&
                         measureToLine(point, graph_.points[other.nodes[0]], graph_.points[other.nodes[1]]) <
                             reach;
                return !isNear;
            });
            return isNear;
        });
    }

    void plantTree() {
        std::vector<Bvh::Item> items;
        for (uint32_t index = 0; index < graph_.edges.size(); ++index) {
            const auto [from, to] = graph_.edges[index].nodes;
            if (graph_.edges[index].pen)
                items.push_back({boundLine(vec3(graph_.points[from], 0), vec3(graph_.points[to], 0)), index});
        }
        tree_ = Bvh(std::move(items));
    }

    ViewGraph& graph_;
    const PictureTolerances& tolerances_;
    float step_;
    std::vector<uint32_t> degrees_;  ///< Counting the edges that are drawn.
    Bvh tree_;

    std::vector<uint32_t> branch_;
    float length_ = 0;
    uint32_t branchCount_ = 0;
    std::vector<uint32_t> branchOf_;  ///< For each edge, the last branch that it was in.
};

}  // namespace

void pruneContours(ViewGraph& graph, const PictureTolerances& tolerances, float step) {
    // A branch may have branches. Going on for ever would eat real lines from their tips.
    constexpr int mostRounds = 3;
    Pruner pruner(graph, tolerances, step);
    for (int round = 0; round < mostRounds && pruner.pruneOnce();) ++round;
    pruner.dropSpecks();
}

}  // namespace shadelab
