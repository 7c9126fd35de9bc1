#pragma once

#include <string_view>
#include <vector>

#include "core/source_mesh.h"

namespace shadelab {

/// A number that faces have, from `firstFace` until the next run.
struct FaceRun {
    size_t firstFace;
    uint32_t value;
};

/// Which part each of a file's faces is in, told as they are read. Faces before the first run are in a part
/// with no name.
struct PartRuns {
    std::vector<SourceNode> parts{SourceNode{}}, groups;
    std::vector<FaceRun> runs;
    bool isOverLimit = false;  ///< There were more than `mostParts`, and the rest were not kept.

    /// These return its number. A name need not be UTF-8.
    uint32_t addPart(std::string_view name, uint32_t group = noGroup);
    uint32_t addGroup(std::string_view name, uint32_t group = noGroup);

    /// The faces from this one on are the part's.
    void enter(uint32_t part, size_t firstFace);
};

}  // namespace shadelab
