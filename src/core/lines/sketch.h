#pragma once

#include "core/lines/edges.h"

namespace shadelab {

/// `findEdges` for a simplified mesh, whose faces are too crumpled to judge by. Silhouettes follow its vertex
/// normals, and the only other lines are the edges marked in `topology.creases`, boundaries included.
Edges sketchEdges(const Mesh& mesh, const Topology& topology);

}  // namespace shadelab
