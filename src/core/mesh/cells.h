#pragma once

// Vertex clustering (Rossignac and Borrel 1993): all the points in a cell of a grid become one. It is some
// twenty times quicker than collapsing edges, and a closed surface stays closed.

#include "core/mesh/surface.h"

namespace shadelab::meshing {

struct Cells {
    std::vector<uint32_t> ofVertex;
    std::vector<uint32_t> survivors;  ///< The triangles whose corners lie in three cells.
};

/// Finds a grid that about `wantedTriangles` survive, of a mesh of that area inside the unit sphere. None
/// does where no grid will serve, as when large triangles are heaped on each other.
Cells chooseCells(std::span<const vec3> positions, std::span<const uint32_t> indices, double area,
                  double wantedTriangles);

/// Gives `coarse` the surviving triangles, their opposites, and for each cell a point at the mean of its
/// vertices of the highest rank. Returns the points' ranks. Without `ranks`, which has one a vertex, all are
/// 0.
std::vector<uint8_t> mergeCells(Surface& coarse, std::span<const vec3> positions,
                                std::span<const uint32_t> indices, const Cells& cells,
                                std::span<const uint8_t> ranks = {});

}  // namespace shadelab::meshing
