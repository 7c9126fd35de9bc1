#pragma once

// Lines that lie on the surface and bound nothing, in model space and before any move.

#include "core/drawing/curves.h"
#include "core/model.h"

namespace shadelab {

/// The borders between CAD faces that aren't creases or, on a mere mesh, what can be recovered of them.
Curves listTangentEdges(const Model& model);

}  // namespace shadelab
