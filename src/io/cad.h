#pragma once

// STEP and IGES. OpenCascade reads and tessellates them for the host (web/loader/cad.js); this is what comes
// before and after.

#include <span>

#include "io/polygons.h"

namespace shadelab {

bool isIges(std::string_view text);

/// These refuse a file that is cut short, before the large decoder is fetched. They give the text to hand it.
Result<std::string> checkStep(std::string_view text);
Result<std::string> checkIges(std::string_view text);

/// Reads the decoder's work, in millimetres. The arrays are:
///
///  - the names of the tree's nodes, each followed by a zero byte, with the root first;
///  - the parent of each, as 32-bit numbers. A node comes after its parent.
///
/// Then for each placed solid or shell, five more:
///
///  - its name;
///  - doubles: its node and its colour, then for each face the number of its triangles and its colour. A
///  colour
///    is linear red, green and blue, and NaN where there is none;
///  - positions, as doubles;
///  - normals, as floats, or nothing;
///  - 32-bit indices, face after face.
Result<Polygons> readTessellation(std::span<const std::string> arrays);

}  // namespace shadelab
