#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// Appends exactly n − 2 triangles that cover a polygon of n ≥ 3 corners, concave or not, wound as it is,
/// and their `SourceMesh::diagonals`.
void triangulate(std::span<const uint32_t> corners, std::span<const dvec3> positions,
                 std::vector<uint32_t>& indices, std::vector<uint8_t>& diagonals);

}  // namespace shadelab
