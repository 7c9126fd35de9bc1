// Exporters make a sheet double-sided by writing each face again, reversed. Left in, the copies would turn
// every edge into a non-manifold crease. Both sides of a face are drawn anyway.

#include <array>

#include "core/mesh/id_table.h"
#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

using PointSet = std::array<uint32_t, 4>;

PointSet sorted(PointSet points) {
    for (size_t i = 1; i < points.size(); ++i)
        for (size_t k = i; k > 0 && points[k] < points[k - 1]; --k) std::swap(points[k], points[k - 1]);
    return points;
}

/// Calls `drop(corner, earlier)` for each of `corners` whose points an earlier one has too.
void findRepeats(std::span<const uint32_t> corners, auto&& pointsOf, auto&& drop) {
    IdTable table(corners.size());
    for (const uint32_t corner : corners) {
        const PointSet key = pointsOf(corner);
        uint32_t& slot = table.find(hashWords(key[0] + 65599 * key[3], key[1], key[2]),
                                    [&](uint32_t other) { return pointsOf(other) == key; });
        if (slot == IdTable::none)
            slot = corner;
        else
            drop(corner, slot);
    }
}

/// The first corner of each triangle that has a non-manifold edge, or one neighbour on two edges.
std::vector<uint32_t> findSuspects(const Topology& topology) {
    std::vector<uint32_t> suspects;
    forEachIndex(topology.triangleCount(), [&, all = topology.opposites.data()](uint32_t triangle) {
        const uint32_t a = all[3 * triangle], b = all[3 * triangle + 1], c = all[3 * triangle + 2];
        if (a == Topology::nonManifold || b == Topology::nonManifold || c == Topology::nonManifold ||
            (a / 3 == b / 3 && a != Topology::boundary))
            suspects.push_back(3 * triangle);
    });
    return suspects;
}

/// Drops `triangle` for `earlier`, which covers the same place.
void markRepeat(WeldedMesh& welded, uint32_t triangle, uint32_t earlier, std::span<uint8_t> isDropped) {
    if (welded.partOf(triangle) != welded.partOf(earlier)) return;
    isDropped[triangle] = 1;
    if (glm::dot(welded.areaVector(triangle), welded.areaVector(earlier)) >= 0) return;
    welded.tags.twoSided.resize(isDropped.size());
    welded.tags.twoSided[earlier] = 1;
}

void markRepeatedTriangles(WeldedMesh& welded, std::span<const uint32_t> suspects,
                           std::span<uint8_t> isDropped) {
    const auto& points = welded.topology.points;
    findRepeats(
        suspects,
        [&](uint32_t first) { return sorted({points[first], points[first + 1], points[first + 2], 0}); },
        [&](uint32_t first, uint32_t earlier) { markRepeat(welded, first / 3, earlier / 3, isDropped); });
}

/// A reversed quad is often cut along its other diagonal, so that its triangles are new.
void markRepeatedQuads(WeldedMesh& welded, std::span<const uint32_t> suspects, std::span<uint8_t> isDropped) {
    constexpr float leastCosine = 0.9f;  // Four faces on four points that are less flat make a tetrahedron.
    const auto& points = welded.topology.points;
    const auto& opposites = welded.topology.opposites;
    std::vector<uint32_t> diagonals;
    for (const uint32_t first : suspects) {
        for (uint32_t corner = first; corner < first + 3; ++corner) {
            if (!welded.topology.hasOpposite(corner)) continue;
            const vec3 a = welded.areaVector(corner / 3), b = welded.areaVector(opposites[corner] / 3);
            if (glm::dot(a, b) > leastCosine * glm::length(a) * glm::length(b)) diagonals.push_back(corner);
        }
    }
    findRepeats(
        diagonals,
        [&](uint32_t corner) {
            return sorted({points[corner], points[nextCorner(corner)], points[previousCorner(corner)],
                           points[previousCorner(opposites[corner])]});
        },
        [&](uint32_t corner, uint32_t earlier) {
            const uint32_t a = corner / 3, b = opposites[corner] / 3, c = earlier / 3,
                           d = opposites[earlier] / 3;
            const bool areApart = a != c && a != d && b != c && b != d;
            if (!areApart || isDropped[c] || isDropped[d]) return;
            markRepeat(welded, a, c, isDropped);
            markRepeat(welded, b, d, isDropped);
        });
}

}  // namespace

void dropDuplicates(WeldedMesh& welded) {
    std::vector<uint32_t> suspects = findSuspects(welded.topology);
    if (suspects.empty()) return;
    std::vector<uint8_t> isDropped(welded.topology.triangleCount());
    markRepeatedTriangles(welded, suspects, isDropped);
    markRepeatedQuads(welded, suspects, isDropped);
    release(suspects);
    if (std::ranges::find(isDropped, 1) == isDropped.end()) return;
    dropTriangles(welded, isDropped);
    findOpposites(welded);
}

}  // namespace shadelab::meshing
