#pragma once

#include <string>
#include <string_view>

#include "core/lines/drawing.h"

namespace shadelab {

/// An SVG document of `strokes`, for a picture of `size`. `stamp` is any text, and becomes its metadata.
std::string writeSvg(const Strokes& strokes, const LineStyle& style, ivec2 size, std::string_view stamp);

}  // namespace shadelab
