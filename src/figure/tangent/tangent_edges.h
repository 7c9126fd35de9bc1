#pragma once

#include <span>
#include <vector>

#include "core/mesh/topology.h"

namespace shadelab {

/// Recovers, from a mesh's facets alone, where one face of a machined part runs smoothly or at a shallow
/// angle into the next. Returns 1 on both halves of each such edge, one entry a corner. No crease is one.
/// `positions` lie in the unit sphere, and `indices` gives each corner's.
std::vector<uint8_t> findTangentEdges(std::span<const vec3> positions, std::span<const uint32_t> indices,
                                      const Topology& topology);

}  // namespace shadelab
