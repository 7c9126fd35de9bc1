#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting exportRows[] = {
    {.key = "export.width", .type = Whole, .range = {0, 16384}, .step = 1, .unit = "px",
     .label = "Width", .help = "For the Export panel and the command. 0 is the size on screen.", .group = "Export"},
    {.key = "export.height", .type = Whole, .range = {0, 16384}, .step = 1, .unit = "px",
     .label = "Height", .help = "For the Export panel and the command. 0 is the size on screen.", .group = "Export"},
    {.key = "export.transparent", .type = Boolean, .number = false,
     .label = "Transparent", .help = "Leaves out a PNG's background.", .group = "Export"},
    {.key = "export.crop", .type = Boolean, .number = false,
     .label = "Crop to the drawing", .help = "Trims the empty margins.", .group = "Export"},
    {.key = "export.dpi", .type = Number, .number = 96, .range = {10, 2400}, .step = 1, .unit = "dpi",
     .label = "Resolution", .help = "Pixels to the inch in print. A PNG states it, and it gives a PDF its size.",
     .group = "Export", .isAdvanced = true},
    {.key = "export.fill", .type = Choice, .text = "none", .choices = "none:None|flat:Flat colours|picture:Picture",
     .label = "Fill", .help = "Under the lines of an SVG or PDF: each part's colour as vector shapes, or the shaded picture.",
     .group = "Export", .modes = meshModes},
    {.key = "export.dashes", .type = Choice, .text = "style", .choices = "style:Line style|cut:Separate strokes",
     .label = "Dashes", .help = "Plotters and lasers ignore line styles, and need each dash as a stroke of its own.",
     .group = "Export", .modes = meshModes, .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
