#pragma once

#include "core/progress.h"
#include "io/polygons.h"

namespace shadelab {

/// Text or binary, of either byte order.
Result<Polygons> readPly(std::string_view bytes, const Progress& progress = ignoreProgress);

}  // namespace shadelab
