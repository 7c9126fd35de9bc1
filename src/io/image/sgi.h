#pragma once

// Paul Haeberli, "The SGI Image File Format", version 1.00.

#include <string_view>

#include "core/image.h"
#include "core/result.h"

namespace shadelab {

bool isSgi(std::string_view bytes);

/// Raw or run-length, 8 or 16 bits, and 1 to 4 channels. Of two channels the first is grey and the second is
/// ignored, as in ImageMagick.
Result<Image> readSgi(std::string_view bytes);

}  // namespace shadelab
