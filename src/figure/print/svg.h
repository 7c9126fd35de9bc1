#pragma once

#include "figure/print/page.h"

namespace shadelab {

/// `stamp` is any text, and becomes the document's metadata. `pictureUrl`, if any, is of the shaded picture.
std::string writeSvg(const Page& page, std::string_view stamp, std::string_view pictureUrl = "");

}  // namespace shadelab
