#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting teachingRows[] = {
    {.key = "compare", .type = Choice, .text = "off",
     .choices = "off:Off|phong:Phong|gooch:Gooch|toon:Toon|lines:Lines|custom:Shader|physical:Physical",
     .label = "Compare with", .help = "A second mode, shown to the right of a divider.",
     .group = "Teaching", .modes = meshModes},
    {.key = "compare.split", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Divider", .help = "The divider's place across the picture.", .group = "Teaching", .modes = meshModes},
    {.key = "compare.difference", .type = Boolean, .number = false,
     .label = "Show where they differ", .help = "Replaces the two halves with a map of the compared modes' difference.",
     .group = "Teaching", .modes = meshModes},
    {.key = "inspector", .type = Boolean, .number = false,
     .label = "Inspector", .help = "Shows textures, plots and timings over the picture. Never in an export.",
     .group = "Teaching"},
};
// clang-format on

}  // namespace shadelab::table
