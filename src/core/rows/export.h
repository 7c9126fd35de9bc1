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
     .label = "Crop", .help = "Trims the empty margins round the drawing.", .group = "Export"},
    {.key = "export.dpi", .type = Number, .number = 96, .range = {10, 2400}, .step = 1, .unit = "dpi",
     .label = "Resolution", .help = "Pixels to the inch in print. A PNG states it, and it gives a PDF its size.",
     .group = "Export", .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
