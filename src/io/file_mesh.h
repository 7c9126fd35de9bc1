#pragma once

#include <string>
#include <vector>

#include "core/result.h"
#include "core/source_mesh.h"

namespace shadelab {

/// An image that a material names, before it is decoded.
struct TextureSource {
    std::string reference;  ///< A path or URI as the file spells it; for an embedded image, a name for it.
    std::string referrer;   ///< The material library that names it. Empty when the model itself does.
    bool isEmbedded = false;
    std::string bytes;
};

/// What a reader makes of a file. Each `Material::texture` is an index into `textures`.
struct FileMesh {
    SourceMesh mesh;
    std::vector<TextureSource> textures;
    std::vector<std::string> warnings;
};

}  // namespace shadelab
