#include <array>
#include <cmath>

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

/// atan2(y, x) for y > 0, as a fraction of 180°, to within a step of Face::angles.
/// The polynomial is Abramowitz and Stegun's 4.4.47.
float findAngle(float y, float x) {
    const float t = (y - std::abs(x)) / (y + std::abs(x)), s = t * t;
    const float radians =
        t * (0.9998660f + s * (-0.3302995f + s * (0.1801410f + s * (-0.0851330f + s * 0.0208351f))));
    return 0.5f - std::copysign(0.25f - radians * 0.31830989f, x);
}

uint32_t findLongestEdge(const WeldedMesh& welded, uint32_t triangle) {
    const auto length = [&](uint32_t corner) {
        return glm::distance(welded.positionAt(corner), welded.positionAt(nextCorner(corner)));
    };
    uint32_t longest = 3 * triangle;
    for (const uint32_t corner : {longest + 1, longest + 2})
        if (length(corner) > length(longest)) longest = corner;
    return longest;
}

/// Three points in a line, as CAD exporters write to close a T-junction, count as part of the face that lies
/// along their longest edge. That keeps a crease there in one piece, and makes none on a flat face.
void lendNormal(WeldedMesh& welded, uint32_t sliver) {
    constexpr int mostSteps = 16;
    const Topology& topology = welded.topology;
    Face& face = welded.faces[sliver];
    uint32_t triangle = sliver;
    for (int step = 0; step < mostSteps && face.packedNormal == glm::i16vec3(0); ++step) {
        uint32_t edge = findLongestEdge(welded, triangle);
        if (!topology.hasOpposite(edge)) edge = nextCorner(edge);
        if (!topology.hasOpposite(edge)) return;
        triangle = topology.opposites[edge] / 3;
        face.packedNormal = welded.faces[triangle].packedNormal;
        face.packedArea = welded.faces[triangle].packedArea;
    }
}

/// A few triangles, with each quantity in an array of its own so that the compiler can use SIMD.
struct Tile {
    static constexpr uint32_t size = 32;
    std::array<float, size> x, y, z;      ///< The area vector.
    std::array<float, size> dotA, dotB;   ///< Of the two edges at the first corner, and at the second.
    std::array<float, size> baseSquared;  ///< Of an edge at least half as long as the longest.
    std::array<float, size> doubleArea;
    std::array<std::array<int, size>, 6> packed;  ///< The members of Face.

    void load(uint32_t i, const WeldedMesh& welded, uint32_t triangle) {
        const vec3 a = welded.positionAt(3 * triangle);
        const vec3 ab = welded.positionAt(3 * triangle + 1) - a, ac = welded.positionAt(3 * triangle + 2) - a;
        const vec3 across = glm::cross(ab, ac);
        x[i] = across.x;
        y[i] = across.y;
        z[i] = across.z;
        dotA[i] = glm::dot(ab, ac);
        dotB[i] = glm::dot(ab, ab) - dotA[i];
        baseSquared[i] = std::max(glm::dot(ab, ab), glm::dot(ac, ac));
    }

    void measure() {
        for (uint32_t i = 0; i < size; ++i) {
            doubleArea[i] = std::sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
            // Below 1e-19 the squares underflow, and the length comes out too short.
            const float length = doubleArea[i] + 1e-19f, scale = 32767 / length;
            packed[0][i] = int(x[i] * scale + std::copysign(0.5f, x[i]));
            packed[1][i] = int(y[i] * scale + std::copysign(0.5f, y[i]));
            packed[2][i] = int(z[i] * scale + std::copysign(0.5f, z[i]));
            // No angle may round to nothing: it may be all that a vertex has.
            const float atA = findAngle(length, dotA[i]), atB = findAngle(length, dotB[i]);
            packed[3][i] = int(atA * 65530 + 2);
            packed[4][i] = int(atB * 65530 + 2);
            packed[5][i] = Face::packArea(doubleArea[i] / 2);
        }
    }

    /// Both thin, and so low that rounding its points could turn it over.
    bool isSliver(uint32_t i) const {
        constexpr float mostHeight = 1e-6f, mostRatio = 0.01f;
        return doubleArea[i] * doubleArea[i] <= mostHeight * mostHeight * baseSquared[i] &&
               doubleArea[i] <= mostRatio * baseSquared[i];
    }
};

}  // namespace

double measureFaces(WeldedMesh& welded) {
    welded.faces.resize(welded.topology.triangleCount());
    std::vector<uint32_t> slivers;
    double doubleArea = 0;
    forBatches(welded.faces.size(), [&](uint32_t begin, uint32_t end) {
        Tile tile{};
        for (uint32_t first = begin; first < end; first += Tile::size) {
            const uint32_t count = std::min(Tile::size, end - first);
            for (uint32_t i = 0; i < count; ++i) tile.load(i, welded, first + i);
            tile.measure();
            for (uint32_t i = 0; i < count; ++i) {
                const auto& packed = tile.packed;
                welded.faces[first + i] = {{packed[0][i], packed[1][i], packed[2][i]},
                                           {packed[3][i], packed[4][i]},
                                           uint16_t(packed[5][i])};
                doubleArea += tile.doubleArea[i];
                if (tile.isSliver(i)) slivers.push_back(first + i);
            }
        }
    });
    for (const uint32_t sliver : slivers) {
        Face& face = welded.faces[sliver] = {glm::i16vec3(0), glm::u16vec2(1), 0};
        const int middle = int(previousCorner(findLongestEdge(welded, sliver)) % 3);
        if (middle < 2) face.angles[middle] = Face::straightAngle;
    }
    for (const uint32_t sliver : slivers) lendNormal(welded, sliver);
    return doubleArea / 2;
}

}  // namespace shadelab::meshing
