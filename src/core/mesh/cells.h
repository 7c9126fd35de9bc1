#pragma once

// Vertex clustering (Rossignac and Borrel 1993): all the points in a cell of a grid become one. It is some
// twenty times quicker than collapsing edges, and a closed surface stays closed.

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {

struct Cells {
    std::vector<uint32_t> ofVertex;
    std::vector<uint32_t> survivors;  ///< The triangles whose corners lie in three cells.
};

/// Finds a grid that about `wantedTriangles` survive, or up to six times as many of an intricate mesh. `area`
/// is the mesh's, inside the unit sphere. Empty if no grid will serve, as for a heap of large triangles.
Cells chooseCells(std::span<const vec3> positions, std::span<const uint32_t> indices, double area,
                  double wantedTriangles);

/// Gives `coarse` the surviving triangles, their opposites, and for each cell a point at the mean of its
/// vertices of the highest rank. `ranks` has one a vertex, or is empty.
void mergeCells(WeldedMesh& coarse, std::span<const vec3> positions, std::span<const uint32_t> indices,
                const Cells& cells, std::span<const uint8_t> ranks = {});

}  // namespace shadelab::meshing
