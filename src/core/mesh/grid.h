#pragma once

#include <functional>

#include "core/source_mesh.h"

namespace shadelab::meshing {

struct GridVertex {
    dvec3 position;
    dvec3 normal;
    dvec2 uv;
};

/// Adds a sheet of `cells` quads, without the triangles that a pole leaves no area. Seen from the front,
/// columns run to the right and rows downward, as texture coordinates do.
void addGrid(SourceMesh& mesh, ivec2 cells, const std::function<GridVertex(ivec2 place)>& vertexAt);

}  // namespace shadelab::meshing
