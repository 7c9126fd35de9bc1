#pragma once

#include <array>

#include "core/image.h"

namespace shadelab {

enum class FishImage : uint8_t { Color, Height, Dunes, Environment };

/// The fish mode's decoded images, which arrive after the page has started.
class FishImages {
public:
    const Image& operator[](FishImage which) const { return images_[size_t(which)]; }
    /// Grows with each replacement, so that a texture can tell that it is out of date.
    uint32_t revision(FishImage which) const { return revisions_[size_t(which)]; }
    bool isComplete() const { return std::ranges::find(revisions_, 0u) == revisions_.end(); }

    /// Returns the new image's pixels, for the caller to fill.
    Rgba8* replace(FishImage which, ivec2 size) {
        ++revisions_[size_t(which)];
        Image& image = images_[size_t(which)];
        image = {size, std::vector<Rgba8>(size_t(size.x) * size.y)};
        return image.pixels.data();
    }

private:
    std::array<Image, 4> images_;
    std::array<uint32_t, 4> revisions_{};
};

}  // namespace shadelab
