#pragma once

// How much of a picture the model and all that goes with it take up.

#include "core/parts/arrangement.h"

namespace shadelab {

/// Zooms and pans so that what is shown fills nine tenths of the width or height of a picture of `size`.
void fitCamera(Settings& settings, ivec2 size, const Model& model);

/// The pixels that a cropped picture keeps. `notes` holds balloons and the like, and may be empty.
Rect measureDrawing(const Settings& settings, ivec2 size, const Model& model, const Rect& notes);

}  // namespace shadelab
