#pragma once

#include "core/progress.h"
#include "io/polygons.h"

namespace shadelab {

/// Whether the file is just as long as the count in `head` says. Binary files often start with "solid"
/// too, so this is the surest sign of one.
bool hasBinaryStlSize(std::string_view head, uint64_t fileSize);

Result<Polygons> readBinaryStl(std::string_view bytes, const Progress& progress = ignoreProgress);
Result<Polygons> readTextStl(std::string_view text, const Progress& progress = ignoreProgress);

}  // namespace shadelab
