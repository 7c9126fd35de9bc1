#include <cmath>

#include "core/bounds.h"
#include "core/mesh/disjoint_sets.h"
#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

constexpr uint32_t none = 0xffffffff;

/// The distance between the unit normals on either side of an edge. Unlike their dot product, it tells
/// small angles apart.
float findChord(const WeldedMesh& welded, uint32_t corner) {
    const uint32_t opposite = welded.topology.opposites[corner];
    const vec3 here = welded.faces[corner / 3].normal(), there = welded.faces[opposite / 3].normal();
    if (here == vec3(0) || there == vec3(0)) return 0;
    const bool isSeam = welded.topology.points[corner] == welded.topology.points[opposite];
    return glm::distance(here, isSeam ? -there : there);
}

/// Sharp edges that are joined end to end.
struct Run {
    Bounds bounds;
    uint32_t firstEdge = 0;
    uint32_t steadyBends = 0;  ///< Places where it turns and stays as sharp as before.
    uint32_t raggedBends = 0;
    uint32_t flatBends = 0;  ///< Places where it turns in a flat face, which scans don't have.
    bool hasLooseEnd = false;
    bool hasLongEdge = false;

    /// The rim of a hole, a chamfer or an engraved letter keeps its angle around its bends; noise doesn't.
    bool looksMade() const {
        constexpr float longDiagonal = 0.5f;  // The bunny's longest stray at 40° spans 0.32.
        return hasLongEdge || bounds.diagonal() > longDiagonal || steadyBends >= std::max(3u, raggedBends) ||
               flatBends >= 4 || (!hasLooseEnd && raggedBends == 0);
    }
};

/// Whether two edges border one flat region, as round a hole in a plate.
bool shareAPlane(const WeldedMesh& welded, uint32_t edge, uint32_t other) {
    constexpr float flatChord = 0.002f;
    const auto& opposites = welded.topology.opposites;
    for (const uint32_t a : {edge / 3, opposites[edge] / 3})
        for (const uint32_t b : {other / 3, opposites[other] / 3})
            if (a != b && glm::distance(welded.faces[a].normal(), welded.faces[b].normal()) < flatChord)
                return true;
    return false;
}

void countBend(const WeldedMesh& welded, uint32_t edge, uint32_t other, Run& run) {
    constexpr float straightSine = 0.01f, steadyChord = 0.012f;  // Both a little over half a degree.
    const vec3 a = welded.positionAt(nextCorner(edge)) - welded.positionAt(edge);
    const vec3 b = welded.positionAt(nextCorner(other)) - welded.positionAt(other);
    if (glm::length(glm::cross(a, b)) <= straightSine * glm::length(a) * glm::length(b)) return;
    const bool isSteady = std::abs(findChord(welded, edge) - findChord(welded, other)) < steadyChord;
    run.flatBends += uint32_t(shareAPlane(welded, edge, other));
    ++(isSteady ? run.steadyBends : run.raggedBends);
}

/// The runs of one component, which say whether it has noise. A machined part has a few short loose creases
/// too, where a chamfer runs out, but among many more that look made.
struct Census {
    uint32_t made = 0, loose = 0;

    void count(const Run& run) {
        if (run.looksMade())
            ++made;
        else if (run.hasLooseEnd)
            ++loose;
    }

    bool isNoise(const Run& run) const {
        // A small ragged loop is taken for noise only among many loose strays.
        constexpr uint32_t leastStraysOfScan = 16;
        return !run.looksMade() && (loose >= leastStraysOfScan || (run.hasLooseEnd && loose >= made));
    }
};

struct Runs {
    std::vector<Run> all;
    std::vector<uint32_t> ofEdge;
};

/// `degrees` counts, up to 2, the creases and boundaries that meet at each point.
Runs findRuns(const WeldedMesh& welded, std::span<const uint32_t> edges, std::span<const uint8_t> degrees) {
    constexpr float longEdge = 0.15f;
    const auto& points = welded.topology.points;
    DisjointSets sets(welded.topology.pointCount);
    for (const uint32_t edge : edges) sets.join(points[edge], points[nextCorner(edge)]);

    Runs runs;
    std::vector<uint32_t> atPoint(welded.topology.pointCount, none);
    for (const uint32_t edge : edges) {
        uint32_t& run = atPoint[sets.find(points[edge])];
        if (run == none) {
            run = runs.all.size();
            runs.all.push_back({.firstEdge = edge});
        }
        runs.ofEdge.push_back(run);
    }

    std::ranges::fill(atPoint, none);  // Now for the last edge that came to each point.
    for (size_t i = 0; i < edges.size(); ++i) {
        const uint32_t edge = edges[i];
        Run& run = runs.all[runs.ofEdge[i]];
        run.hasLongEdge |=
            glm::distance(welded.positionAt(edge), welded.positionAt(nextCorner(edge))) > longEdge;
        for (const uint32_t point : {points[edge], points[nextCorner(edge)]}) {
            run.bounds.add(welded.positions[point]);
            run.hasLooseEnd |= degrees[point] == 1;
            if (atPoint[point] != none) countBend(welded, edge, atPoint[point], run);
            atPoint[point] = edge;
        }
    }
    return runs;
}

}  // namespace

void findCreases(WeldedMesh& welded, float degrees) {
    // The margins keep rounding from making creases of edges right at the angle, or of flat diagonals at 0.
    const float radians = glm::radians(std::max(degrees + 0.02f, 0.1f));
    const float mostChord = degrees < 180 ? 2 * std::sin(radians / 2) : 3;
    // Between packed normals, with room for their rounding. It rules out nearly every edge.
    const int smoothDot = int((std::cos(radians) + 2e-4f) * 32767 * 32767);

    Topology& topology = welded.topology;
    topology.creases.assign(topology.points.size(), 0);
    forEachIndex(welded.faces.size(),
                 [=, &welded, faces = welded.faces.data(), opposites = topology.opposites.data(),
                  creases = topology.creases.data(), hasSeams = welded.hasSeams](uint32_t triangle) {
                     const glm::ivec3 here(faces[triangle].packedNormal);
                     for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                         const uint32_t opposite = opposites[corner];
                         if (opposite >= Topology::nonManifold) {
                             creases[corner] = opposite == Topology::nonManifold;
                             continue;
                         }
                         const glm::ivec3 product = here * glm::ivec3(faces[opposite / 3].packedNormal);
                         if (hasSeams || product.x + product.y + product.z < smoothDot)
                             creases[corner] = findChord(welded, corner) > mostChord;
                     }
                 });
}

void dropStrayCreases(WeldedMesh& welded, const Components& components) {
    Topology& topology = welded.topology;
    std::vector<uint32_t> edges;
    std::vector<uint8_t> degrees(topology.pointCount);
    forEachSharpCorner(topology, [&](uint32_t corner) {
        const bool isJoined = topology.hasOpposite(corner);
        if (isJoined && topology.opposites[corner] < corner) return;
        if (isJoined && components.ofTriangle[corner / 3] != Components::coarse) edges.push_back(corner);
        for (const uint32_t point : {topology.points[corner], topology.points[nextCorner(corner)]})
            degrees[point] = std::min(degrees[point] + 1, 2);
    });
    if (edges.empty()) return;
    const Runs runs = findRuns(welded, edges, degrees);

    std::vector<Census> censuses(components.denseCount);
    const auto censusOf = [&](const Run& run) -> Census& {
        return censuses[components.ofTriangle[run.firstEdge / 3]];
    };
    for (const Run& run : runs.all) censusOf(run).count(run);
    for (size_t i = 0; i < edges.size(); ++i) {
        const Run& run = runs.all[runs.ofEdge[i]];
        if (censusOf(run).isNoise(run))
            topology.creases[edges[i]] = topology.creases[topology.opposites[edges[i]]] = 0;
    }
}

}  // namespace shadelab::meshing
