#pragma once

// Wording that the readers share. docs/formats.md explains each message.

#include <string>
#include <string_view>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab {

/// "1 face", "1,200 faces".
std::string countOf(uint64_t count, std::string_view noun);

/// The start of some text from a file, in quotation marks.
std::string quote(std::string_view text);

/// "line 12", for the byte at `offset`.
std::string lineAt(std::string_view text, size_t offset);

std::unexpected<std::string> failCutShort(const std::string& evidence);
std::unexpected<std::string> failTooManyTriangles();
std::unexpected<std::string> failPointsOnly();

/// For a header that promises more `noun`s than the file has room for.
std::unexpected<std::string> failCountBeyondFile(uint64_t count, std::string_view noun);

}  // namespace shadelab
