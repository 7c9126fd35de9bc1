#pragma once

#include "core/drawing/curves.h"
#include "core/drawing/drawing.h"
#include "core/drawing/painting.h"
#include "figure/font.h"

namespace shadelab {

/// Lays out what a picture of `size` shows of a drawing. `guides` are in model space. The key is left to the
/// caller.
Painting layOutPainting(Drawing drawing, ivec2 size, const Curves& guides, const Font& font);

}  // namespace shadelab
