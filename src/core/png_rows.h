#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// Turns premultiplied rows, top first, into the bytes that a PNG of 8-bit RGBA compresses.
class PngRows {
public:
    explicit PngRows(int width) : above_(width, Rgba8(0)) {}

    void append(std::span<const Rgba8> row, std::vector<uint8_t>& bytes);

private:
    std::vector<Rgba8> above_;
};

}  // namespace shadelab
