#pragma once

// A model crosses between the worker and the page as a numbered list of byte arrays. Each is copied
// straight into its final place, and the page can pause between copies.

#include <cstddef>
#include <span>
#include <vector>

#include "core/model.h"

namespace shadelab {

/// Views of all the model's data, valid until it changes.
std::vector<std::span<std::byte>> listArrays(Model& model);

/// Makes room in `model` for the array that `listArrays` gave at `index`, and returns where to copy it.
/// Call it for each index in turn, starting from an empty model. Clearing a large array takes long, so one
/// can be asked for several times, with `usableBytes` rising to `bytes`.
std::byte* reserveArray(Model& model, size_t index, size_t bytes, size_t usableBytes);

}  // namespace shadelab
