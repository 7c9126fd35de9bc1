// Each patch between creases is split into flat facets, and those are gathered into cylinders, cones, spheres
// and tori. What is left over is either a flat face or a step of a free-form one. Borders are judged a whole
// run at a time, so that a tangent edge is never drawn in bits.

#include "figure/tangent/tangent_edges.h"

#include <cmath>

#include "core/mesh/disjoint_sets.h"
#include "figure/tangent/curved_faces.h"

namespace shadelab {
namespace {

using namespace tangent;

/// Steps of one curved face differ in width by less than this. Halving, as meshers do, gives 2.
constexpr float widerStep = 3;
constexpr float slenderFacet = 10;  ///< Length over width.
/// A bend whose sagitta, were it a step of a curve, is below this share of its patch's size is taken for one.
constexpr float finestKink = 0.001f;
/// A line that ends in the open is kept only if it is this share of its patch's size long.
constexpr float shortestLooseLine = 0.08f;
/// A run is a tangent edge if this share of its length speaks for it.
constexpr float majority = 0.7f;
/// A patch is machined if the faces that were recognised make up this share of its area.
constexpr float machinedShare = 0.1f;

class BorderFinder {
public:
    explicit BorderFinder(const Facets& facets)
        : facets_(facets), triangles_(facets.triangles()), curved_(findCurvedFaces(facets)) {}

    /// One half of each tangent edge, or both.
    std::vector<uint32_t> find() && {
        std::vector<std::vector<Bend>> borders(curved_.all.size());
        std::vector<float> areas(curved_.all.size());
        float area = 0, recognised = 0;
        for (uint32_t facet = 0; facet < facets_.all().size(); ++facet) {
            const uint32_t face = curved_.ofFacet[facet];
            area += facets_[facet].area;
            // A lone triangle is flat whatever surface it comes from.
            if (face == none && facets_[facet].triangleCount == 1) continue;
            std::vector<Bend> own;
            for (const uint32_t corner : facets_.bendsOf(facet))
                if (face == none || curved_.ofFacet[facets_.beyond(corner)] != face)
                    (face == none ? own : borders[face]).push_back({corner, facet});
            if (face != none) areas[face] += facets_[facet].area;
            if (judgeRuns(own)) recognised += facets_[facet].area;
        }
        for (size_t face = 0; face < borders.size(); ++face)
            if (judgeRuns(borders[face])) recognised += areas[face];
        if (recognised < machinedShare * area) return {};
        followNarrowings();
        return std::move(edges_);
    }

private:
    struct Bend {
        uint32_t corner, facet;
    };

    /// Splits a face's border into runs, and keeps those that are tangent edges. True if there are any.
    bool judgeRuns(std::span<const Bend> border) {
        if (border.empty()) return false;
        // A run ends where the border meets a crease, or another curved face begins beyond it.
        std::vector<std::pair<uint64_t, uint32_t>> ends;
        for (uint32_t i = 0; i < border.size(); ++i) {
            uint32_t other = curved_.ofFacet[facets_.beyond(border[i].corner)];
            if (other != none && curved_.all[other].isBand && isStraightAcross(other, border[i].corner))
                other = none;
            for (const uint32_t corner : {border[i].corner, nextCorner(border[i].corner)})
                ends.emplace_back(uint64_t(other) << 32 | triangles_.topology.points[corner], i);
        }
        std::ranges::sort(ends);
        meshing::DisjointSets runs(border.size());
        for (size_t i = 1; i < ends.size(); ++i)
            if (ends[i].first == ends[i - 1].first) runs.join(ends[i].second, ends[i - 1].second);

        std::vector<float> votes(border.size());
        for (uint32_t i = 0; i < border.size(); ++i)
            votes[runs.find(i)] +=
                glm::length(triangles_.edgeAt(border[i].corner)) * (float(endsFace(border[i])) - majority);
        const size_t before = edges_.size();
        for (uint32_t i = 0; i < border.size(); ++i)
            if (votes[runs.find(i)] > 0) edges_.push_back(border[i].corner);
        return edges_.size() > before;
    }

    /// Whether the face is straight across this edge, so that it may be one step of a larger curved face.
    bool isStraightAcross(uint32_t id, uint32_t corner) const {
        return id == none ||
               curved_.all[id].isStraightAcross(triangles_.positionAt(corner), triangles_.edgeAt(corner));
    }

    /// The sine of the turn about `axis` from one facet's normal to another's.
    float measureTurn(uint32_t from, uint32_t to, vec3 axis) const {
        return glm::dot(glm::cross(facets_[from].normal, facets_[to].normal), axis);
    }

    /// Whether a facet that is entered with `turn` about `axis` is left with much the same turn, onto a
    /// step that is not far narrower. A fillet's first step may turn as a kink does, but is no part of its
    /// curve.
    bool continuesCurve(uint32_t facet, float turn, vec3 axis) const {
        return std::ranges::any_of(facets_.bendsOf(facet), [&](uint32_t bend) {
            const uint32_t next = facets_.beyond(bend);
            const float ratio = measureTurn(facet, next, axis) / turn;
            return ratio > 1 / widerStep && ratio < widerStep &&
                   facets_[facet].widthAcross(axis) < 2 * widerStep * facets_[next].widthAcross(axis);
        });
    }

    /// Whether two wide faces meet here at a shallow angle.
    bool isKink(const Bend& bend, float width, float nextWidth) const {
        const uint32_t other = facets_.beyond(bend.corner);
        const vec3 axis = glm::normalize(triangles_.edgeAt(bend.corner));
        const float turn = measureTurn(bend.facet, other, axis);
        if (std::min(width, nextWidth) * std::abs(turn) / 8 < finestKink * facets_.size()) return false;
        const int curves =
            int(continuesCurve(other, turn, axis)) + int(continuesCurve(bend.facet, -turn, axis));
        const bool isRegular = std::abs(width - nextWidth) < 0.05f * width;
        return curves < (isRegular ? 1 : 2);
    }

    /// Whether the surface on this side of an edge is more than a step of the one beyond.
    bool endsFace(const Bend& bend) const {
        const uint32_t id = curved_.ofFacet[bend.facet], other = facets_.beyond(bend.corner);
        if (!isStraightAcross(id, bend.corner)) return leavesSurface(facets_, curved_.all[id], bend.corner);
        const vec3 edge = triangles_.edgeAt(bend.corner);
        const float width = facets_[bend.facet].widthAcross(edge), next = facets_[other].widthAcross(edge);
        if (id == none) return width > widerStep * next || isKink(bend, width, next);
        const CurvedFace& face = curved_.all[id];
        // A step of a bent fillet passes for a cylinder too, but its facets are not long.
        const bool isMitred = !face.isBand && face.length > slenderFacet * glm::length(edge) &&
                              leavesSurface(facets_, face, bend.corner);
        return isMitred || face.length > widerStep * next || isKink(bend, width, next);
    }

    /// Between free-form faces no surface is known, but a fillet's facets are narrower than its neighbour's
    /// all along one calm line.
    void followNarrowings() {
        constexpr float straightCosine = 0.9f;
        constexpr size_t leastEdges = 8;
        const auto& points = triangles_.topology.points;
        std::vector<std::pair<uint32_t, uint32_t>> starts;  // Each edge's first point and corner.
        for (uint32_t facet = 0; facet < facets_.all().size(); ++facet) {
            for (const uint32_t corner : facets_.bendsOf(facet)) {
                const uint32_t other = facets_.beyond(corner);
                const vec3 edge = triangles_.edgeAt(corner);
                if (curved_.ofFacet[facet] == none && curved_.ofFacet[other] == none &&
                    facets_[facet].widthAcross(edge) > widerStep * facets_[other].widthAcross(edge))
                    starts.emplace_back(points[corner], corner);
            }
        }
        std::ranges::sort(starts);
        meshing::DisjointSets lines(starts.size());
        for (uint32_t i = 0; i < starts.size(); ++i) {
            const uint32_t end = points[nextCorner(starts[i].second)];
            const vec3 along = glm::normalize(triangles_.edgeAt(starts[i].second));
            for (auto next = std::ranges::lower_bound(starts, std::pair(end, 0u));
                 next != starts.end() && next->first == end; ++next)
                if (glm::dot(along, glm::normalize(triangles_.edgeAt(next->second))) > straightCosine)
                    lines.join(i, uint32_t(next - starts.begin()));
        }
        std::vector<uint32_t> counts(starts.size());
        for (uint32_t i = 0; i < starts.size(); ++i) ++counts[lines.find(i)];
        for (uint32_t i = 0; i < starts.size(); ++i)
            if (counts[lines.find(i)] >= leastEdges) edges_.push_back(starts[i].second);
    }

    const Facets& facets_;
    const Triangles& triangles_;
    CurvedFaces curved_;
    std::vector<uint32_t> edges_;
};

/// Calls `visit` on the smooth edges that leave the point at `corner`, but its own. False if the way round
/// that point meets a crease or a boundary.
bool circle(const Triangles& triangles, uint32_t corner, const auto& visit) {
    for (uint32_t at = corner;;) {
        if (!triangles.isSmooth(at)) return false;
        at = nextCorner(triangles.topology.opposites[at]);
        if (at == corner) return true;
        visit(at);
    }
}

/// A true border ends, or turns a corner, only on another or on a crease. Clears the short lines among
/// `edges` that don't, and says whether there were any.
bool trimLooseEnds(const Triangles& triangles, std::span<const uint32_t> edges, float shortest,
                   std::vector<uint8_t>& isTangent) {
    constexpr uint32_t loose = none, held = none - 1;
    const auto& opposites = triangles.topology.opposites;
    // The edge that carries a line on behind `corner`, or how the line ends there.
    const auto findNext = [&](uint32_t corner) {
        uint32_t next = loose;
        const bool isInside = circle(triangles, corner, [&](uint32_t other) {
            if (isTangent[other]) next = next == loose ? other : held;
        });
        if (!isInside || next >= held) return isInside ? next : held;
        const float cosine =
            -glm::dot(glm::normalize(triangles.edgeAt(corner)), glm::normalize(triangles.edgeAt(next)));
        return cosine < 0.5f ? loose : next;
    };
    std::vector<uint32_t> cleared;
    for (const uint32_t edge : edges) {
        for (uint32_t corner : {edge, opposites[edge]}) {
            if (!isTangent[corner] || findNext(corner) != loose) continue;
            const size_t before = cleared.size();
            float length = 0;
            for (; corner < held && length < shortest; corner = findNext(opposites[corner])) {
                cleared.push_back(corner);
                length += glm::length(triangles.edgeAt(corner));
            }
            if (length >= shortest) cleared.resize(before);
        }
    }
    for (const uint32_t edge : cleared) isTangent[edge] = isTangent[opposites[edge]] = 0;
    return !cleared.empty();
}

}  // namespace

std::vector<uint8_t> findTangentEdges(std::span<const vec3> positions, std::span<const uint32_t> indices,
                                      const Topology& topology) {
    const Triangles triangles{positions, indices, topology};
    std::vector<uint8_t> isTangent(indices.size());
    Facets facets(triangles);
    for (uint32_t triangle = 0; triangle < topology.triangleCount(); ++triangle) {
        if (!facets.split(triangle) || facets.all().size() < 2) continue;
        const std::vector<uint32_t> edges = BorderFinder(facets).find();
        for (const uint32_t corner : edges) isTangent[corner] = isTangent[topology.opposites[corner]] = 1;
        for (int round = 0; round < 3; ++round)
            if (!trimLooseEnds(triangles, edges, shortestLooseLine * facets.size(), isTangent)) break;
    }
    return isTangent;
}

}  // namespace shadelab
