// Silhouettes are the zeros of n·v, interpolated across each face from its corners' normals (Hertzmann and
// Zorin 2000, "Illustrating Smooth Surfaces"). Where n·v jumps from one sign to the other across a sharp
// edge, that edge carries the silhouette on, so the curves never break.

#include "core/lines/segments.h"

#include <cmath>
#include <span>

#include "core/mesh/topology.h"

namespace shadelab {
namespace {

/// n·v up to this counts as facing away, so that rounding can't speckle a flat face seen edge-on.
constexpr float edgeOn = 2e-4f;

/// Where n·v changes sign along an edge.
struct Crossing {
    vec3 position;
    vec3 normal;
    bool isSnapped = false;
    bool startFacesEye = false;  ///< For a snapped one: which way the edge as a whole then faces.
};

class SegmentFinder {
public:
    SegmentFinder(const Mesh& mesh, bool isClosed, const Eye& eye, const SegmentFilter& filter)
        : mesh_(mesh), edges_(mesh.edges), isClosed_(isClosed), eye_(eye), filter_(filter) {}

    std::vector<Segment> find() && {
        for (const Meshlet& meshlet : edges_.meshlets) {
            if (!filter_.wantsOutlines || eye_.classify(meshlet) != 0 ||
                !filter_.window.covers(eye_.bound(meshlet)))
                continue;
            for (uint32_t k = 0; k < meshlet.triangleCount; ++k) traceFace(3 * (meshlet.firstTriangle + k));
        }
        for (size_t i = 0; i < edges_.sharp.size(); ++i) {
            const SharpEdge& edge = edges_.sharp[i];
            if (edge.kind == SharpEdge::Kind::Junction) {
                addJunction(std::span(edges_.sharp).subspan(i, edge.opposite));
                i += edge.opposite - 1;
            } else if (edge.kind == SharpEdge::Kind::Boundary) {
                addEdge(edge.corner, {});
            } else {
                addFold(edge);
            }
        }
        return std::move(segments_);
    }

private:
    vec3 positionAt(uint32_t corner) const { return mesh_.positions[mesh_.indices[corner]]; }
    vec4 planeAt(uint32_t corner) const { return edges_.tangentPlanes[edges_.fans[corner]]; }
    float facingAt(uint32_t corner) const { return glm::dot(planeAt(corner), eye_.position()) - edgeOn; }

    /// Takes the corner that faces the eye first, so that both faces of the edge get the very same point.
    Crossing cross(uint32_t front, uint32_t back) const {
        const float t = facingAt(front) / (facingAt(front) - facingAt(back));
        const vec3 start = positionAt(front), step = positionAt(back) - start;
        const vec3 startNormal(planeAt(front)), turn = vec3(planeAt(back)) - startNormal;
        const vec3 normal = startNormal + t * turn;
        const float bulge = glm::dot(step, turn), rise = glm::dot(step, normal);
        const bool isEndOuter = (rise > 0) == (bulge > 0);

        // On a machined part the silhouette keeps to the facets' edges, and so meets the rims at corners.
        if (edges_.isOnRim[edges_.fans[front]] && edges_.isOnRim[edges_.fans[back]])
            return {isEndOuter ? positionAt(back) : start, normal, true, isEndOuter};

        // Elsewhere it rises to the height of the edge's outer end, or the faces would stick out beyond it.
        const float most = std::abs(bulge) / 8;  // The height of an arc through both ends.
        const float lift =
            std::clamp(rise * (isEndOuter ? 1 - t : -t), bulge > 0 || !isClosed_ ? -most : 0, most);
        return {start + t * step + lift * normal, normal};
    }

    void traceFace(uint32_t first) {
        const int fronts =
            int(facingAt(first) > 0) | int(facingAt(first + 1) > 0) << 1 | int(facingAt(first + 2) > 0) << 2;
        if (fronts == 0 || fronts == 7) return;
        // The silhouette cuts off the one corner that differs from the others.
        const bool isLoneFront = (fronts & (fronts - 1)) == 0;
        const uint32_t lone = first + ((isLoneFront ? fronts : 7 - fronts) >> 1);
        const auto crossTo = [&](uint32_t other) {
            return isLoneFront ? cross(lone, other) : cross(other, lone);
        };
        const Crossing a = crossTo(nextCorner(lone)), b = crossTo(previousCorner(lone));

        const vec2 outward(eye_.turn(a.normal + b.normal));
        const vec3 from = eye_.flatten(a.position), to = eye_.flatten(b.position);
        // With the front side on its left, a silhouette runs anticlockwise round a bulge. Past a cusp it runs
        // back, along a hollow that can only be seen from the surface's other side.
        const bool isHollow = ((to.y - from.y) * outward.x > (to.x - from.x) * outward.y) != isLoneFront;
        Segment segment = describeSurface({first, first + 1, first + 2}, outward);
        segment.from = from;
        segment.to = to;
        segment.isHollow = isHollow;
        segment.isTraced = !a.isSnapped && !b.isSnapped;
        add(segment);
    }

    Segment describeSurface(std::array<uint32_t, 3> corners, vec2 outward) const {
        Segment segment{.outward = outward / std::max(glm::length(outward), 1e-6f)};
        for (int k = 0; k < 3; ++k) {
            segment.fans[k] = edges_.fans[corners[k]];
            segment.roughness = std::max(segment.roughness, edges_.roughness[segment.fans[k]]);
        }
        return segment;
    }

    /// Which way the face looks along one of its sharp edges.
    bool facesEye(uint32_t corner) const {
        const uint32_t next = nextCorner(corner);
        const bool startsFront = facingAt(corner) > 0;
        if (startsFront == (facingAt(next) > 0)) return startsFront;
        return (startsFront ? cross(corner, next) : cross(next, corner)).startFacesEye;
    }

    /// The same by the face's own normal, unless it is too thin to have one.
    bool facesEyeFlat(uint32_t corner, bool otherwise) const {
        constexpr float leastHeight = 1e-4f;
        const vec3 start = positionAt(corner);
        const vec3 along = positionAt(nextCorner(corner)) - start,
                   across = positionAt(previousCorner(corner)) - start;
        const vec3 normal = glm::cross(along, across);
        const float twiceArea = glm::length(normal);
        if (twiceArea <= leastHeight * glm::length(glm::abs(along) + glm::abs(across))) return otherwise;
        return glm::dot(vec4(normal, -glm::dot(normal, start)), eye_.position()) > edgeOn * twiceArea;
    }

    void addFold(const SharpEdge& edge) {
        const bool isTwisted = positionAt(edge.corner) == positionAt(edge.opposite);
        const bool isFront = facesEye(edge.corner), isOtherFront = facesEye(edge.opposite);
        if (isFront != (isOtherFront != isTwisted)) {
            // The faces on either side may be smooth, and stick out past the edge.
            const uint32_t next = nextCorner(edge.corner);
            const vec4 sum = planeAt(edge.corner) + planeAt(next) + planeAt(edge.opposite) +
                             planeAt(nextCorner(edge.opposite));
            Segment segment = describeSurface({edge.corner, next, next}, vec2(eye_.turn(vec3(sum))));
            segment.roughness /= 5;  // It lies on the mesh itself, so it needs little slack.
            return addEdge(edge.corner, segment);
        }
        const bool isFlatFront = facesEyeFlat(edge.corner, isFront);
        if (isFlatFront != (facesEyeFlat(edge.opposite, isOtherFront) != isTwisted))
            addEdge(edge.corner, {});
        else if (edge.kind == SharpEdge::Kind::Crease)
            addEdge(edge.corner, {.isCrease = true, .isOnFarSide = isClosed_ && !isFlatFront});
    }

    /// It is a silhouette when all its faces lie to one side of it in the picture.
    void addJunction(std::span<const SharpEdge> halves) {
        const uint32_t corner = halves[0].corner;
        const vec2 start(eye_.flatten(positionAt(corner)));
        const vec2 along = vec2(eye_.flatten(positionAt(nextCorner(corner)))) - start;
        bool hasLeft = false, hasRight = false;
        for (const SharpEdge& half : halves) {
            const vec2 toTip = vec2(eye_.flatten(positionAt(previousCorner(half.corner)))) - start;
            const float side = along.x * toTip.y - along.y * toTip.x;
            if (std::abs(side) > 1e-5f * glm::length(along)) (side > 0 ? hasLeft : hasRight) = true;
        }
        addEdge(corner, {.isCrease = hasLeft && hasRight});
    }

    void addEdge(uint32_t corner, Segment segment) {
        if (!(segment.isCrease ? filter_.wantsCreases : filter_.wantsOutlines)) return;
        if (segment.isOnFarSide && !filter_.wantsHidden) return;
        segment.from = eye_.flatten(positionAt(corner));
        segment.to = eye_.flatten(positionAt(nextCorner(corner)));
        add(segment);
    }

    void add(const Segment& segment) {
        const vec2 from(segment.from), to(segment.to);
        if (from != to && filter_.window.covers(DepthBox::around(from, to))) segments_.push_back(segment);
    }

    const Mesh& mesh_;
    const Edges& edges_;
    bool isClosed_;
    const Eye& eye_;
    const SegmentFilter& filter_;
    std::vector<Segment> segments_;
};

}  // namespace

std::vector<Segment> findSegments(const Mesh& mesh, bool isClosed, const Eye& eye,
                                  const SegmentFilter& filter) {
    return SegmentFinder(mesh, isClosed, eye, filter).find();
}

}  // namespace shadelab
