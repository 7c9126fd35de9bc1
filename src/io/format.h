#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab {

enum class Format : uint8_t { Obj, Stl, Ply, Gltf, Glb, ThreeMf, Step, Iges, Off };

/// A row of formats.json.
struct FormatRow {
    Format format;
    std::string_view label;
    std::string_view extensions;  ///< In lower case, with spaces between them.
    int rank;                     ///< Among several models the lowest is opened: it carries the most colour.
    bool isZUp;
};

const FormatRow& describeFormat(Format format);

/// What a file's name says that it is, gzipped or not. Null if it is not named as a model.
const FormatRow* findFormatByName(std::string_view name);

/// Whether it is named as a material library, a buffer or an image.
bool isSideFileName(std::string_view name);

/// "OBJ, STL `conjunction` PLY", for all of them.
std::string listFormats(std::string_view conjunction);

struct Detection {
    Format format;
    bool isBinaryStl = false;
};

/// By content, since files get renamed. The name only settles what the content leaves open.
Result<Detection> detectFormat(std::string_view name, std::string_view bytes);

/// Says so when `bytes` are what a failed download leaves in any file's place: nothing, a web page or a
/// Git LFS pointer.
std::optional<std::string> describeImpostor(std::string_view bytes);

}  // namespace shadelab
