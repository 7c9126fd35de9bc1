// A view has far fewer line segments than the mesh has triangles. So it is the segments that go into a tree,
// and the triangles stream past it: clusters first, then batches, then one by one.

#include "core/lines/occlusion.h"

#include <array>
#include <cmath>

namespace shadelab {
namespace {

// In model radii.
constexpr float skin = 3e-5f;     ///< A line no deeper than this under a face lies on it.
constexpr float overlap = 5e-7f;  ///< Triangles grow by this, so that no line shows between two of them.

/// A triangle in flat space.
struct Triangle {
    std::array<vec3, 3> corners;  ///< Anticlockwise.
    bool isBackFace = false;
    Box box;
};

/// The part of flat space that a triangle hides: inside three sides, and behind its plane.
class Shadow {
public:
    explicit Shadow(const Triangle& triangle) : origin_(triangle.corners[0]) {
        for (int k = 0, before = 2; k < 3; before = k++) {
            const dvec2 start(triangle.corners[before]), along = dvec2(triangle.corners[k]) - start;
            const dvec2 inward(-along.y, along.x);
            sides_[k] = {inward, overlap * (std::abs(along.x) + std::abs(along.y)) - glm::dot(inward, start)};
        }
        normal_ = glm::normalize(glm::cross(dvec3(triangle.corners[1]) - origin_, dvec3(triangle.corners[2]) - origin_));
        outward_ = triangle.isBackFace ? -vec2(normal_) : vec2(normal_);
    }

    bool touches(const Box& box) const {
        return std::ranges::all_of(sides_, [&](const dvec3& side) {
            const dvec3 innermost(side.x > 0 ? box.high.x : box.low.x, side.y > 0 ? box.high.y : box.low.y, 1);
            return glm::dot(side, innermost) >= 0;
        });
    }

    void cast(const Segment& segment, uint32_t index, Visibility& visibility) const {
        constexpr float sameWay = 0.5f;  // cos 60°
        const double slack = skin + (glm::dot(outward_, segment.outward) > sameWay ? segment.slack : 0);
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
        if (keepPositive(startDepth + overlap, endDepth + overlap)) visibility.hide(index, float(from), float(to));
    }

private:
    dvec3 origin_;
    dvec3 normal_;  ///< Unit length, toward the viewer.
    vec2 outward_;
    std::array<dvec3, 3> sides_;
};

BoxTree plantTree(std::span<const Segment> segments) {
    std::vector<BoxTree::Item> items;
    items.reserve(segments.size());
    for (uint32_t i = 0; i < segments.size(); ++i) {
        const Segment& s = segments[i];
        if (s.isOnFarSide) continue;
        items.push_back({Box::around(vec2(s.from), vec2(s.to), std::min(s.from.z, s.to.z) + skin).grown(overlap), i});
    }
    return BoxTree(std::move(items));
}

class Occluder {
public:
    Occluder(std::span<const Segment> segments, const Mesh& mesh, bool isClosed, const Eye& eye)
        : segments_(segments), mesh_(mesh), isClosed_(isClosed), eye_(eye), tree_(plantTree(segments)), visibility_(segments) {}

    void addCluster(const Cluster& cluster) {
        if (isClosed_ && eye_.classify(cluster, cluster.coneAxis, cluster.coneSine) < 0) return;
        if (gatherNear(eye_.bound(cluster), 0)) return;
        const uint32_t end = cluster.firstTriangle + cluster.triangleCount;
        for (uint32_t triangle = cluster.firstTriangle; triangle < end;) {
            batch_.clear();
            while (triangle < end && batch_.size() < batchSize) addToBatch(triangle++);
            if (!batch_.empty()) castBatch();
        }
    }

    Visibility finish() && { return std::move(visibility_); }

private:
    static constexpr size_t batchSize = 16;
    static constexpr size_t mostNear = 64;  ///< Past this, the tree is quicker than a list.

    /// Lists in `near_` the segments that `box` may hide, unless there are more than `most`.
    bool gatherNear(const Box& box, size_t most) {
        near_.clear();
        return tree_.search([&](const Box& other) { return box.covers(other); },
                            [&](const BoxTree::Item& item) {
                                if (!visibility_.isAllHidden(item.index)) near_.push_back(item);
                                return near_.size() <= most;
                            });
    }

    void addToBatch(uint32_t triangle) {
        const auto cornerAt = [&](uint32_t k) { return eye_.flatten(mesh_.positions[mesh_.indices[3 * triangle + k]]); };
        const vec3 a = cornerAt(0), b = cornerAt(1), c = cornerAt(2);
        const dvec2 ab = dvec2(b) - dvec2(a), ac = dvec2(c) - dvec2(a);
        const double twiceArea = ab.x * ac.y - ab.y * ac.x;
        if (isClosed_ ? twiceArea <= 0 : twiceArea == 0) return;
        const vec3 low = glm::min(a, glm::min(b, c)), high = glm::max(a, glm::max(b, c));
        const bool isBackFace = twiceArea < 0;
        batch_.push_back({{a, isBackFace ? c : b, isBackFace ? b : c}, isBackFace, {vec2(low), vec2(high), high.z}});
    }

    void castBatch() {
        Box whole = batch_[0].box;
        for (const Triangle& triangle : batch_) {
            const Box& box = triangle.box;
            whole = {glm::min(whole.low, box.low), glm::max(whole.high, box.high), std::max(whole.depth, box.depth)};
        }
        const bool hasList = gatherNear(whole, mostNear);
        if (near_.empty()) return;
        for (const Triangle& triangle : batch_) hasList ? castOnList(triangle) : castOnTree(triangle);
    }

    void castOnList(const Triangle& triangle) {
        const auto isCovered = [&](const BoxTree::Item& item) { return triangle.box.covers(item.box); };
        auto item = std::ranges::find_if(near_, isCovered);
        if (item == near_.end()) return;
        const Shadow shadow(triangle);
        for (; item != near_.end(); ++item)
            if (isCovered(*item)) cast(shadow, item->index);
    }

    void castOnTree(const Triangle& triangle) {
        const Shadow shadow(triangle);
        tree_.search([&](const Box& box) { return triangle.box.covers(box) && shadow.touches(box); },
                     [&](const BoxTree::Item& item) {
                         cast(shadow, item.index);
                         return true;
                     });
    }

    void cast(const Shadow& shadow, uint32_t index) {
        if (!visibility_.isAllHidden(index)) shadow.cast(segments_[index], index, visibility_);
    }

    std::span<const Segment> segments_;
    const Mesh& mesh_;
    bool isClosed_;
    const Eye& eye_;
    BoxTree tree_;
    Visibility visibility_;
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
        const bool keepsStart = part.from < from, keepsEnd = part.to > to;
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
    constexpr size_t clustersPerReport = 256;
    Occluder occluder(segments, mesh, isClosed, eye);
    for (size_t i = 0; i < mesh.clusters.size(); ++i) {
        if (i % clustersPerReport == 0)
            progress("Removing hidden lines", 0.1f + 0.7f * float(i) / float(mesh.clusters.size()));
        occluder.addCluster(mesh.clusters[i]);
    }
    return std::move(occluder).finish();
}

}  // namespace shadelab
