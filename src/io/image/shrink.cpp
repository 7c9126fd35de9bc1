#include "io/image/shrink.h"

namespace shadelab {

Image halve(const Image& image) {
    Image half{(image.size + 1) / 2};
    half.pixels.reserve(size_t(half.size.x) * half.size.y);
    const auto at = [&](int x, int y) {
        return glm::uvec4(
            image.pixels[std::min(y, image.size.y - 1) * image.size.x + std::min(x, image.size.x - 1)]);
    };
    for (int y = 0; y < image.size.y; y += 2)
        for (int x = 0; x < image.size.x; x += 2)
            half.pixels.emplace_back((at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1) + 2u) / 4u);
    return half;
}

Image shrinkToFit(Image image, int longestSide) {
    while (std::max(image.size.x, image.size.y) > std::max(longestSide, 1)) image = halve(image);
    return image;
}

}  // namespace shadelab
