#pragma once

#include "core/image.h"

namespace shadelab {

/// Half as wide and high, rounded up. Each pixel is the mean of four.
Image halve(const Image& image);

/// Halved until neither side is over `longestSide`.
Image shrinkToFit(Image image, int longestSide);

}  // namespace shadelab
