#include "io/triangulate.h"

#include <array>
#include <cstdint>
#include <limits>
#include <mapbox/earcut.hpp>
#include <numeric>

#include "io/ears.h"

namespace shadelab {
namespace {

void addFan(std::span<const uint32_t> corners, size_t hub, std::vector<uint32_t>& indices,
            std::vector<uint8_t>& diagonals) {
    const size_t last = hub + corners.size() - 1;
    for (size_t i = hub + 1; i < last; ++i) {
        for (const size_t corner : {hub, i, i + 1}) indices.push_back(corners[corner % corners.size()]);
        diagonals.push_back((i > hub + 1 ? 1 : 0) | (i + 1 < last ? 4 : 0));
    }
}

/// The corner that a quad's diagonal should start from: 0, unless that folds it or leaves a sliver.
size_t chooseDiagonal(dvec3 a, dvec3 b, dvec3 c, dvec3 d) {
    const double first = dot(cross(b - a, c - a), cross(c - a, d - a));
    const double second = dot(cross(c - b, d - b), cross(d - b, a - b));
    return first < 1e-3 * second ? 1 : 0;
}

/// The polygon seen along the axis nearest its normal (Newell's), counter-clockwise and about 1 across.
std::vector<PlanePoint> flatten(std::span<const uint32_t> corners, std::span<const dvec3> positions) {
    const dvec3 origin = positions[corners[0]];
    dvec3 normal(0), previous(0);
    double reach = std::numeric_limits<double>::min();
    for (const uint32_t corner : corners) {
        const dvec3 offset = positions[corner] - origin;
        normal += cross(previous, offset);
        reach = std::max({reach, std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)});
        previous = offset;
    }
    const dvec3 weight = abs(normal);
    const int axis = weight.x > std::max(weight.y, weight.z) ? 0 : weight.y > weight.z ? 1 : 2;
    int across = (axis + 1) % 3, up = (axis + 2) % 3;
    if (normal[axis] < 0) std::swap(across, up);

    std::vector<PlanePoint> outline;
    outline.reserve(corners.size());
    for (const uint32_t corner : corners) {
        const dvec3 offset = (positions[corner] - origin) / reach;
        outline.push_back({offset[across], offset[up]});
    }
    return outline;
}

bool isConvex(std::span<const PlanePoint> outline) {
    const size_t n = outline.size();
    for (size_t i = 0; i < n; ++i)
        if (measureTurn(outline[i], outline[(i + 1) % n], outline[(i + 2) % n]) <= 0) return false;
    return true;
}

/// The numbers of the corners of each triangle. Repeated corners and those in line may be left out.
std::vector<uint32_t> cutConcave(const std::vector<PlanePoint>& outline) {
    // Earcut copes best with polygons that cross themselves, but its time grows with the square of the
    // corners.
    constexpr size_t mostForEarcut = 1000;
    std::vector<uint32_t> triangles, rest(outline.size());
    std::iota(rest.begin(), rest.end(), 0);
    if (rest.size() > mostForEarcut) rest = clipEars(outline, triangles);

    std::array<std::vector<PlanePoint>, 1> rings;
    for (const uint32_t corner : rest) rings[0].push_back(outline[corner]);
    std::vector<uint32_t> ears;
    if (rest.size() <= mostForEarcut) ears = mapbox::earcut<uint32_t>(rings);
    for (size_t i = 0; i < ears.size(); i += 3)
        if (measureTurn(rings[0][ears[i]], rings[0][ears[i + 1]], rings[0][ears[i + 2]]) < 0)
            std::swap(ears[i + 1], ears[i + 2]);
    for (const uint32_t ear : ears) triangles.push_back(rest[ear]);
    for (size_t i = 2; ears.empty() && i < rest.size(); ++i)
        triangles.insert(triangles.end(), {rest[0], rest[i - 1], rest[i]});
    return triangles;
}

/// An edge is the polygon's own if no corner that the triangles use lies between its ends.
void addDiagonals(std::span<const uint32_t> triangles, size_t cornerCount, std::vector<uint8_t>& diagonals) {
    std::vector<uint32_t> rank(cornerCount);
    for (const uint32_t corner : triangles) rank[corner] = 1;
    std::partial_sum(rank.begin(), rank.end(), rank.begin());
    for (size_t i = 0; i < triangles.size(); i += 3) {
        uint8_t bits = 0;
        for (size_t side = 0; side < 3; ++side) {
            const auto [low, high] =
                std::minmax(rank[triangles[i + side]], rank[triangles[i + (side + 1) % 3]]);
            if (high - low != 1 && high - low != rank.back() - 1) bits |= 1 << side;
        }
        diagonals.push_back(bits);
    }
}

}  // namespace

void triangulate(std::span<const uint32_t> corners, std::span<const dvec3> positions,
                 std::vector<uint32_t>& indices, std::vector<uint8_t>& diagonals) {
    if (corners.size() == 3) return addFan(corners, 0, indices, diagonals);
    if (corners.size() == 4) {
        const auto at = [&](int corner) { return positions[corners[corner]]; };
        return addFan(corners, chooseDiagonal(at(0), at(1), at(2), at(3)), indices, diagonals);
    }
    const std::vector<PlanePoint> outline = flatten(corners, positions);
    if (isConvex(outline)) return addFan(corners, 0, indices, diagonals);

    std::vector<uint32_t> triangles = cutConcave(outline);
    const size_t count = corners.size() - 2, before = diagonals.size();
    addDiagonals(triangles, corners.size(), diagonals);
    // Triangles with no area stand in for the corners that were left out.
    triangles.resize(3 * count, 0);
    diagonals.resize(before + count, 0b111);
    for (const uint32_t corner : triangles) indices.push_back(corners[corner]);
}

}  // namespace shadelab
