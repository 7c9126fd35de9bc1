#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shadelab {

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Without the spaces, tabs and line breaks at its ends.
std::string_view trimSpaces(std::string_view text);

/// ASCII letters only.
std::string toLower(std::string_view text);

}  // namespace shadelab
