#pragma once

// Geomview's Object File Format.

#include "core/progress.h"
#include "io/polygons.h"

namespace shadelab {

/// The keyword is optional, so in a file that `isNamedSo` the counts will do.
bool isOff(std::string_view text, bool isNamedSo);

Result<Polygons> readOff(std::string_view text, const Progress& progress = ignoreProgress);

}  // namespace shadelab
