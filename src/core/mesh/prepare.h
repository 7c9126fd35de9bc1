#pragma once

#include "core/model.h"
#include "core/progress.h"

namespace shadelab {

/// Welds, mends winding and normals, measures, centres and orders `source`, which has at least one
/// triangle and two distinct positions. Its buffers are freed as soon as they have served.
Model prepareModel(SourceMesh source, const ModelOptions& options, const Progress& progress = ignoreProgress);

/// The same model under other options.
Model prepareAgain(Model model, const ModelOptions& options, const Progress& progress = ignoreProgress);

}  // namespace shadelab
