// Scripts that compute a seam twice, and CAD programs that mesh each face by itself, leave neighbours a hair
// apart. Left so, every such seam would be drawn as a boundary. Lengths are in radii of the model.

#include <algorithm>
#include <utility>

#include "core/mesh/disjoint_sets.h"
#include "core/mesh/id_table.h"
#include "core/mesh/open_edge.h"

namespace shadelab::meshing {
namespace {

constexpr uint32_t none = IdTable::none;
constexpr float roundingError = 1e-6f;  // Some ten steps of a float near 1.

/// Calls `visit(a, b)` on pairs of `places` that may be within `reach`, some more than once.
///
/// Of four grids, each shifted by `reach` along the diagonal, an axis parts such a pair in at most one, so
/// some grid has both in one cell.
void forEachNearPair(std::span<const vec3> places, float reach, const auto& visit) {
    constexpr int grids = 4, mostLooksBack = 8;  // The limit keeps a crowded cell linear.
    std::vector<glm::uvec3> cells(places.size());
    std::vector<uint32_t> earlier(places.size());
    for (int grid = 0; grid < grids; ++grid) {
        IdTable latest(places.size());
        forEachIndex(places.size(), [&](uint32_t i) {
            const glm::uvec3 cell = cells[i] = (dvec3(places[i]) + 2.0) / double(grids * reach) + grid / 4.0;
            uint32_t& slot = latest.find(hashWords(cell.x, cell.y, cell.z),
                                         [&](uint32_t id) { return cells[id] == cell; });
            uint32_t other = earlier[i] = std::exchange(slot, i);
            for (int looks = 0; other != none && looks < mostLooksBack; ++looks, other = earlier[other])
                visit(other, i);
        });
    }
}

struct Match {
    uint32_t other = none;
    float gap = INFINITY;
    bool isReversed = false;
};

/// How far apart two edges are as the sides of a crack; infinitely far if they aren't that.
Match measureCrack(const OpenEdge& a, OpenEdge b) {
    const bool isReversed = glm::dot(a.end - a.start, b.end - b.start) < 0;
    if (isReversed) std::swap(b.start, b.end);
    const float gap = std::max(glm::distance(a.start, b.start), glm::distance(a.end, b.end));
    if (gap > widestCrack || !a.dwarfs(gap) || !b.dwarfs(gap) || a.isLayerOf(b)) return {};
    return {.gap = gap, .isReversed = isReversed};
}

void joinRoundedPoints(const WeldedMesh& welded, std::span<const uint32_t> corners, DisjointSets& points) {
    std::vector<uint32_t> rim, parts;
    std::vector<bool> isListed(welded.topology.pointCount);
    for (const uint32_t corner : corners) {
        for (const uint32_t end : {corner, nextCorner(corner)}) {
            const uint32_t point = welded.topology.points[end];
            if (isListed[point]) continue;
            rim.push_back(point);
            parts.push_back(welded.partOf(corner / 3));
            isListed[point] = true;
        }
    }
    const std::vector<vec3> places = gather(welded.positions, rim);
    forEachNearPair(places, roundingError, [&](uint32_t a, uint32_t b) {
        if (parts[a] == parts[b] && glm::distance(places[a], places[b]) <= roundingError)
            points.join(rim[a], rim[b]);
    });
}

/// Joins the ends of edges that are each other's nearest.
void joinFacingEdges(const WeldedMesh& welded, std::span<const uint32_t> corners,
                     std::span<const uint8_t> isClosed, DisjointSets& points) {
    std::vector<vec3> middles(corners.size());
    forEachIndex(corners.size(), [&](uint32_t i) {
        middles[i] = (welded.positionAt(corners[i]) + welded.positionAt(nextCorner(corners[i]))) * 0.5f;
    });
    std::vector<Match> nearest(corners.size());
    forEachNearPair(middles, widestCrack, [&](uint32_t a, uint32_t b) {
        if (glm::distance(middles[a], middles[b]) > widestCrack) return;
        const uint32_t partA = welded.partOf(corners[a] / 3), partB = welded.partOf(corners[b] / 3);
        if (partA != partB && isClosed[partA] && isClosed[partB]) return;
        const Match match = measureCrack({welded, corners[a]}, {welded, corners[b]});
        if (match.gap < nearest[a].gap) nearest[a] = {b, match.gap, match.isReversed};
        if (match.gap < nearest[b].gap) nearest[b] = {a, match.gap, match.isReversed};
    });
    const auto& pointAt = welded.topology.points;
    forEachIndex(corners.size(), [&](uint32_t a) {
        const uint32_t b = nearest[a].other;
        if (b > a || nearest[b].other != a) return;
        uint32_t start = corners[b], end = nextCorner(start);
        if (nearest[a].isReversed) std::swap(start, end);
        points.join(pointAt[corners[a]], pointAt[start]);
        points.join(pointAt[nextCorner(corners[a])], pointAt[end]);
    });
}

/// Returns whether any point was replaced.
bool joinPoints(WeldedMesh& welded, std::span<const uint8_t> isClosed) {
    Topology& topology = welded.topology;
    std::vector<uint32_t> corners;
    forEachIndex(topology.opposites.size(), [&, opposites = topology.opposites.data()](uint32_t corner) {
        if (opposites[corner] == Topology::boundary && corners.size() <= mostOpenEdges)
            corners.push_back(corner);
    });
    if (corners.empty() || corners.size() > mostOpenEdges) return false;

    DisjointSets points(topology.pointCount);
    joinRoundedPoints(welded, corners, points);
    joinFacingEdges(welded, corners, isClosed, points);
    const auto isReplaced = [&](uint32_t corner) {
        return points.find(topology.points[corner]) != topology.points[corner];
    };
    if (std::ranges::none_of(corners, [&](uint32_t c) { return isReplaced(c) || isReplaced(nextCorner(c)); }))
        return false;
    forEachIndex(topology.points.size(),
                 [&](uint32_t corner) { topology.points[corner] = points.find(topology.points[corner]); });
    return true;
}

}  // namespace

void closeCracks(WeldedMesh& welded, std::span<const uint8_t> isClosed) {
    if (!joinPoints(welded, isClosed)) return;
    dropCollapsedTriangles(welded);
    findOpposites(welded);
    dropDuplicates(welded);
}

}  // namespace shadelab::meshing
