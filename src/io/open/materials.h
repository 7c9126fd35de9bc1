#pragma once

#include "io/open/readers.h"

namespace shadelab {

/// Gives the mesh its material libraries' colours and its textures, of at most `pixelBudget` pixels in all.
/// What can't be had becomes a warning.
Task<FileMesh> addMaterials(const ModelContext& model, Geometry geometry, uint64_t pixelBudget);

}  // namespace shadelab
