#pragma once

#include "modes/fish/stage.h"

namespace shadelab {

/// False when it is switched off, or the eye is below it.
bool isFloorShown(const FishStage& stage);

/// Paints every pixel inside the scissor, with floor or with water.
void drawFloor(const FishStage& stage);

/// The floor's x and z at a pixel, if its plane is seen there.
std::optional<vec2> findFloorPoint(const FishStage& stage, vec2 pixel);

/// Nothing where the floor has faded away, or lies behind the eye.
std::optional<Explanation> explainFloor(const FishStage& stage, vec2 point);

}  // namespace shadelab
