#pragma once

// File names as models spell them: with slashes of either kind, and perhaps as URIs.

#include <string>
#include <string_view>

namespace shadelab {

std::string_view baseName(std::string_view path);

/// With its closing slash. Empty for a bare name.
std::string_view folderOf(std::string_view path);

/// In lower case, without the dot. Empty if there is none.
std::string extensionOf(std::string_view path);

std::string_view withoutExtension(std::string_view path);
std::string_view withoutGzip(std::string_view path);

bool isWebAddress(std::string_view path);

/// Undoes percent escapes, unless that gives something other than UTF-8.
std::string decodeUri(std::string_view uri);

/// Escapes all that could mean something in a URL.
std::string encodeUri(std::string_view name);

}  // namespace shadelab
