#pragma once

#include "core/settings.h"

namespace shadelab {

/// Moves the fish over the floor by `step`, in scene units toward the right (x) and top (y) of a picture of
/// `size`, or by as much of it as keeps the fish in the picture. Changes `fish.x` and `fish.z`.
void steerFish(Settings& settings, ivec2 size, vec2 step);

}  // namespace shadelab
