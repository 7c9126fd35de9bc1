#pragma once

#include <limits>
#include <span>

#include "gl/texture.h"

namespace shadelab::gl {

/// An array of records that a vertex shader can read in any order: see shaders/lines/piece.glsl.
class ArrayTexture {
public:
    /// A record is `words` (3 or 4) numbers of 32 bits. `data` must outlive this. Nothing is copied yet.
    ArrayTexture(std::span<const std::byte> data, int words);

    /// Copies about `budget` more bytes, so that a large array needn't stall the page. True once all are in.
    bool upload(size_t budget = std::numeric_limits<size_t>::max());
    /// Complete after `upload`.
    const Texture& texture() const { return texture_; }

private:
    std::span<const std::byte> rest_;
    int words_;
    int row_ = 0;
    Texture texture_;
};

}  // namespace shadelab::gl
