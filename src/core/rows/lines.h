#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting linesRows[] = {
    {.key = "lines.overlay", .type = Boolean, .number = false,
     .label = "Lines over shading", .help = "Draws the outlines and creases over this mode's shading.",
     .group = "Lines", .modes = "phong toon custom physical"},
    {.key = "lines.width", .type = Number, .number = 2.5, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Outline width", .help = "The width of silhouettes and boundaries.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.creaseWidth", .type = Number, .number = 1.25, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Crease width", .help = "The width of sharp edges; 0 hides them.", .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.tangentWidth", .type = Number, .number = 0, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Tangent width", .help = "The width of the edges where a machined face runs smoothly into the next, as at a fillet; 0 hides them.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.detail", .type = Number, .number = 0, .range = {0, 1}, .step = 0.05,
     .label = "Detail", .help = "How many of the lines that an artist would add to a rounded shape.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.outerWidth", .type = Number, .number = 0, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Outer width", .help = "The width of the drawing's outer border; at 0 it is that of other outlines.",
     .group = "Lines", .modes = "lines gooch", .isAdvanced = true},
    {.key = "lines.color", .type = Color, .text = "#000000",
     .label = "Outline colour", .help = "The colour of silhouettes and boundaries.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.creaseColor", .type = Color, .text = "#000000",
     .label = "Crease colour", .help = "White creases over Gooch shading give the look of Gooch's paper.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.hidden", .type = Choice, .text = "none", .choices = "none:Hide|dashed:Dashed",
     .label = "Hidden lines", .help = "Lines behind a surface can be drawn dashed.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "wireframe", .type = Boolean, .number = false,
     .label = "Wireframe", .help = "The visible edges of the file's own polygons.",
     .group = "Lines", .modes = meshModes, .isAdvanced = true},
    {.key = "wireframe.width", .type = Number, .number = 0.75, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Wire width", .help = "The width of the wireframe's edges.",
     .group = "Lines", .modes = meshModes, .when = "wireframe=true", .isAdvanced = true},
    {.key = "wireframe.color", .type = Color, .text = "#000000",
     .label = "Wire colour", .help = "The colour of the wireframe's edges.",
     .group = "Lines", .modes = meshModes, .when = "wireframe=true", .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
