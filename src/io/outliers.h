#pragma once

#include <optional>
#include <string>

#include "core/source_mesh.h"

namespace shadelab {

/// A warning, if a few vertices lie so far from the rest that the model would be a speck in its picture.
std::optional<std::string> describeOutliers(const SourceMesh& mesh);

}  // namespace shadelab
