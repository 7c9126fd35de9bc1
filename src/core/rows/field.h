#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting fieldRows[] = {
    {.key = "field", .type = Text, .text = "", .rule = &oneLineRule,
     .label = "Values", .help = "Colours the surface by one of the file's own numbers, named as in the file.",
     .group = "Values", .modes = shadedModes},
    {.key = "field.colors", .type = Choice, .text = "viridis", .choices = "viridis:Viridis|coolwarm:Cool to warm|grey:Grey",
     .label = "Colour map", .help = "Cool to warm suits values on both sides of a middle.",
     .group = "Values", .modes = shadedModes},
    {.key = "field.range", .type = Text, .text = "auto", .choices = "auto:Auto", .rule = &spanRule,
     .label = "Range", .help = "low,high: the values at the colour map's ends. Auto takes the least and the greatest.",
     .group = "Values", .modes = shadedModes},
    {.key = "field.lines", .type = Whole, .number = 0, .range = {0, 64}, .step = 1,
     .label = "Isolines", .help = "Lines of equal value, evenly spaced inside the range.",
     .group = "Values", .modes = shadedModes},
    {.key = "field.bar", .type = Boolean, .number = true,
     .label = "Colour bar", .help = "A labelled scale, on screen and in exports.", .group = "Values", .modes = shadedModes},
};
// clang-format on

}  // namespace shadelab::table
