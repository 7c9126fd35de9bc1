#pragma once

#include "core/progress.h"
#include "io/polygons.h"

namespace shadelab {

/// Whether this zip is a 3MF package, whatever its name.
bool is3mf(std::string_view zip);

/// Every item of the build, where it is placed, in millimetres.
Result<Polygons> read3mf(std::string_view bytes, const Progress& progress = ignoreProgress);

}  // namespace shadelab
