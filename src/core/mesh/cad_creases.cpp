// A CAD solid's faces are smooth, so its only edges are their borders. Facets lie off the true surface by up
// to half the step from one to the next, so two faces that meet smoothly have facets that far apart.

#include "core/mesh/disjoint_sets.h"
#include "core/mesh/welded_mesh.h"
#include "core/sorting.h"

namespace shadelab::meshing {
namespace {

/// How far the file's normals at a triangle's corners turn from its own, at most, as a sine. Only a turn
/// about `edge` counts: two fillets bend alike along the mitre between them, and that hides none of its
/// angle.
float measureBend(const WeldedMesh& welded, const Attributes& attributes, uint32_t triangle, vec3 edge) {
    const vec3 across = glm::cross(welded.faces[triangle].normal(), glm::normalize(edge));
    float bend = 0;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner)
        bend =
            std::max(bend, std::abs(glm::dot(attributes.normals[welded.vertices[corner]].unpack(), across)));
    return bend;
}

/// An edge between two faces.
struct BorderEdge {
    uint32_t corner;
    float length;
    bool looksSharp;
};

/// Edges that follow each other between the same two faces are one border.
DisjointSets findBorders(const WeldedMesh& welded, std::span<const BorderEdge> edges) {
    const Topology& topology = welded.topology;
    std::vector<std::array<uint32_t, 4>> ends;
    for (uint32_t i = 0; i < edges.size(); ++i) {
        const uint32_t corner = edges[i].corner;
        const auto [low, high] = std::minmax(welded.tags.cadFaces[corner / 3],
                                             welded.tags.cadFaces[topology.opposites[corner] / 3]);
        for (const uint32_t end : {corner, nextCorner(corner)})
            ends.push_back({topology.points[end], low, high, i});
    }
    sortCompactly(ends);
    DisjointSets borders(edges.size());
    for (size_t i = 1; i < ends.size(); ++i)
        if (std::equal(ends[i].begin(), ends[i].end() - 1, ends[i - 1].begin()))
            borders.join(ends[i][3], ends[i - 1][3]);
    return borders;
}

}  // namespace

void markCadCreases(WeldedMesh& welded, const Attributes& attributes) {
    constexpr float smoothChord = 0.0175f;  // 1°: blends are fitted to about half of it.
    constexpr float unevenness = 1.5f;      // Steps differ, and a mesher's normals are only averages.
    const std::vector<uint32_t>& faces = welded.tags.cadFaces;
    Topology& topology = welded.topology;
    std::vector<BorderEdge> edges;
    forEachIndex(3 * faces.size(), [&](uint32_t corner) {
        if (!topology.hasOpposite(corner)) return;
        const uint32_t here = corner / 3, there = topology.opposites[corner] / 3;
        if (faces[here] == 0 || faces[there] == 0) return;
        if (faces[here] == faces[there] && welded.partOf(here) == welded.partOf(there)) {
            topology.creases[corner] = 0;
            return;
        }
        if (attributes.normals.empty() || there < here) return;
        const vec3 a = welded.faces[here].normal(), b = welded.faces[there].normal();
        const vec3 edge = welded.positionAt(nextCorner(corner)) - welded.positionAt(corner);
        // A triangle with no area has no say.
        if (a == vec3(0) || b == vec3(0)) return edges.push_back({corner, 0, false});
        const float bends =
            measureBend(welded, attributes, here, edge) + measureBend(welded, attributes, there, edge);
        edges.push_back({corner, glm::length(edge), glm::distance(a, b) > smoothChord + unevenness * bends});
    });

    // A border is a crease from end to end or not at all, though its angle may fade and its facets be uneven.
    constexpr float leastSharpShare = 0.6f;
    DisjointSets borders = findBorders(welded, edges);
    std::vector<float> votes(edges.size());
    for (uint32_t i = 0; i < edges.size(); ++i)
        votes[borders.find(i)] += edges[i].length * (float(edges[i].looksSharp) - leastSharpShare);
    for (uint32_t i = 0; i < edges.size(); ++i)
        topology.creases[edges[i].corner] = topology.creases[topology.opposites[edges[i].corner]] =
            votes[borders.find(i)] > 0;
}

}  // namespace shadelab::meshing
