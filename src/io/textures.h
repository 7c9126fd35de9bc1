#pragma once

#include "io/limits.h"
#include "io/reading.h"

namespace shadelab {

/// Collects a reading's images as they are decoded, and keeps them within what the device can hold.
class TextureSet {
public:
    /// Forgets the textures that no triangle shows, so that their files are not asked for.
    TextureSet(Reading& reading, int longestSide, uint64_t pixelBudget = mostTexturePixels);

    /// `index` is into `Reading::textures`.
    void add(size_t index, Image image);

    /// Settles every material's colour. One whose image was never added keeps its own.
    void finish();

private:
    Reading& reading_;
    int longestSide_;
    uint64_t pixelBudget_, pixelCount_ = 0;
    std::vector<Image> images_;
    std::vector<ivec2> originalSizes_;
};

}  // namespace shadelab
