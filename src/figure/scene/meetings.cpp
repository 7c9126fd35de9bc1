// Möller 1997, "A Fast Triangle-Triangle Intersection Test", on the pairs that the tree brings together.

#include "figure/scene/scene.h"

namespace shadelab {
namespace {

constexpr uint32_t mixed = 0xffffffff;
/// Faces this near parallel only graze: the walls of a pin and its hole cross at every facet.
constexpr float grazingCosine = 0.94f;

struct Face {
    std::array<vec3, 3> corners;
    vec3 normal, low, high;
    uint32_t triangle, solid;
};

/// Where `face` crosses the plane of `other`. A corner on the plane counts as above it, so a face that only
/// rests on the plane doesn't cross it.
std::optional<std::array<vec3, 2>> crossPlane(const Face& face, const Face& other, float rounding) {
    vec3 heights;
    for (int k = 0; k < 3; ++k) {
        heights[k] = glm::dot(face.corners[k] - other.corners[0], other.normal);
        if (std::abs(heights[k]) < rounding) heights[k] = 0;
    }
    std::array<vec3, 2> ends{};
    size_t count = 0;
    for (int k = 0, before = 2; k < 3; before = k++)
        if ((heights[k] < 0) != (heights[before] < 0))
            ends[count++] =
                glm::mix(face.corners[k], face.corners[before], heights[k] / (heights[k] - heights[before]));
    return count == 2 ? std::optional(ends) : std::nullopt;
}

class MeetingFinder {
public:
    explicit MeetingFinder(const PlacedModel& placed)
        : placed_(placed), tree_(placed.mesh.tree()), solids_(tree_.nodes().size()) {
        for (size_t i = solids_.size(); i-- > 0;) {
            const Bvh::Node& node = tree_.nodes()[i];
            if (node.count == 0) {
                solids_[i] = solids_[node.first] == solids_[node.first + 1] ? solids_[node.first] : mixed;
                continue;
            }
            const auto triangles = tree_.itemsOf(node);
            solids_[i] = placed.solidOf(triangles[0]);
            for (const uint32_t triangle : triangles)
                if (placed.solidOf(triangle) != solids_[i]) solids_[i] = mixed;
        }
    }

    /// Each leaf is held against the rest of the tree.
    std::vector<FeatureEdge> find(const Progress& progress) && {
        const auto nodes = tree_.nodes();
        if (nodes.empty() || solids_[0] != mixed) return {};
        std::vector<std::pair<uint32_t, uint32_t>> pairs{{0, 0}};
        for (size_t steps = 0; !pairs.empty(); ++steps) {
            auto [a, b] = pairs.back();
            pairs.pop_back();
            if (steps % 65536 == 0) progress("Finding where parts meet", 0.15f);
            const Node &first = nodes[a], &second = nodes[b];
            if ((solids_[a] == solids_[b] && solids_[a] != mixed) ||
                !first.overlaps(second.center, second.half))
                continue;
            if (first.count > 0 && second.count > 0) {
                meetLeaves(a, b);
            } else if (a == b) {
                pairs.insert(pairs.end(), {{first.first, first.first},
                                           {first.first, first.first + 1},
                                           {first.first + 1, first.first + 1}});
            } else if (second.count > 0 || (first.count == 0 && glm::dot(first.half, first.half) >
                                                                    glm::dot(second.half, second.half))) {
                pairs.insert(pairs.end(), {{first.first, b}, {first.first + 1, b}});
            } else {
                pairs.insert(pairs.end(), {{a, second.first}, {a, second.first + 1}});
            }
        }
        return std::move(meetings_);
    }

private:
    using Node = Bvh::Node;

    /// Those of a leaf's faces that reach into another's box.
    void listFaces(uint32_t leaf, const Node& other, std::vector<Face>& faces) const {
        faces.clear();
        for (const uint32_t triangle : tree_.itemsOf(tree_.nodes()[leaf])) {
            const auto corners = placed_.mesh.cornersOf(triangle);
            const auto& [a, b, c] = corners;
            const vec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
            if (!other.overlaps((low + high) / 2.0f, (high - low) / 2.0f)) continue;
            const vec3 cross = glm::cross(b - a, c - a);
            if (std::abs(glm::dot(cross, other.center - a)) >
                glm::dot(glm::abs(cross), other.half + placed_.tolerances.rounding))
                continue;
            // A sliver's plane is anybody's guess.
            const float twiceArea = glm::length(cross);
            if (twiceArea > placed_.tolerances.crack() * glm::distance(low, high))
                faces.push_back({corners, cross / twiceArea, low, high, triangle, placed_.solidOf(triangle)});
        }
    }

    void meetLeaves(uint32_t a, uint32_t b) {
        listFaces(a, tree_.nodes()[b], firstFaces_);
        if (firstFaces_.empty()) return;
        listFaces(b, tree_.nodes()[a], secondFaces_);
        for (const Face& first : firstFaces_)
            for (const Face& second : secondFaces_)
                if (first.solid != second.solid && (a != b || first.triangle < second.triangle))
                    meet(first, second);
    }

    void meet(const Face& first, const Face& second) {
        if (glm::any(glm::greaterThan(glm::max(first.low, second.low), glm::min(first.high, second.high))))
            return;
        const float cosine = glm::dot(first.normal, second.normal), rounding = placed_.tolerances.rounding;
        if (cosine < -grazingCosine || cosine > flatCosine) return;
        auto own = crossPlane(first, second, rounding);
        const auto other = own ? crossPlane(second, first, rounding) : std::nullopt;
        if (!other) return;
        const vec3 along = glm::normalize(glm::cross(first.normal, second.normal));
        const auto placeOf = [&](vec3 point) { return glm::dot(point, along); };
        const auto [ownFrom, ownTo] = std::ranges::minmax(*own, {}, placeOf);
        const auto [otherFrom, otherTo] = std::ranges::minmax(*other, {}, placeOf);
        const vec3 from = std::ranges::max(ownFrom, otherFrom, {}, placeOf),
                   to = std::ranges::min(ownTo, otherTo, {}, placeOf);
        if (placeOf(to) - placeOf(from) <= rounding) return;

        // A cut part's own cut edges already stand where it meets a cap.
        const PlacedMesh& mesh = placed_.mesh;
        const uint32_t part = mesh.partOf(first.triangle), otherPart = mesh.partOf(second.triangle);
        const bool isOnCap = mesh.isOnCap(first.triangle) || mesh.isOnCap(second.triangle);
        if (isOnCap && placed_.arrangement.parts[part].isCut && placed_.arrangement.parts[otherPart].isCut)
            return;
        meetings_.push_back({from, to, part, FeatureEdge::Kind::Meeting});
    }

    const PlacedModel& placed_;
    const Bvh& tree_;
    std::vector<uint32_t> solids_;  ///< Of each node, if it has only one.
    std::vector<Face> firstFaces_, secondFaces_;
    std::vector<FeatureEdge> meetings_;
};

}  // namespace

std::vector<FeatureEdge> findMeetings(const PlacedModel& placed, const Progress& progress) {
    return MeetingFinder(placed).find(progress);
}

}  // namespace shadelab
