// A file's parts are of two kinds. Some are solids, which must keep their own faces where they touch. Others
// only patch one surface together, as an OBJ's groups often do, and must show no seam.

#include <numeric>
#include <utility>

#include "core/mesh/disjoint_sets.h"
#include "core/mesh/id_table.h"
#include "core/mesh/open_edge.h"
#include "core/mesh/patches.h"

namespace shadelab::meshing {
namespace {

constexpr uint32_t none = IdTable::none;

/// Calls `visit` with each set of `corners` whose edges join the same two points, as `nameOf` numbers them.
void forEachSharedEdge(std::span<const uint32_t> corners, const auto& nameOf, const auto& visit) {
    const auto endsOf = [&](uint32_t corner) {
        const uint32_t a = nameOf(corner), b = nameOf(nextCorner(corner));
        return std::pair(std::min(a, b), std::max(a, b));
    };
    IdTable table(corners.size());
    std::vector<uint32_t> next(corners.size(), none), firsts, sharers;
    for (uint32_t i = 0; i < corners.size(); ++i) {
        const auto ends = endsOf(corners[i]);
        uint32_t& first = table.find(hashWords(ends.first, ends.second, 0),
                                     [&](uint32_t other) { return endsOf(corners[other]) == ends; });
        if (first == none)
            firsts.push_back(first = i);
        else
            next[i] = std::exchange(next[first], i);
    }
    for (const uint32_t first : firsts) {
        sharers.clear();
        for (uint32_t i = first; i != none; i = next[i]) sharers.push_back(corners[i]);
        if (sharers.size() > 1) visit(sharers);
    }
}

bool isSeam(const WeldedMesh& welded, std::span<const uint32_t> corners, std::span<const uint8_t> isClosed) {
    constexpr size_t mostSheets = 8;  // More can only be copies, and the limit keeps the work linear.
    if (corners.size() > mostSheets) return false;
    for (size_t i = 0; i < corners.size(); ++i)
        for (size_t k = 0; k < i; ++k)
            if (OpenEdge(welded, corners[i]).isLayerOf({welded, corners[k]})) return false;
    return std::ranges::any_of(corners,
                               [&](uint32_t corner) { return !isClosed[welded.partOf(corner / 3)]; });
}

}  // namespace

std::vector<uint32_t> separateParts(WeldedMesh& welded) {
    if (welded.tags.parts.empty()) return {};
    Topology& topology = welded.topology;
    // Taken part by part, a point needs only remember the last part that used it, and its copy there.
    struct Use {
        uint32_t part = none, copy = 0;
    };
    std::vector<Use> uses(topology.pointCount);
    std::vector<uint32_t> formerPoints(topology.pointCount);
    std::iota(formerPoints.begin(), formerPoints.end(), 0);
    const std::vector<uint32_t> order = sortByKey(welded.tags.parts);
    forEachIndex(order.size(), [&](uint32_t place) {
        const uint32_t part = welded.tags.parts[order[place]];
        for (uint32_t& point : std::span(topology.points).subspan(3 * size_t(order[place]), 3)) {
            Use& use = uses[point];
            if (use.part == none) {
                use = {part, point};
            } else if (use.part != part) {
                use = {part, uint32_t(formerPoints.size())};
                formerPoints.push_back(point);
            }
            point = use.copy;
        }
    });
    if (formerPoints.size() == topology.pointCount) return {};
    welded.positions = gather(welded.positions, formerPoints);
    topology.pointCount = formerPoints.size();
    return formerPoints;
}

void stitchParts(WeldedMesh& welded, std::span<const uint32_t> formerPoints,
                 std::span<const uint8_t> isClosed) {
    if (formerPoints.empty()) return;
    std::vector<uint32_t>& points = welded.topology.points;
    std::vector<uint32_t> corners;
    forEachIndex(points.size(), [&](uint32_t corner) {
        if (welded.topology.opposites[corner] == Topology::boundary) corners.push_back(corner);
    });
    DisjointSets sets(formerPoints.size());
    bool isAnyJoined = false;
    const auto formerPointAt = [&](uint32_t corner) { return formerPoints[points[corner]]; };
    forEachSharedEdge(corners, formerPointAt, [&](std::span<const uint32_t> sharers) {
        if (!isSeam(welded, sharers, isClosed)) return;
        isAnyJoined = true;
        for (const uint32_t corner : sharers)
            for (const uint32_t end : {corner, nextCorner(corner)})
                for (const uint32_t firstEnd : {sharers[0], nextCorner(sharers[0])})
                    if (formerPointAt(end) == formerPointAt(firstEnd))
                        sets.join(points[end], points[firstEnd]);
    });
    if (!isAnyJoined) return;
    forEachIndex(points.size(), [&](uint32_t corner) { points[corner] = sets.find(points[corner]); });
    findOpposites(welded);
}

std::vector<uint32_t> findBodies(const WeldedMesh& welded, size_t partCount) {
    DisjointSets sets(partCount);
    std::vector<uint32_t> owners(partCount > 1 ? welded.topology.pointCount : 0, none);
    forEachIndex(partCount > 1 ? welded.topology.points.size() : 0, [&](uint32_t corner) {
        const uint32_t part = welded.partOf(corner / 3);
        const uint32_t other = std::exchange(owners[welded.topology.points[corner]], part);
        if (other != none && other != part) sets.join(part, other);
    });
    std::vector<uint32_t> bodies(partCount);
    for (uint32_t part = 0; part < partCount; ++part) bodies[part] = sets.find(part);
    return bodies;
}

// A loop of unmatched edges spans an area. Along a crack or a T-junction that is next to nothing, and where
// an even number of faces meet, their edges cancel.
std::vector<uint8_t> findClosedParts(const WeldedMesh& welded, std::span<const uint32_t> bodyOfPart) {
    const Topology& topology = welded.topology;
    const auto bodyOf = [&](uint32_t triangle) { return bodyOfPart[welded.partOf(triangle)]; };
    std::vector<uint8_t> isClosed(bodyOfPart.size(), 1);
    std::vector<uint32_t> rim;
    forEachIndex(topology.opposites.size(), [&, opposites = topology.opposites.data()](uint32_t corner) {
        if (opposites[corner] < Topology::nonManifold || welded.isTwoSided(corner / 3)) return;
        if (rim.size() < mostOpenEdges)
            rim.push_back(corner);
        else
            isClosed[bodyOf(corner / 3)] = 0;
    });

    struct Loop {
        dvec3 doubleArea{0};
        double length = 0;
        uint32_t body = 0;
    };
    std::vector<Loop> loops;
    DisjointSets sets(rim.empty() ? 0 : topology.pointCount);
    std::vector<uint32_t> loopAtPoint(rim.empty() ? 0 : topology.pointCount, none);
    for (const uint32_t corner : rim) sets.join(topology.points[corner], topology.points[nextCorner(corner)]);
    for (const uint32_t corner : rim) {
        uint32_t& number = loopAtPoint[sets.find(topology.points[corner])];
        if (number == none) {
            number = loops.size();
            loops.push_back({.body = bodyOf(corner / 3)});
        }
        const dvec3 from = welded.positionAt(corner), to = welded.positionAt(nextCorner(corner));
        loops[number].doubleArea += glm::cross(from, to);
        loops[number].length += glm::distance(from, to);
    }
    // A tiny patch's rim spans as little as a crack does, but as much as the patch itself.
    constexpr double mostGapShare = 0.01;
    std::vector<double> allowance(bodyOfPart.size());
    for (const Loop& loop : loops) {
        if (glm::length(loop.doubleArea) > widestCrack * loop.length) isClosed[loop.body] = 0;
        allowance[loop.body] -= glm::length(loop.doubleArea);
    }
    if (std::ranges::any_of(loops, [&](const Loop& loop) { return isClosed[loop.body]; }))
        forEachIndex(topology.triangleCount(), [&](uint32_t triangle) {
            allowance[bodyOf(triangle)] += mostGapShare * glm::length(welded.areaVector(triangle));
        });
    std::vector<uint8_t> ofPart(bodyOfPart.size());
    for (size_t part = 0; part < ofPart.size(); ++part)
        ofPart[part] = isClosed[bodyOfPart[part]] && allowance[bodyOfPart[part]] >= 0;
    return ofPart;
}

std::vector<uint32_t> numberSolids(const WeldedMesh& welded, std::span<const Cavity> cavities) {
    const Topology& topology = welded.topology;
    DisjointSets sets(topology.triangleCount());
    std::vector<uint32_t> unmatched;
    forEachIndex(topology.opposites.size(), [&](uint32_t corner) {
        if (topology.hasOpposite(corner))
            sets.join(corner / 3, topology.opposites[corner] / 3);
        else
            unmatched.push_back(corner);
    });
    // Faces that meet in a T-junction, or three at an edge, have only the ends of such edges in common.
    std::vector<uint32_t> lastAtPoint(topology.pointCount, none);
    for (const uint32_t corner : unmatched) {
        for (const uint32_t end : {corner, nextCorner(corner)}) {
            const uint32_t other = std::exchange(lastAtPoint[topology.points[end]], corner / 3);
            if (other != none) sets.join(other, corner / 3);
        }
    }
    for (const Cavity& cavity : cavities) sets.join(cavity.triangle, cavity.outerTriangle);

    std::vector<uint32_t> solids(topology.triangleCount(), none);
    const std::vector<uint32_t> order = sortByKey(welded.tags.parts);
    for (uint32_t place = 0, count = 0; place < solids.size(); ++place) {
        const uint32_t triangle = order.empty() ? place : order[place];
        uint32_t& solid = solids[sets.find(triangle)];
        if (solid == none) solid = count++;
        solids[triangle] = solid;
    }
    return solids;
}

}  // namespace shadelab::meshing
