#pragma once

#include <string>
#include <string_view>

#include "core/drawing/drawing.h"

namespace shadelab {

/// An SVG document of what `area` of the picture holds of `strokes`. `stamp` is any text, and becomes its
/// metadata.
std::string writeSvg(const Strokes& strokes, const LineStyle& style, const Rect& area,
                     std::string_view stamp);

}  // namespace shadelab
