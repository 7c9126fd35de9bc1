// A view has far fewer line segments than the mesh has triangles. So it is the segments that go into a tree,
// and the triangles stream past it: by the cluster, then by the meshlet, then one by one.

#include "core/lines/occlusion.h"

#include <array>
#include <cmath>

#include "core/lines/sort_key.h"

namespace shadelab {
namespace {

// In model radii.
constexpr float skin = 3e-5f;     ///< A line no deeper than this under a face lies on it.
constexpr float overlap = 5e-7f;  ///< Triangles grow by this, so that no line shows between two of them.

/// A triangle in flat space.
struct Triangle {
    std::array<vec3, 3> corners;  ///< Anticlockwise.
    const uint32_t* fans = nullptr;
    bool isBackFace = false;
    DepthBox box;
};

/// The part of flat space that a triangle hides: inside three sides, and behind its plane.
class Occluder {
public:
    explicit Occluder(const Triangle& triangle)
        : fans_(triangle.fans, 3), isBackFace_(triangle.isBackFace), origin_(triangle.corners[0]) {
        for (int k = 0, before = 2; k < 3; before = k++) {
            const dvec2 start(triangle.corners[before]), along = dvec2(triangle.corners[k]) - start;
            const dvec2 inward(-along.y, along.x);
            sides_[k] = {inward, overlap * (std::abs(along.x) + std::abs(along.y)) - glm::dot(inward, start)};
        }
        normal_ = glm::normalize(
            glm::cross(dvec3(triangle.corners[1]) - origin_, dvec3(triangle.corners[2]) - origin_));
        outward_ = triangle.isBackFace ? -vec2(normal_) : vec2(normal_);
    }

    bool touches(const DepthBox& box) const {
        return std::ranges::all_of(sides_, [&](const dvec3& side) {
            const dvec3 innermost(side.x > 0 ? box.high.x : box.low.x, side.y > 0 ? box.high.y : box.low.y,
                                  1);
            return glm::dot(side, innermost) >= 0;
        });
    }

    void cast(const Segment& segment, uint32_t index, Visibility& visibility) const {
        const double slack = skin + allowSlack(segment);
        const double startDepth = glm::dot(normal_, origin_ - dvec3(segment.from));
        const double endDepth = glm::dot(normal_, origin_ - dvec3(segment.to));
        if (std::max(startDepth, endDepth) <= slack) return;

        double from = 0, to = 1;
        const auto keepPositive = [&](double start, double end) {
            if (start < 0 && end < 0) return false;
            if (start < 0) from = std::max(from, start / (start - end));
            if (end < 0) to = std::min(to, start / (start - end));
            return from < to;
        };
        const dvec3 start(vec2(segment.from), 1), end(vec2(segment.to), 1);
        for (const dvec3& side : sides_)
            if (!keepPositive(glm::dot(side, start), glm::dot(side, end))) return;

        // The slack decides whether the line is behind at all; if so, the cut is at the surface itself.
        if (glm::mix(startDepth, endDepth, endDepth > startDepth ? to : from) <= slack) return;
        if (keepPositive(startDepth + overlap, endDepth + overlap))
            visibility.hide(index, float(from), float(to));
    }

private:
    /// The faces around a smooth silhouette stick out past it a little, but mustn't hide it. They look the
    /// way it does, and their planes pass within a few times its roughness. A true occluder's plane comes
    /// that near only in the last sliver before its own outline.
    float allowSlack(const Segment& segment) const {
        constexpr float sameWay = 0.25f;  // The cosine between the two normals in the picture.
        if (segment.roughness == 0) return 0;
        if (glm::dot(outward_, segment.outward) < sameWay &&
            std::ranges::find_first_of(fans_, segment.fans) == fans_.end())
            return 0;
        return segment.roughness * (segment.isHollow && !isBackFace_ ? 0.5f : 5);
    }

    std::span<const uint32_t> fans_;
    bool isBackFace_;
    dvec3 origin_;
    dvec3 normal_;  ///< Unit length, toward the viewer.
    vec2 outward_;
    std::array<dvec3, 3> sides_;
};

class Culler {
public:
    Culler(std::span<const Segment> segments, const Mesh& mesh, bool isClosed, const Eye& eye)
        : segments_(segments), mesh_(mesh), isClosed_(isClosed), eye_(eye), visibility_(segments) {}

    Visibility run(const Progress& progress) && {
        constexpr size_t meshletsPerReport = 4096;
        plantTree();
        const std::vector<uint64_t> order = sortMeshlets();
        for (size_t i = 0; i < order.size(); ++i) {
            if (i % meshletsPerReport == 0)
                progress("Removing hidden lines", 0.1f + 0.7f * float(i) / float(order.size()));
            // Inside an assembly most lines are soon hidden, and would only slow the searches.
            if (deadEnds_ > 16 * plantedCount_) plantTree();
            castMeshlet(mesh_.edges.meshlets[uint32_t(order[i])]);
        }
        return std::move(visibility_);
    }

private:
    static constexpr size_t mostNear = 64;  ///< Past this, the tree is quicker than a list.

    /// Puts into the tree what can still be seen of each segment.
    void plantTree() {
        std::vector<BoxTree::Item> items;
        for (uint32_t i = 0; i < segments_.size(); ++i) {
            if (visibility_.isAllHidden(i)) continue;
            vec2 extent(1, 0);
            visibility_.visitParts(i, [&](float from, float to) { extent = {std::min(extent.x, from), to}; });
            const Segment& segment = segments_[i];
            const vec3 a = glm::mix(segment.from, segment.to, extent.x),
                       b = glm::mix(segment.from, segment.to, extent.y);
            items.push_back(
                {DepthBox::around(vec2(a), vec2(b), std::min(a.z, b.z) + skin).grown(overlap), i});
        }
        plantedCount_ = items.size();
        deadEnds_ = 0;
        tree_ = BoxTree(std::move(items));
    }

    /// Sort keys for the meshlets that may hide something, nearest first.
    std::vector<uint64_t> sortMeshlets() {
        std::vector<uint64_t> order;
        const std::vector<Meshlet>& meshlets = mesh_.edges.meshlets;
        uint32_t i = 0;
        for (const Cluster& cluster : mesh_.clusters) {
            const bool facesAway = isClosed_ && eye_.classify(cluster) < 0;
            for (; i < meshlets.size() &&
                   meshlets[i].firstTriangle < cluster.firstTriangle + cluster.triangleCount;
                 ++i)
                if (!facesAway && !gatherNear(eye_.bound(meshlets[i]), 0))
                    order.push_back(makeSortKey(eye_.distance() - eye_.turn(meshlets[i].center).z, i));
        }
        std::ranges::sort(order);
        return order;
    }

    bool isLive(const BoxTree::Item& item) {
        const bool isHidden = visibility_.isAllHidden(item.index);
        deadEnds_ += uint64_t(isHidden);
        return !isHidden;
    }

    /// Lists in `near_` the segments that `box` may hide, unless there are more than `most`.
    bool gatherNear(const DepthBox& box, size_t most) {
        near_.clear();
        return tree_.search([&](const DepthBox& other) { return box.covers(other); },
                            [&](const BoxTree::Item& item) {
                                if (isLive(item)) near_.push_back(item);
                                return near_.size() <= most;
                            });
    }

    void addToBatch(uint32_t triangle) {
        const auto cornerAt = [&](uint32_t k) {
            return eye_.flatten(mesh_.positions[mesh_.indices[3 * triangle + k]]);
        };
        const vec3 a = cornerAt(0), b = cornerAt(1), c = cornerAt(2);
        const dvec2 ab = dvec2(b) - dvec2(a), ac = dvec2(c) - dvec2(a);
        const double twiceArea = ab.x * ac.y - ab.y * ac.x;
        if (isClosed_ ? twiceArea <= 0 : twiceArea == 0) return;
        const vec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
        const bool isBackFace = twiceArea < 0;
        batch_.push_back({{a, isBackFace ? c : b, isBackFace ? b : c},
                          &mesh_.edges.fans[3 * triangle],
                          isBackFace,
                          {vec2(low), vec2(high), high.z}});
    }

    void castMeshlet(const Meshlet& meshlet) {
        batch_.clear();
        for (uint32_t k = 0; k < meshlet.triangleCount; ++k) addToBatch(meshlet.firstTriangle + k);
        if (batch_.empty()) return;
        DepthBox whole = batch_[0].box;
        for (const Triangle& triangle : batch_) {
            const DepthBox& box = triangle.box;
            whole = {glm::min(whole.low, box.low), glm::max(whole.high, box.high),
                     std::max(whole.depth, box.depth)};
        }
        const bool hasList = gatherNear(whole, mostNear);
        if (near_.empty()) return;
        for (const Triangle& triangle : batch_) hasList ? castOnList(triangle) : castOnTree(triangle);
    }

    void castOnList(const Triangle& triangle) {
        const auto isCovered = [&](const BoxTree::Item& item) { return triangle.box.covers(item.box); };
        auto item = std::ranges::find_if(near_, isCovered);
        if (item == near_.end()) return;
        const Occluder occluder(triangle);
        for (; item != near_.end(); ++item)
            if (isCovered(*item)) cast(occluder, *item);
    }

    void castOnTree(const Triangle& triangle) {
        const Occluder occluder(triangle);
        tree_.search([&](const DepthBox& box) { return triangle.box.covers(box) && occluder.touches(box); },
                     [&](const BoxTree::Item& item) {
                         cast(occluder, item);
                         return true;
                     });
    }

    void cast(const Occluder& occluder, const BoxTree::Item& item) {
        if (isLive(item)) occluder.cast(segments_[item.index], item.index, visibility_);
    }

    std::span<const Segment> segments_;
    const Mesh& mesh_;
    bool isClosed_;
    const Eye& eye_;
    Visibility visibility_;
    BoxTree tree_{{}};
    uint64_t plantedCount_ = 0;
    uint64_t deadEnds_ = 0;  ///< Times that the tree led to a segment that was already hidden.
    std::vector<Triangle> batch_;
    std::vector<BoxTree::Item> near_;
};

}  // namespace

Visibility::Visibility(std::span<const Segment> segments) : heads_(segments.size()), parts_(segments.size()) {
    for (uint32_t i = 0; i < segments.size(); ++i) heads_[i] = segments[i].isOnFarSide ? none : i;
}

void Visibility::hide(uint32_t segment, float from, float to) {
    uint32_t before = none;
    for (uint32_t at = heads_[segment]; at != none && parts_[at].from < to;) {
        const Part part = parts_[at];
        const bool keepsStart = part.from<from, keepsEnd = part.to> to;
        if (keepsStart && keepsEnd) {
            parts_[at] = {part.from, from, uint32_t(parts_.size())};
            parts_.push_back({to, part.to, part.next});
            return;
        }
        if (keepsStart) {
            parts_[at].to = std::min(part.to, from);
            before = at;
        } else if (keepsEnd) {
            parts_[at].from = to;
        } else {
            (before == none ? heads_[segment] : parts_[before].next) = part.next;
        }
        at = part.next;
    }
}

Visibility findVisibility(std::span<const Segment> segments, const Mesh& mesh, bool isClosed, const Eye& eye,
                          const Progress& progress) {
    return Culler(segments, mesh, isClosed, eye).run(progress);
}

}  // namespace shadelab
