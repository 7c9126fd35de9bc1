#include "core/png_rows.h"

#include <cstring>

namespace shadelab {
namespace {

// Each byte is stored less the one above it. Flat areas and smooth shading both come out near zero.
constexpr uint8_t upFilter = 2;

}  // namespace

// By bytes and pointers: the viewer is compiled for size, which would make a call of each operation on a
// vector.
void PngRows::append(std::span<const Rgba8> row, std::vector<uint8_t>& bytes) {
    const size_t start = bytes.size(), size = row.size_bytes();
    bytes.resize(start + 1 + size);
    bytes[start] = upFilter;
    uint8_t* const filtered = &bytes[start + 1];
    std::memcpy(filtered, row.data(), size);
    auto* const above = reinterpret_cast<uint8_t*>(above_.data());
    for (size_t at = 0; at < size; at += sizeof(Rgba8)) {
        uint8_t* const pixel = filtered + at;
        if (const int alpha = pixel[3]; alpha != 255 && alpha != 0)
            for (int i = 0; i < 3; ++i) pixel[i] = std::min((pixel[i] * 255 + alpha / 2) / alpha, 255);
        using Channels = uint8_t __attribute__((vector_size(4)));
        Channels own, over;
        std::memcpy(&own, pixel, sizeof own);
        std::memcpy(&over, above + at, sizeof over);
        std::memcpy(above + at, &own, sizeof own);
        own -= over;
        std::memcpy(pixel, &own, sizeof own);
    }
}

}  // namespace shadelab
