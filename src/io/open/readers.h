#pragma once

#include "io/format.h"
#include "io/obj/obj.h"
#include "io/open/side_files.h"

namespace shadelab {

/// What one model's steps share.
struct ModelContext {
    Host& host;
    SideFiles& sideFiles;
    const FileEntry& entry;
};

struct Geometry {
    Format format;
    FileMesh file;
    /// An OBJ's, as `ObjFile` has them.
    std::vector<std::string> libraries, materialNames;
};

/// Hands a model's file to its format's reader, with the buffers and the decoder's work that it needs.
Task<Attempt<Geometry>> readGeometry(const ModelContext& model, std::string bytes);

}  // namespace shadelab
