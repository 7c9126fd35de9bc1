#include "core/mesh/cells.h"

#include <cassert>
#include <cmath>
#include <numbers>

#include "core/mesh/id_table.h"

namespace shadelab::meshing {
namespace {

constexpr uint32_t none = IdTable::none;

void fillCells(Cells& cells, std::span<const vec3> positions, std::span<const uint32_t> indices,
               float cellsPerUnit) {
    cells.ofVertex.resize(positions.size());
    uint32_t* const ofVertex = cells.ofVertex.data();
    forEachIndex(positions.size(), [=](uint32_t vertex) {
        // The odd offset keeps the planes that models are built on off the cells' walls.
        const glm::ivec3 cell(positions[vertex] * cellsPerUnit + 511.37f);
        ofVertex[vertex] = cell.x << 20 | cell.y << 10 | cell.z;
    });
    cells.survivors.clear();
    forEachIndex(indices.size() / 3, [=, &cells](uint32_t triangle) {
        const uint32_t* const corners = &indices[3 * triangle];
        const uint32_t a = ofVertex[corners[0]], b = ofVertex[corners[1]], c = ofVertex[corners[2]];
        if (int(a != b) & int(b != c) & int(c != a)) cells.survivors.push_back(triangle);
    });
}

/// Where clustering has pinched sheets together, pairs their half-edges off, so that no line is drawn there.
void pairPinchedEdges(Topology& topology) {
    // A key holds the edge's two points, a bit for the way it is run, and the corner.
    constexpr int bits = 21;
    assert(topology.points.size() < 1 << bits);
    std::vector<uint64_t> keys;
    for (uint32_t corner = 0; corner < topology.points.size(); ++corner) {
        if (topology.opposites[corner] != Topology::nonManifold) continue;
        const uint64_t from = topology.points[corner], to = topology.points[nextCorner(corner)];
        keys.push_back((std::min(from, to) << bits | std::max(from, to)) << (bits + 1) |
                       uint64_t(from < to) << bits | corner);
    }
    std::ranges::sort(keys);
    for (size_t begin = 0, end = 0; begin < keys.size(); begin = end) {
        while (end < keys.size() && keys[end] >> (bits + 1) == keys[begin] >> (bits + 1)) ++end;
        for (size_t low = begin, high = end - 1; low < high && (keys[low] ^ keys[high]) >> bits;) {
            const uint32_t a = keys[low++] % (1 << bits), b = keys[high--] % (1 << bits);
            topology.opposites[a] = b;
            topology.opposites[b] = a;
        }
    }
}

}  // namespace

Cells chooseCells(std::span<const vec3> positions, std::span<const uint32_t> indices, double area,
                  double wantedTriangles) {
    constexpr double finest = 510;   // Ten bits an axis.
    constexpr double coarsest = 16;  // Any coarser, and the model is hard to recognise.
    // A fine, even mesh crosses about 1.3 cells, and so keeps 2.6 triangles, for each cell face of area.
    const auto guess = [&](double forArea) { return std::sqrt(wantedTriangles / 2.6 / forArea); };
    double cellsPerUnit = guess(std::max(area, 1e-9));
    Cells cells;
    const auto tune = [&](double target, double least, double most) {
        constexpr int mostTries = 4;
        for (int i = 0; i < mostTries; ++i) {
            cellsPerUnit = std::clamp(cellsPerUnit, least, most);
            fillCells(cells, positions, indices, float(cellsPerUnit));
            const double excess = double(cells.survivors.size()) / target;
            if ((excess < 1.3 || cellsPerUnit == least) && (excess > 0.7 || cellsPerUnit == most)) break;
            cellsPerUnit /= std::sqrt(std::max(excess, 0.02));
        }
    };
    // An assembly spends triangles on its insides too, so it may have more rather than look worse than a
    // ball.
    const size_t count = indices.size() / 3;
    const double fair = guess(4 * std::numbers::pi);
    const double allowance = std::clamp(double(count) / 4, wantedTriangles, 3 * wantedTriangles);
    tune(wantedTriangles, fair, finest);
    if (double(cells.survivors.size()) > 1.3 * allowance) tune(allowance, coarsest, fair);
    if (double(cells.survivors.size()) > 2 * allowance) return {};
    return cells;
}

void mergeCells(WeldedMesh& coarse, std::span<const vec3> positions, std::span<const uint32_t> indices,
                const Cells& cells, std::span<const uint8_t> ranks) {
    std::vector<uint32_t> cellOfPoint;
    IdTable table(3 * cells.survivors.size());
    const auto findPoint = [&](uint32_t cell) -> uint32_t& {
        return table.find(hashWords(0, 0, cell), [&](uint32_t point) { return cellOfPoint[point] == cell; });
    };
    coarse.topology.points.resize(3 * cells.survivors.size());
    forEachIndex(coarse.topology.points.size(), [&](uint32_t corner) {
        const uint32_t cell = cells.ofVertex[indices[3 * cells.survivors[corner / 3] + corner % 3]];
        uint32_t& point = findPoint(cell);
        if (point == none) {
            point = cellOfPoint.size();
            cellOfPoint.push_back(cell);
        }
        coarse.topology.points[corner] = point;
    });
    coarse.topology.pointCount = cellOfPoint.size();

    std::vector<vec4> sums(cellOfPoint.size(), vec4(0));
    std::vector<uint8_t> best(cellOfPoint.size());
    forEachIndex(positions.size(), [&](uint32_t vertex) {
        const uint32_t point = findPoint(cells.ofVertex[vertex]);
        const uint8_t rank = ranks.empty() ? 0 : ranks[vertex];
        if (point == none || rank < best[point]) return;
        if (rank > best[point]) sums[point] = vec4(0);
        best[point] = rank;
        sums[point] += vec4(positions[vertex], 1);
    });
    for (const vec4& sum : sums) coarse.positions.push_back(vec3(sum) / sum.w);

    findOpposites(coarse);
    pairPinchedEdges(coarse.topology);
}

}  // namespace shadelab::meshing
