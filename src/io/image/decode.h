#pragma once

#include <string_view>

#include "core/image.h"
#include "core/result.h"

namespace shadelab {

/// Refuses a size that is over the limit.
Result<> checkImageSize(uint64_t width, uint64_t height);

/// Whether this is a WebP, AVIF or GIF image, which the browser decodes. Fails if it says it is too large.
Result<bool> isForBrowser(std::string_view bytes);

/// PNG, JPEG, BMP, TGA or SGI, told apart by content.
Result<Image> decodeImage(std::string_view bytes);

}  // namespace shadelab
