#pragma once

#include "core/drawing/painting.h"
#include "core/model.h"

namespace shadelab {

/// A painting of nothing but guides: a needle along each of the mesh's normals, or an even choice of them.
Painting makeNeedles(const Mesh& mesh);

}  // namespace shadelab
