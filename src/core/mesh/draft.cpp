// Vertex clustering (Rossignac and Borrel 1993): all the points in a cell of a grid become one. It is some
// twenty times quicker than collapsing edges, and a closed surface stays closed.

#include "core/mesh/draft.h"

#include <cmath>

#include "core/mesh/disjoint_sets.h"
#include "core/mesh/id_table.h"

namespace shadelab::meshing {
namespace {

constexpr double wantedTriangles = 40'000;
constexpr uint32_t none = IdTable::none;

struct Grid {
    std::vector<uint32_t> cellOfVertex;
    std::vector<uint32_t> survivors;  ///< The triangles whose corners lie in three cells.
};

void fillGrid(Grid& grid, const Mesh& full, float cellsPerUnit) {
    grid.cellOfVertex.resize(full.positions.size());
    uint32_t* const cells = grid.cellOfVertex.data();
    forEachIndex(full.positions.size(), [=, positions = full.positions.data()](uint32_t vertex) {
        // The odd offset keeps the planes that models are built on off the cells' walls.
        const glm::ivec3 cell(positions[vertex] * cellsPerUnit + 511.37f);
        cells[vertex] = cell.x << 20 | cell.y << 10 | cell.z;
    });
    grid.survivors.clear();
    forEachIndex(full.triangleCount(), [=, &grid, indices = full.indices.data()](uint32_t triangle) {
        const uint32_t* const corners = indices + 3 * triangle;
        const uint32_t a = cells[corners[0]], b = cells[corners[1]], c = cells[corners[2]];
        if (int(a != b) & int(b != c) & int(c != a)) grid.survivors.push_back(triangle);
    });
}

Grid chooseGrid(const Mesh& full, double area) {
    constexpr int mostTries = 6;
    constexpr double finest = 510;  // Ten bits an axis.
    // A fine, even mesh crosses about 1.3 cells, and so keeps 2.6 triangles, for each cell face of area.
    double cellsPerUnit = std::sqrt(wantedTriangles / 2.6 / std::max(area, 1e-9));
    Grid grid;
    for (int i = 0; i < mostTries; ++i) {
        cellsPerUnit = std::min(cellsPerUnit, finest);
        fillGrid(grid, full, float(cellsPerUnit));
        const double excess = double(grid.survivors.size()) / wantedTriangles;
        if (excess < 1.3 && (excess > 0.7 || cellsPerUnit == finest)) break;
        cellsPerUnit /= std::sqrt(std::max(excess, 0.02));
    }
    return grid;
}

enum Rank : uint8_t { Smooth, OnLine, AtJunction };

/// How much each point matters to the shape, by the creases and boundaries that meet there.
std::vector<uint8_t> rankPoints(const Mesh& full, const Topology& topology,
                                std::span<const uint32_t> pointOfVertex) {
    std::vector<uint8_t> ranks(topology.pointCount);
    forEachSharpCorner(topology, [&](uint32_t corner) {
        const bool isBoundary = topology.opposites[corner] == Topology::boundary;
        // A line through a point adds 2: a crease's half-edges leave it on both sides, a boundary's on one.
        uint8_t& count = ranks[pointOfVertex[full.indices[corner]]];
        count = std::min(count + (isBoundary ? 2 : 1), 3);
    });
    for (uint8_t& rank : ranks) rank = (rank + 1) / 2;
    return ranks;
}

/// Moves each cell's point to the mean of its highest-ranking vertices, and returns that rank.
std::vector<uint8_t> placePoints(Surface& draft, const Mesh& full, const Grid& grid,
                                 std::span<const uint32_t> pointOfVertex, std::span<const uint8_t> ranks) {
    std::vector<uint32_t> cells;
    IdTable table(3 * grid.survivors.size());
    const auto findPoint = [&](uint32_t cell) -> uint32_t& {
        return table.find(hashWords(0, 0, cell), [&](uint32_t point) { return cells[point] == cell; });
    };
    for (const uint32_t vertex : draft.vertices) {
        uint32_t& point = findPoint(grid.cellOfVertex[vertex]);
        if (point == none) {
            point = cells.size();
            cells.push_back(grid.cellOfVertex[vertex]);
        }
        draft.topology.points.push_back(point);
    }
    draft.topology.pointCount = cells.size();

    std::vector<vec4> sums(cells.size(), vec4(0));
    std::vector<uint8_t> best(cells.size(), Smooth);
    forEachIndex(full.positions.size(), [&](uint32_t vertex) {
        const uint32_t point = findPoint(grid.cellOfVertex[vertex]);
        const uint8_t rank = ranks[pointOfVertex[vertex]];
        if (point == none || rank < best[point]) return;
        if (rank > best[point]) sums[point] = vec4(0);
        best[point] = rank;
        sums[point] += vec4(full.positions[vertex], 1);
    });
    for (const vec4& sum : sums) draft.positions.push_back(vec3(sum) / sum.w);
    return best;
}

/// Vertices that edges join inside a cell become one, with their mean attributes. No edge crosses a seam,
/// a crease or the gap between two sheets, so those stay.
void mergeVertices(Draft& draft, const Mesh& full, const Grid& grid) {
    DisjointSets sets(full.positions.size());
    forEachIndex(full.triangleCount(), [&](uint32_t triangle) {
        const uint32_t first = 3 * triangle;
        const uint32_t a = full.indices[first], b = full.indices[first + 1], c = full.indices[first + 2];
        if (grid.cellOfVertex[a] == grid.cellOfVertex[b]) sets.join(a, b);
        if (grid.cellOfVertex[b] == grid.cellOfVertex[c])
            sets.join(b, c);
        else if (grid.cellOfVertex[c] == grid.cellOfVertex[a])
            sets.join(c, a);
    });

    Mesh& mesh = draft.mesh;
    std::vector<uint32_t> merged(full.positions.size(), none);
    for (uint32_t corner = 0; corner < draft.surface.vertices.size(); ++corner) {
        uint32_t& vertex = draft.surface.vertices[corner];
        uint32_t& target = merged[sets.find(vertex)];
        if (target == none) {
            target = mesh.positions.size();
            mesh.positions.push_back(draft.surface.positionAt(corner));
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
}

/// Where clustering has pinched sheets together, pairs their half-edges off, so that no line is drawn there.
void pairPinchedEdges(Topology& topology) {
    IdTable waiting(std::ranges::count(topology.opposites, Topology::nonManifold));
    for (uint32_t corner = 0; corner < topology.points.size(); ++corner) {
        if (topology.opposites[corner] != Topology::nonManifold) continue;
        const uint32_t from = topology.points[corner], to = topology.points[nextCorner(corner)];
        uint32_t& mate =
            waiting.find(hashWords(0, std::min(from, to), std::max(from, to)), [&](uint32_t other) {
                return !topology.hasOpposite(other) && topology.points[other] == to &&
                       topology.points[nextCorner(other)] == from;
            });
        if (mate == none) {
            mate = corner;
        } else {
            topology.opposites[corner] = mate;
            topology.opposites[mate] = corner;
        }
    }
}

}  // namespace

Draft makeDraft(const Mesh& full, const Surface& surface, std::span<const uint32_t> pointOfVertex,
                double area, float creaseDegrees) {
    const Grid grid = chooseGrid(full, area);
    // Large triangles heaped on each other can't be thinned this way.
    if (double(grid.survivors.size()) > 2 * wantedTriangles) return {};

    Draft draft;
    draft.surface.vertices = gather<3>(full.indices, grid.survivors);
    draft.surface.materials = gather(surface.materials, grid.survivors);
    const std::vector<uint8_t> ranks = placePoints(draft.surface, full, grid, pointOfVertex,
                                                   rankPoints(full, surface.topology, pointOfVertex));
    mergeVertices(draft, full, grid);

    Topology& topology = draft.surface.topology;
    findOpposites(draft.surface);
    pairPinchedEdges(topology);
    measureFaces(draft.surface);
    findCreases(draft.surface, creaseDegrees);
    // Only the full mesh's creases count, not those that coarseness makes.
    for (uint32_t corner = 0; corner < topology.points.size(); ++corner)
        if (topology.hasOpposite(corner) && (ranks[topology.points[corner]] == Smooth ||
                                             ranks[topology.points[nextCorner(corner)]] == Smooth))
            topology.creases[corner] = 0;
    return draft;
}

}  // namespace shadelab::meshing
