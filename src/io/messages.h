#pragma once

// Wording that the readers share.

#include <span>
#include <string>
#include <string_view>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab {

/// "1 face", "1,200 faces".
std::string countOf(uint64_t count, std::string_view noun);

/// "a, b `conjunction` c". Past `most` names the rest are only counted.
std::string listInWords(std::span<const std::string> names, std::string_view conjunction,
                        size_t most = SIZE_MAX);

/// The start of some text from a file, in quotation marks.
std::string quote(std::string_view text);

/// "line 12", for the byte at `offset`.
std::string lineAt(std::string_view text, size_t offset);

std::unexpected<std::string> failCutShort(const std::string& evidence);
std::unexpected<std::string> failTooManyTriangles();
std::unexpected<std::string> failTooManyVertices();
std::unexpected<std::string> failPointsOnly();

/// Refuses more input than the limit. `subject` is the message's subject and verb.
Result<> checkInputSize(uint64_t bytes, std::string_view subject);

/// For a header that promises more `noun`s than the file has room for.
std::unexpected<std::string> failCountBeyondFile(uint64_t count, std::string_view noun);

}  // namespace shadelab
