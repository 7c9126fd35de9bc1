#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

/// Head, two pairs of fins, wrist and tail. The fish's textures are painted to fit it: see scripts/assets.
inline constexpr std::string_view startingProfile =
    "0.26,0.24;0.6,0.41;0.91,0.53;1.19,0.62;1.42,0.69;1.6,0.735;1.74,0.768;1.94,0.8;"
    "2.37,0.822;2.68,0.83;2.58,0.822;2.24,0.804;2.02,0.774;2.12,0.73;2.36,0.678;2.5,0.617;"
    "2.4,0.548;2.03,0.474;1.52,0.4;1.02,0.335;0.66,0.285;0.55,0.25;0.52,0.23;0.6,0.19;"
    "0.88,0.14;1.27,0.09;1.62,0.055;1.9,0.04;2.1,0.03;2.24,0.02;2.32,0.02;2.33,0.01";

// clang-format off
inline constexpr Setting fishRows[] = {
    {.key = "fish.speed", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Speed", .help = "Faster swimming beats quicker and bends the tail further; 0 holds the fish straight.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.style", .type = Choice, .text = "solid", .choices = "solid:Solid|wireframe:Wireframe",
     .label = "Style", .help = "The wireframe shows the cylinder that the fish is made from.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.bump", .type = Number, .number = 1, .range = {0, 3}, .step = 0.05,
     .label = "Bumps", .help = "The strength of the bump maps on fish and floor; 0 is smooth.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.exponent", .type = Number, .number = 40, .range = {1, 256}, .step = 1,
     .label = "Exponent", .help = "Larger values make the highlight smaller and sharper.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.reflection", .type = Number, .number = 0.15, .range = {0, 1}, .step = 0.01,
     .label = "Reflection", .help = "How much the fish mirrors its surroundings.", .group = "Fish", .modes = "fish"},
    {.key = "fish.floor", .type = Boolean, .number = true,
     .label = "Sea floor", .help = "Draws the sand under the fish.", .group = "Fish", .modes = "fish"},
    {.key = "fish.water", .type = Color, .text = "#1d6a8a",
     .label = "Water", .help = "The background of the fish.", .group = "Fish", .modes = "fish"},
    {.key = "fish.specular", .type = Choice, .text = "power", .choices = "power:pow()|table:Look-up table",
     .label = "Highlight from", .help = "Computes (n·h)^exponent, or reads it from a texture.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.waves", .type = Number, .number = 1, .range = {0.25, 4}, .step = 0.05,
     .label = "Waves", .help = "Wavelengths along the back two thirds of the body.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.phase", .type = Number, .range = {0, 1}, .step = 0.01,
     .label = "Phase", .help = "The point in the tail's beat, in cycles. Advances unless paused.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.x", .type = Number, .range = {-4, 4}, .step = 0.05,
     .label = "Position x", .help = "Where the fish is over the floor. The arrow keys move it.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.z", .type = Number, .range = {-4, 4}, .step = 0.05,
     .label = "Position z", .help = "Where the fish is over the floor. The arrow keys move it.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.profile", .type = Profile, .text = startingProfile,
     .label = "Shape table", .help = "Half-height and half-width in cylinder radii, at evenly spaced rows from the snout.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
