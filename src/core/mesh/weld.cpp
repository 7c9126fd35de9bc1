#include <array>
#include <bit>
#include <cassert>

#include "core/mesh/id_table.h"
#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

uint32_t hashPosition(vec3 position) {
    position += 0.0f;  // Turns -0 into 0, so that they hash alike.
    return hashWords(std::bit_cast<uint32_t>(position.x), std::bit_cast<uint32_t>(position.y),
                     std::bit_cast<uint32_t>(position.z));
}

class Welder {
public:
    std::vector<vec3> points;

    explicit Welder(size_t expectedPoints) { makeRoom(expectedPoints); }

    /// Calls `keep(i, point)` with the point at `positionOf(i)`, for each `i` below `count` that `isWanted`.
    void findPoints(size_t count, const auto& positionOf, const auto& isWanted, const auto& keep) {
        forBatches(count, [=, this](uint32_t begin, uint32_t end) {
            std::array<uint32_t, 64> hashes{};
            for (uint32_t first = begin; first < end; first += hashes.size()) {
                const uint32_t size = std::min<uint32_t>(hashes.size(), end - first);
                for (uint32_t i = 0; i < size; ++i) hashes[i] = hashPosition(positionOf(first + i));
                for (uint32_t i = 0; i < size; ++i) table.touch(hashes[i]);
                if (points.size() + size > points.capacity()) makeRoom(2 * points.size() + size);
                for (uint32_t i = 0; i < size; ++i)
                    if (isWanted(first + i)) keep(first + i, findPoint(positionOf(first + i), hashes[i]));
            }
        });
    }

private:
    // Above its point a slot holds a few bits of the hash, which spare most look-ups of a wrong position.
    static constexpr int pointBits = 26;
    static constexpr uint32_t pointMask = (1 << pointBits) - 1;

    IdTable table{0};

    [[gnu::always_inline]] uint32_t findPoint(vec3 position, uint32_t hash) {
        const uint32_t tag = hash << pointBits;
        uint32_t& slot = table.find(
            hash, [&](uint32_t id) { return (id ^ tag) <= pointMask && points[id & pointMask] == position; });
        if (slot == IdTable::none) {
            assert(points.size() < pointMask);
            slot = tag | points.size();
            points.push_back(position);
        }
        return slot & pointMask;
    }

    void makeRoom(size_t count) {
        table = IdTable(0);
        points.reserve(count);
        table = IdTable(points.capacity());
        forEachIndex(points.size(), [this](uint32_t point) {
            const uint32_t hash = hashPosition(points[point]);
            table.find(hash, [](uint32_t) { return false; }) = hash << pointBits | point;
        });
    }
};

/// Replaces each index by a point, and returns the points' positions.
std::vector<vec3> weldIndices(std::span<const vec3> positions, std::span<uint32_t> indices) {
    // A closed surface has a point for every six corners.
    Welder welder(std::min(positions.size(), indices.size() / 5));
    if (positions.size() >= indices.size()) {
        welder.findPoints(
            indices.size(), [=](uint32_t i) { return positions[indices[i]]; }, [](uint32_t) { return true; },
            [=](uint32_t i, uint32_t point) { indices[i] = point; });
    } else {
        constexpr uint32_t isUsed = 1;
        std::vector<uint32_t> pointOfVertex(positions.size());
        uint32_t* const points = pointOfVertex.data();
        forEachIndex(indices.size(), [=](uint32_t i) { points[indices[i]] = isUsed; });
        welder.findPoints(
            positions.size(), [=](uint32_t vertex) { return positions[vertex]; },
            [=](uint32_t vertex) { return points[vertex] == isUsed; },
            [=](uint32_t vertex, uint32_t point) { points[vertex] = point; });
        // Most indexed files are welded already.
        if (welder.points.size() < positions.size())
            forEachIndex(indices.size(), [=](uint32_t i) { indices[i] = points[indices[i]]; });
    }
    return std::move(welder.points);
}

template <class T>
void dropRows(std::vector<T>& values, size_t width, std::span<const uint8_t> isDropped) {
    size_t kept = 0;
    for (size_t i = 0; i < values.size(); ++i)
        if (!isDropped[i / width]) values[kept++] = values[i];
    values.resize(kept);
}

}  // namespace

void dropTriangles(WeldedMesh& welded, std::span<const uint8_t> isDropped) {
    dropRows(welded.topology.points, 3, isDropped);
    dropRows(welded.vertices, 3, isDropped);
    TriangleTags& tags = welded.tags;
    for (auto* values : {&tags.materials, &tags.parts, &tags.cadFaces}) dropRows(*values, 1, isDropped);
    for (auto* values : {&tags.diagonals, &tags.twoSided}) dropRows(*values, 1, isDropped);
}

void dropCollapsedTriangles(WeldedMesh& welded) {
    const size_t count = welded.topology.triangleCount();
    std::vector<uint8_t> isCollapsed;
    forEachIndex(count, [&, points = welded.topology.points.data()](uint32_t triangle) {
        const uint32_t a = points[3 * triangle], b = points[3 * triangle + 1], c = points[3 * triangle + 2];
        if (a != b && b != c && c != a) return;
        isCollapsed.resize(count);
        isCollapsed[triangle] = 1;
    });
    if (!isCollapsed.empty()) dropTriangles(welded, isCollapsed);
}

WeldedMesh weld(std::vector<vec3> positions, std::vector<uint32_t> indices, TriangleTags tags,
                bool keepsVertices) {
    WeldedMesh welded;
    if (keepsVertices) welded.vertices = indices;
    welded.positions = weldIndices(positions, indices);
    release(positions);

    welded.topology.pointCount = welded.positions.size();
    welded.topology.points = std::move(indices);
    welded.tags = std::move(tags);
    dropCollapsedTriangles(welded);
    return welded;
}

}  // namespace shadelab::meshing
