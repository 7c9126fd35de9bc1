#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting toonRows[] = {
    {.key = "toon.bands", .type = Whole, .number = 3, .range = {0, 8}, .step = 1,
     .label = "Bands", .help = "Lit tones; the unlit side makes one more. 0 leaves the shading smooth.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.ambient", .type = Number, .number = 0.45, .range = {0, 1}, .step = 0.01,
     .label = "Shadow tone", .help = "The brightness of the unlit side.", .group = "Toon", .modes = "toon"},
    {.key = "toon.highlight", .type = Boolean, .number = true,
     .label = "Highlight", .help = "A flat spot where Phong's highlight is above half its peak.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.outline", .type = Boolean, .number = true,
     .label = "Outline", .help = "When off, the bands are drawn alone, with no outline or fade.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.creases", .type = Boolean, .number = false,
     .label = "Whole creases", .help = "Also marks an edge where the normal jumps by more than the crease angle.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.width", .type = Number, .number = 3, .range = {3, 16}, .step = 0.5, .unit = "px",
     .label = "Outline width", .help = "The width of the black line.", .group = "Toon", .modes = "toon"},
    {.key = "toon.blend", .type = Number, .number = 3, .range = {0, 16}, .step = 0.5, .unit = "px",
     .label = "Outline fade", .help = "The distance over which the outline fades into the colour.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.threshold", .type = Number, .number = 0.015, .range = {0.001, 1}, .step = 0.001,
     .label = "Edge threshold", .help = "The depth Laplacian at which a pixel is an edge. Lower finds more lines.",
     .group = "Toon", .modes = "toon", .isAdvanced = true},
    {.key = "toon.scale", .type = Boolean, .number = true,
     .label = "Scale outline with picture", .help = "When off, the outline's widths are device pixels at any size.",
     .group = "Toon", .modes = "toon", .isAdvanced = true},
    {.key = "toon.view", .type = Choice, .text = "final", .choices = "final:Final|plain:Plain|pass1:Pass 1|pass2:Pass 2",
     .label = "Show", .help = "The finished picture, plain diffuse shading, or the four textures after a pass.",
     .group = "Toon", .modes = "toon"},
};
// clang-format on

}  // namespace shadelab::table
