#pragma once

#include <string_view>

#include "io/polygons.h"

namespace shadelab {

/// The largest files are scans, made of just "v x y z" and "f a b c", on which tinyobjloader spends most of
/// its time copying lines. This reads such lines in place, from the start of `text` until one is of any other
/// form or holds a bad value, but only so many at a call, and never the last few. Returns their length.
/// `text` ends with a line end.
size_t readBareLines(std::string_view text, Polygons& polygons);

}  // namespace shadelab
