#pragma once

#include <string>
#include <vector>

#include "core/source_mesh.h"

namespace shadelab {

struct NamedMesh {
    std::string name;  ///< Its file's, without the extension.
    SourceMesh mesh;
};

/// Several files of one format become the parts of one mesh, where their coordinates put them. One file keeps
/// its own parts, and lends its name to those that have none.
SourceMesh mergeFiles(std::vector<NamedMesh> files);

}  // namespace shadelab
