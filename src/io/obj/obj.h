#pragma once

#include "core/progress.h"
#include "io/polygons.h"

namespace shadelab {

struct ObjFile {
    Polygons polygons;
    std::vector<std::string> libraries;
    /// What `Polygons::materialOfFace` indexes. The first is empty, for faces before any usemtl.
    std::vector<std::string> materialNames{""};
};

Result<ObjFile> readObj(std::string_view text, const Progress& progress = ignoreProgress);

}  // namespace shadelab
