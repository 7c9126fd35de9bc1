#pragma once

#include <vector>

#include "core/drawing/painting.h"

namespace shadelab {

/// Rectangles that don't overlap, and hold every pixel of the picture that the painting's strokes touch. They
/// may reach past the picture's top and right.
std::vector<Rect> findInkedPatches(const Painting& painting);

}  // namespace shadelab
