#include "io/triangulate.h"

#include <array>
#include <cstdint>
#include <limits>
#include <mapbox/earcut.hpp>

namespace shadelab {
namespace {

using Point = std::array<double, 2>;

void addFan(std::span<const uint32_t> corners, size_t hub, std::vector<uint32_t>& indices) {
    for (size_t i = hub + 1; i + 1 < hub + corners.size(); ++i)
        for (const size_t corner : {hub, i, i + 1}) indices.push_back(corners[corner % corners.size()]);
}

/// The corner that a quad's diagonal should start from: 0, unless that folds it or leaves a sliver.
size_t chooseDiagonal(dvec3 a, dvec3 b, dvec3 c, dvec3 d) {
    const double first = dot(cross(b - a, c - a), cross(c - a, d - a));
    const double second = dot(cross(c - b, d - b), cross(d - b, a - b));
    return first < 1e-3 * second ? 1 : 0;
}

/// Twice the signed area: positive for a left turn.
double measureTurn(const Point& a, const Point& b, const Point& c) {
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/// The polygon seen along the axis nearest its normal (Newell's), counter-clockwise and about 1 across.
std::vector<Point> flatten(std::span<const uint32_t> corners, std::span<const dvec3> positions) {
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

    std::vector<Point> outline;
    outline.reserve(corners.size());
    for (const uint32_t corner : corners) {
        const dvec3 offset = (positions[corner] - origin) / reach;
        outline.push_back({offset[across], offset[up]});
    }
    return outline;
}

bool isConvex(std::span<const Point> outline) {
    const size_t n = outline.size();
    for (size_t i = 0; i < n; ++i)
        if (measureTurn(outline[i], outline[(i + 1) % n], outline[(i + 2) % n]) <= 0) return false;
    return true;
}

}  // namespace

void triangulate(std::span<const uint32_t> corners, std::span<const dvec3> positions,
                 std::vector<uint32_t>& indices) {
    if (corners.size() == 3) return addFan(corners, 0, indices);
    if (corners.size() == 4) {
        const auto at = [&](int corner) { return positions[corners[corner]]; };
        return addFan(corners, chooseDiagonal(at(0), at(1), at(2), at(3)), indices);
    }
    const std::array rings{flatten(corners, positions)};
    const std::vector<Point>& outline = rings[0];
    if (isConvex(outline)) return addFan(corners, 0, indices);

    std::vector<uint32_t> ears = mapbox::earcut<uint32_t>(rings);
    if (ears.empty()) return addFan(corners, 0, indices);
    for (size_t i = 0; i < ears.size(); i += 3)
        if (measureTurn(outline[ears[i]], outline[ears[i + 1]], outline[ears[i + 2]]) < 0)
            std::swap(ears[i + 1], ears[i + 2]);
    // Earcut leaves out repeated and collinear corners. Triangles with no area stand in for them.
    ears.resize(3 * (corners.size() - 2), 0);
    for (const uint32_t ear : ears) indices.push_back(corners[ear]);
}

}  // namespace shadelab
