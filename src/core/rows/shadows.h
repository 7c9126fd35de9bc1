#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

inline constexpr std::string_view shadowedModes = "phong toon physical";

// clang-format off
inline constexpr Setting shadowRows[] = {
    {.key = "shadows", .type = Boolean, .number = false,
     .label = "Shadows", .help = "The model shades itself from the light.", .group = "Shadows", .modes = shadowedModes},
    {.key = "shadows.softness", .type = Number, .number = 0.3, .range = {0, 1}, .step = 0.01,
     .label = "Softness", .help = "The size of the light. At 0 a shadow has a hard edge.",
     .group = "Shadows", .modes = shadowedModes, .when = "shadows=true"},
    {.key = "occlusion", .type = Number, .number = 0, .range = {0, 1}, .step = 0.01,
     .label = "Occlusion", .help = "Dims ambient and fill light where the model hides the sky, as in corners and holes.",
     .group = "Shadows", .modes = shadowedModes},
    {.key = "ground", .type = Number, .number = 0, .range = {0, 1}, .step = 0.01,
     .label = "Ground shadow", .help = "The darkness of a soft shadow on an unseen floor under the model.",
     .group = "Shadows", .modes = meshModes},
};
// clang-format on

}  // namespace shadelab::table
