#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting sheetRows[] = {
    {.key = "sheet", .type = Choice, .text = "off", .choices = "off:Off|one:One view|three:Three|six:Six",
     .label = "Drawing sheet", .help = "A page of orthographic views at one true scale: the camera's; front, top and right; or all six.",
     .group = "Sheet", .modes = meshModes},
    {.key = "sheet.paper", .type = Choice, .text = "a4", .choices = "a4:A4|a3:A3|letter:Letter|tabloid:Tabloid",
     .label = "Paper", .help = "It decides the size of every export.", .group = "Sheet", .modes = meshModes},
    {.key = "sheet.orientation", .type = Choice, .text = "landscape", .choices = "landscape:Landscape|portrait:Portrait",
     .label = "Orientation", .help = "Which way the paper lies.", .group = "Sheet", .modes = meshModes},
    {.key = "sheet.title", .type = Text, .rule = &oneLineRule,
     .label = "Title", .help = "For the title block. Empty is the model's name.", .group = "Sheet", .modes = meshModes},
    {.key = "model.unit", .type = Choice, .text = "auto", .choices = "auto:Auto|mm:mm|cm:cm|m:m|in:in",
     .label = "Model's unit", .help = "What one unit of the file is. Auto is metres for glTF, else millimetres.",
     .group = "Sheet", .modes = meshModes},
    {.key = "sheet.dimensions", .type = Boolean, .number = true,
     .label = "Dimensions", .help = "The overall width, height and depth.", .group = "Sheet", .modes = meshModes},
    {.key = "sheet.border", .type = Boolean, .number = true,
     .label = "Border and title block", .help = "Without them the views are labelled FIG. 1, FIG. 2…, as in a patent.",
     .group = "Sheet", .modes = meshModes},
    {.key = "sheet.angle", .type = Choice, .text = "third", .choices = "third:Third angle|first:First angle",
     .label = "Arrangement", .help = "Third angle puts the top view above the front and the right view to its right; first angle, below and to its left.",
     .group = "Sheet", .modes = meshModes, .isAdvanced = true},
    {.key = "sheet.scale", .type = Number, .number = 0, .range = {0, 1000}, .slider = {0, 10}, .step = 0.05, .unit = "×",
     .label = "Scale", .help = "Length on paper over true length. 0 takes the largest standard scale that fits.",
     .group = "Sheet", .modes = meshModes, .isAdvanced = true},
    {.key = "sheet.pen", .type = Number, .number = 0.5, .range = {0.1, 2}, .step = 0.05, .unit = "mm",
     .label = "Pen", .help = "The outline's width on paper. The other lines keep their proportion to it.",
     .group = "Sheet", .modes = meshModes, .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
