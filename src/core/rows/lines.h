#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting linesRows[] = {
    {.key = "lines.width", .type = Number, .number = 2.5, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Outline width", .help = "The width of silhouettes and boundaries.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.creaseWidth", .type = Number, .number = 1.25, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Crease width", .help = "The width of sharp edges; 0 hides them.", .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.color", .type = Color, .text = "#000000",
     .label = "Outline colour", .help = "The colour of silhouettes and boundaries.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.creaseColor", .type = Color, .text = "#000000",
     .label = "Crease colour", .help = "White creases over Gooch shading give the look of Gooch's paper.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.hidden", .type = Choice, .text = "none", .choices = "none:Hide|dashed:Dashed",
     .label = "Hidden lines", .help = "Lines behind a surface can be drawn dashed.",
     .group = "Lines", .modes = "lines gooch"},
};
// clang-format on

}  // namespace shadelab::table
