#include "gl/array_texture.h"

namespace shadelab::gl {
namespace {

constexpr int rowLength = 4096;  // Every device has textures this wide.

}  // namespace

ArrayTexture::ArrayTexture(std::span<const std::byte> data, int words)
    : rest_(data),
      words_(words),
      texture_(words == 3 ? GL_RGB32UI : GL_RGBA32UI,
               {rowLength, int(data.size() / 4 / words / rowLength) + 1}) {}

bool ArrayTexture::upload(size_t budget) {
    const size_t rowBytes = size_t(4) * words_ * rowLength;
    const auto copy = [&](int width, int rows) {
        if (width * rows == 0) return;
        glBindTexture(GL_TEXTURE_2D, texture_.id());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row_, width, rows,
                        words_ == 3 ? GL_RGB_INTEGER : GL_RGBA_INTEGER, GL_UNSIGNED_INT, rest_.data());
        row_ += rows;
        rest_ = rest_.subspan(size_t(4) * words_ * width * rows);
    };
    copy(rowLength, int(std::min(rest_.size() / rowBytes, budget / rowBytes + 1)));
    if (rest_.size() < rowBytes) copy(int(rest_.size() / 4 / words_), 1);
    return rest_.empty();
}

}  // namespace shadelab::gl
