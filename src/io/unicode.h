#pragma once

#include <string>
#include <string_view>

namespace shadelab {

void appendUtf8(char32_t character, std::string& text);

bool isUtf8(std::string_view text);

/// For a name from a file. One that is not UTF-8 is taken as Latin-1, so that it can be shown and typed.
std::string toValidUtf8(std::string_view text);

/// Text that starts with a UTF-16 byte order mark becomes UTF-8. Anything else is returned as it is.
std::string decodeUtf16(std::string bytes);

}  // namespace shadelab
