#pragma once

// The settings that an exported figure carries. docs/embedding.md gives the format.

#include <string>
#include <string_view>

#include "core/settings.h"

namespace shadelab {

/// The format's version and a link, in printable ASCII that needs no escapes in a PDF string.
std::string writeStamp(const Settings& settings);

/// The link in the stamp of a PNG, SVG or PDF. `name` is for the error.
Result<std::string> readStamp(std::string_view file, std::string_view name);

}  // namespace shadelab
