#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab {

enum class Format : uint8_t { Obj, TextStl, BinaryStl, Ply, Gltf };

/// From a file's first kilobyte or so: whether it is to be decoded as text before it is read.
bool isText(std::string_view head, uint64_t fileSize);

/// By content, since files get renamed. The name only settles what the content leaves open.
Result<Format> detectFormat(std::string_view name, std::string_view bytes);

/// Says so when `bytes` are what a failed download leaves in any file's place: nothing, a web page or a
/// Git LFS pointer.
std::optional<std::string> describeImpostor(std::string_view bytes);

}  // namespace shadelab
