#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting phongRows[] = {
    {.key = "phong.ambient", .type = Boolean, .number = true,
     .label = "Ambient", .help = "The even glow ka·c.", .group = "Phong", .modes = "phong"},
    {.key = "phong.diffuse", .type = Boolean, .number = true,
     .label = "Diffuse", .help = "The matte term kd·c·max(n·l, 0).", .group = "Phong", .modes = "phong"},
    {.key = "phong.specular", .type = Boolean, .number = true,
     .label = "Specular", .help = "The highlight ks·max(r·v, 0)^exponent.", .group = "Phong", .modes = "phong"},
    {.key = "phong.ka", .type = Number, .number = 0.1, .range = {0, 1}, .step = 0.01,
     .label = "Ambient strength", .help = "ka in the equation.", .group = "Phong", .modes = "phong", .isAdvanced = true},
    {.key = "phong.kd", .type = Number, .number = 0.4, .range = {0, 1}, .step = 0.01,
     .label = "Diffuse strength", .help = "kd in the equation.", .group = "Phong", .modes = "phong", .isAdvanced = true},
    {.key = "phong.ks", .type = Number, .number = 0.4, .range = {0, 1}, .step = 0.01,
     .label = "Highlight strength", .help = "ks in the equation.",
     .group = "Phong", .modes = "phong gooch toon", .isAdvanced = true},
    {.key = "phong.exponent", .type = Number, .number = 24, .range = {1, 512}, .step = 1,
     .label = "Exponent", .help = "Larger values make the highlight smaller and sharper.",
     .group = "Phong", .modes = "phong gooch toon"},
    {.key = "phong.blinn", .type = Boolean, .number = false,
     .label = "Blinn's highlight", .help = "Uses n·h in place of r·v, with h halfway between l and v.",
     .group = "Phong", .modes = "phong gooch toon"},
    {.key = "phong.gamma", .type = Boolean, .number = false,
     .label = "Linear light", .help = "Decodes the colour from sRGB, adds the terms as light adds, and encodes the sum.",
     .group = "Phong", .modes = "phong", .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
