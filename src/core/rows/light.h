#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting lightRows[] = {
    {.key = "light.kind", .type = Choice, .text = "point", .choices = "point:Point|directional:Directional",
     .label = "Kind of light", .help = "A point light sits 4 model radii away; a directional one is infinitely far.",
     .group = "Light", .modes = shadedModes, .isAdvanced = true},
    {.key = "light.azimuth", .type = Number, .number = 50, .range = {-180, 180}, .step = 1, .unit = "°",
     .label = "Azimuth", .help = "The light's angle to the right of the viewer.",
     .group = "Light", .modes = litModes, .isAdvanced = true},
    {.key = "light.elevation", .type = Number, .number = 40, .range = {-90, 90}, .step = 1, .unit = "°",
     .label = "Elevation", .help = "The light's angle above the viewer.",
     .group = "Light", .modes = litModes, .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
