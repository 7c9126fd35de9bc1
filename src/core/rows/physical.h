#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting physicalRows[] = {
    {.key = "physical.roughness", .type = Number, .number = 0.5, .range = {0.05, 1}, .step = 0.01,
     .label = "Roughness", .help = "From polished, with a small sharp highlight, to matte.",
     .group = "Physical", .modes = "physical"},
    {.key = "physical.metallic", .type = Number, .number = 0, .range = {0, 1}, .step = 0.01,
     .label = "Metal", .help = "A metal has no diffuse light, and its highlight takes its colour.",
     .group = "Physical", .modes = "physical"},
    {.key = "physical.light", .type = Number, .number = 0.8, .range = {0, 4}, .step = 0.01,
     .label = "Light strength", .help = "At 1, a white matte surface that faces the light is white.",
     .group = "Physical", .modes = "physical"},
    {.key = "physical.ambient", .type = Number, .number = 0.1, .range = {0, 1}, .step = 0.01,
     .label = "Ambient light", .help = "An even light from the whole sky.",
     .group = "Physical", .modes = "physical", .isAdvanced = true},
    {.key = "physical.fill", .type = Number, .number = 0.2, .range = {0, 1}, .step = 0.01,
     .label = "Fill light", .help = "A light from the eye, which gives shape to the unlit side.",
     .group = "Physical", .modes = "physical", .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
