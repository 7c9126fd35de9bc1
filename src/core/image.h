#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// Straight-alpha pixels, top row first. Texture coordinate (0, 0) is the top left corner.
struct Image {
    ivec2 size{0};
    std::vector<Rgba8> pixels;
};

}  // namespace shadelab
