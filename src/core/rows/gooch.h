#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting goochRows[] = {
    {.key = "gooch.blue", .type = Number, .number = 0.55, .range = {0, 1}, .step = 0.01,
     .label = "Blue", .help = "The blue in the cool tone.", .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.yellow", .type = Number, .number = 0.3, .range = {0, 1}, .step = 0.01,
     .label = "Yellow", .help = "The yellow in the warm tone.", .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.alpha", .type = Number, .number = 0.25, .range = {0, 1}, .step = 0.01,
     .label = "Colour in cool", .help = "Alpha: how much of the base colour the cool tone takes.",
     .group = "Gooch", .modes = "gooch", .isAdvanced = true},
    {.key = "gooch.beta", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Colour in warm", .help = "Beta: how much of the base colour the warm tone takes.",
     .group = "Gooch", .modes = "gooch", .isAdvanced = true},
    {.key = "gooch.highlight", .type = Boolean, .number = true,
     .label = "Highlight", .help = "Adds Phong's highlight.", .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.swap", .type = Boolean, .number = false,
     .label = "Swap cool and warm", .help = "The formula as it is often printed, which makes the lit side cool.",
     .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.silhouette", .type = Choice, .text = "lines", .choices = "lines:Lines|threshold:Threshold|none:None",
     .label = "Silhouette", .help = "Lines traced on the mesh, or black wherever |n·v| is under a threshold.",
     .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.epsilon", .type = Number, .number = 0.3, .range = {0, 1}, .step = 0.01,
     .label = "Threshold", .help = "Epsilon: black where |n·v| is less than this.",
     .group = "Gooch", .modes = "gooch", .when = "gooch.silhouette=threshold"},
};
// clang-format on

}  // namespace shadelab::table
