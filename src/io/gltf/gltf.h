#pragma once

#include "core/progress.h"
#include "io/gltf/document.h"
#include "io/polygons.h"

namespace shadelab {

/// Every mesh of the default scene, where its node puts it. The document has all its buffers.
Result<Polygons> readGltf(gltf::Document& document, const Progress& progress = ignoreProgress);

}  // namespace shadelab
