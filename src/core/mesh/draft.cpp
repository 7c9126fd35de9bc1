#include "core/mesh/draft.h"

#include "core/mesh/cells.h"
#include "core/mesh/disjoint_sets.h"

namespace shadelab::meshing {
namespace {

constexpr double wantedTriangles = 40'000;
constexpr uint32_t none = 0xffffffff;

/// How much each vertex matters to the shape, by its creases and boundaries: 1 on one, 2 where they meet.
std::vector<uint8_t> rankVertices(const Mesh& full, const Topology& topology,
                                  std::span<const uint32_t> pointOfVertex) {
    std::vector<uint8_t> ranks(topology.pointCount);
    forEachSharpCorner(topology, [&](uint32_t corner) {
        const bool isBoundary = topology.opposites[corner] == Topology::boundary;
        // A line through a point adds 2: a crease's half-edges leave it on both sides, a boundary's on one.
        uint8_t& count = ranks[pointOfVertex[full.indices[corner]]];
        count = std::min(count + (isBoundary ? 2 : 1), 3);
    });
    for (uint8_t& rank : ranks) rank = (rank + 1) / 2;
    return gather(ranks, pointOfVertex);
}

/// Vertices that edges join inside a cell become one, with their mean attributes. No edge crosses a seam,
/// a crease or the gap between two sheets, so those stay.
void mergeVertices(Draft& draft, const Mesh& full, const Cells& cells) {
    DisjointSets sets(full.positions.size());
    forEachIndex(full.triangleCount(), [&](uint32_t triangle) {
        const uint32_t first = 3 * triangle;
        const uint32_t a = full.indices[first], b = full.indices[first + 1], c = full.indices[first + 2];
        if (cells.ofVertex[a] == cells.ofVertex[b]) sets.join(a, b);
        if (cells.ofVertex[b] == cells.ofVertex[c])
            sets.join(b, c);
        else if (cells.ofVertex[c] == cells.ofVertex[a])
            sets.join(c, a);
    });

    Mesh& mesh = draft.mesh;
    std::vector<uint32_t> merged(full.positions.size(), none);
    for (uint32_t corner = 0; corner < draft.welded.vertices.size(); ++corner) {
        uint32_t& vertex = draft.welded.vertices[corner];
        uint32_t& target = merged[sets.find(vertex)];
        if (target == none) {
            target = mesh.positions.size();
            mesh.positions.push_back(draft.welded.positionAt(corner));
            mesh.normals.push_back(full.normals[vertex]);
        }
        vertex = target;
    }

    struct Sum {
        vec4 color{0};
        vec3 normal{0};
        vec2 uv{0};
        float count = 0;
    };
    std::vector<Sum> sums(mesh.positions.size());
    forEachIndex(full.positions.size(), [&](uint32_t vertex) {
        const uint32_t target = merged[sets.find(vertex)];
        if (target == none) return;
        Sum& sum = sums[target];
        sum.normal += vec3(full.normals[vertex].x, full.normals[vertex].y, full.normals[vertex].z);
        if (!full.uvs.empty()) sum.uv += full.uvs[vertex];
        if (!full.colors.empty()) sum.color += vec4(full.colors[vertex]);
        ++sum.count;
    });
    for (size_t vertex = 0; vertex < sums.size(); ++vertex) {
        const Sum& sum = sums[vertex];
        if (sum.normal != vec3(0)) mesh.normals[vertex] = packDirection(sum.normal);
        if (!full.uvs.empty()) mesh.uvs.push_back(sum.uv / sum.count);
        if (!full.colors.empty()) mesh.colors.emplace_back(glm::min(sum.color / sum.count + 0.5f, 255.0f));
    }
    for (size_t field = 0; field < full.fieldValues.size() / full.positions.size(); ++field) {
        std::vector<float>& means = draft.fields.emplace_back(sums.size());
        forEachIndex(full.positions.size(), [&, values = full.valuesOf(field)](uint32_t vertex) {
            const uint32_t target = merged[sets.find(vertex)];
            if (target != none) means[target] += values[vertex] / sums[target].count;
        });
    }
}

/// Marks the edges that the full mesh's creases and boundaries have become. Angles say nothing here, since
/// coarseness makes sharp ones of its own.
void markLines(Topology& coarse, const Mesh& full, const Topology& fine, const Cells& cells) {
    const auto nameEdge = [&](uint32_t corner) {
        const uint64_t from = cells.ofVertex[full.indices[corner]];
        const uint64_t to = cells.ofVertex[full.indices[nextCorner(corner)]];
        return from == to ? 0 : std::min(from, to) << 32 | std::max(from, to);
    };
    std::vector<uint64_t> lines;
    forEachSharpCorner(fine, [&](uint32_t corner) {
        if (const uint64_t edge = nameEdge(corner)) lines.push_back(edge);
    });
    std::ranges::sort(lines);
    coarse.creases.resize(coarse.points.size());
    for (uint32_t corner = 0; corner < coarse.creases.size() && !lines.empty(); ++corner)
        coarse.creases[corner] =
            std::ranges::binary_search(lines, nameEdge(3 * cells.survivors[corner / 3] + corner % 3));
}

}  // namespace

Draft makeDraft(const Mesh& full, const WeldedMesh& welded, std::span<const uint32_t> pointOfVertex,
                double area) {
    const Cells cells = chooseCells(full.positions, full.indices, area, wantedTriangles);
    if (cells.survivors.empty()) return {};

    Draft draft;
    draft.welded.vertices = gather<3>(full.indices, cells.survivors);
    draft.welded.tags = gatherCoarseTags(welded.tags, cells.survivors);
    mergeCells(draft.welded, full.positions, full.indices, cells,
               rankVertices(full, welded.topology, pointOfVertex));
    mergeVertices(draft, full, cells);

    measureFaces(draft.welded);
    markLines(draft.welded.topology, full, welded.topology, cells);
    return draft;
}

}  // namespace shadelab::meshing
