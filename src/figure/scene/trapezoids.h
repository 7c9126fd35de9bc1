#pragma once

#include "figure/scene/placed_mesh.h"

namespace shadelab {

/// Covers the points of a plane across `axis` that `edges` wind round.
///
/// The edges need not be joined into loops, which real parts with their cracks and overlaps don't allow, and
/// which a library of polygons would ask for.
std::vector<std::array<vec3, 4>> cutIntoTrapezoids(std::span<const CutEdge> edges, int axis);

}  // namespace shadelab
