#pragma once

#include "core/source_mesh.h"

namespace shadelab::meshing {

/// Newell's teapot, 3.15 high with Y up and its spout toward +X.
/// Each patch is cut `steps` times both ways.
SourceMesh makeTeapot(int steps);

}  // namespace shadelab::meshing
