#include <bit>

#include "core/mesh/id_table.h"
#include "core/mesh/surface.h"

namespace shadelab::meshing {
namespace {

uint32_t hashPosition(vec3 position) {
    return hashWords(std::bit_cast<uint32_t>(position.x), std::bit_cast<uint32_t>(position.y),
                     std::bit_cast<uint32_t>(position.z));
}

class Welder {
public:
    std::vector<vec3> points;

    explicit Welder(size_t expectedPoints) { makeRoom(expectedPoints); }

    uint32_t findPoint(vec3 position) {
        position += 0.0f;  // Turns -0 into 0, so that they hash alike.
        uint32_t& slot =
            table.find(hashPosition(position), [&](uint32_t id) { return points[id] == position; });
        if (slot != IdTable::none) return slot;
        const uint32_t point = slot = points.size();
        points.push_back(position);
        if (points.size() == points.capacity()) makeRoom(2 * points.size());
        return point;
    }

private:
    IdTable table{0};

    void makeRoom(size_t count) {
        table = IdTable(0);
        points.reserve(count + 1);
        table = IdTable(points.capacity());
        for (uint32_t point = 0; point < points.size(); ++point)
            table.find(hashPosition(points[point]), [](uint32_t) { return false; }) = point;
    }
};

/// Replaces each index by a point, and returns the points' positions.
std::vector<vec3> weldIndices(std::span<const vec3> positions, std::span<uint32_t> indices) {
    // A closed surface has a point for every six corners.
    Welder welder(std::min(positions.size(), indices.size() / 5));
    if (positions.size() >= indices.size()) {
        forEachIndex(indices.size(),
                     [=, &welder](uint32_t i) { indices[i] = welder.findPoint(positions[indices[i]]); });
    } else {
        constexpr uint32_t isUsed = 1;
        std::vector<uint32_t> pointOfVertex(positions.size());
        uint32_t* const points = pointOfVertex.data();
        forEachIndex(indices.size(), [=](uint32_t i) { points[indices[i]] = isUsed; });
        forEachIndex(positions.size(), [=, &welder](uint32_t vertex) {
            if (points[vertex] == isUsed) points[vertex] = welder.findPoint(positions[vertex]);
        });
        // Most indexed files are welded already.
        if (welder.points.size() < positions.size())
            forEachIndex(indices.size(), [=](uint32_t i) { indices[i] = points[indices[i]]; });
    }
    return std::move(welder.points);
}

void dropRows(std::vector<uint32_t>& values, size_t width, std::span<const uint8_t> isDropped) {
    size_t kept = 0;
    for (size_t i = 0; i < values.size(); ++i)
        if (!isDropped[i / width]) values[kept++] = values[i];
    values.resize(kept);
}

}  // namespace

void dropTriangles(Surface& surface, std::span<const uint8_t> isDropped) {
    dropRows(surface.topology.points, 3, isDropped);
    dropRows(surface.vertices, 3, isDropped);
    dropRows(surface.materials, 1, isDropped);
}

Surface weld(std::vector<vec3> positions, std::vector<uint32_t> indices, std::vector<uint32_t> materials,
             bool keepsVertices) {
    Surface surface;
    if (keepsVertices) surface.vertices = indices;
    surface.positions = weldIndices(positions, indices);
    release(positions);

    std::vector<uint8_t> isDegenerate;
    forEachIndex(indices.size() / 3, [&, points = indices.data()](uint32_t triangle) {
        const uint32_t a = points[3 * triangle], b = points[3 * triangle + 1], c = points[3 * triangle + 2];
        if (a != b && b != c && c != a) return;
        isDegenerate.resize(indices.size() / 3);
        isDegenerate[triangle] = 1;
    });
    surface.topology.pointCount = surface.positions.size();
    surface.topology.points = std::move(indices);
    surface.materials = std::move(materials);
    if (!isDegenerate.empty()) dropTriangles(surface, isDegenerate);
    return surface;
}

}  // namespace shadelab::meshing
