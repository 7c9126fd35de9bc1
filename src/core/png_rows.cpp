#include "core/png_rows.h"

#include <cstring>

namespace shadelab {
namespace {

// Each byte is stored less the one above it. Flat areas and smooth shading both come out near zero.
constexpr uint8_t upFilter = 2;

Rgba8 divideAlphaOut(Rgba8 pixel) {
    if (pixel.a == 255 || pixel.a == 0) return pixel;
    return {glm::min((glm::ivec3(pixel) * 255 + pixel.a / 2) / int(pixel.a), 255), pixel.a};
}

}  // namespace

void PngRows::append(std::span<const Rgba8> row, std::vector<uint8_t>& bytes) {
    bytes.push_back(upFilter);
    const size_t start = bytes.size();
    bytes.resize(start + row.size_bytes());
    uint8_t* next = &bytes[start];
    for (size_t x = 0; x < row.size(); ++x, next += sizeof(Rgba8)) {
        const Rgba8 pixel = divideAlphaOut(row[x]);
        const Rgba8 difference = pixel - above_[x];
        std::memcpy(next, &difference, sizeof difference);
        above_[x] = pixel;
    }
}

}  // namespace shadelab
