#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting teachingRows[] = {
    {.key = "compare", .type = Choice, .text = "off",
     .choices = "off:Off|phong:Phong|gooch:Gooch|toon:Toon|lines:Lines|custom:Shader|physical:Physical",
     .label = "Compare with", .help = "A second mode, shown to the right of a divider.",
     .group = "Teaching", .modes = meshModes},
    {.key = "compare.settings", .type = Text, .rule = &rightSideRule,
     .label = "On the right", .help = "Settings for the right side alone, as in a link: evaluate=vertex&phong.blinn=true.",
     .group = "Teaching", .modes = meshModes, .when = "compare!=off"},
    {.key = "compare.split", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Divider", .help = "The divider's place across the picture.",
     .group = "Teaching", .modes = meshModes, .when = "compare!=off"},
    {.key = "compare.difference", .type = Boolean, .number = false,
     .label = "Show where they differ", .help = "Replaces the two halves with a map of the compared modes' difference.",
     .group = "Teaching", .modes = meshModes, .when = "compare!=off"},
    {.key = "inspector", .type = Boolean, .number = false,
     .label = "Inspector", .help = "Shows textures, plots and timings over the picture. Never in an export.",
     .group = "Teaching"},
    {.key = "exercise.task", .type = Text, .rule = &anyTextRule,
     .label = "Task", .help = "Shown above the editor. While it is set, no starting points or sources are offered.",
     .group = "Exercise", .modes = meshModes},
    {.key = "exercise.reference", .type = Shader, .text = "",
     .label = "Reference", .help = "A shader to match, drawn on the right. Empty is the compared mode.",
     .group = "Exercise", .modes = meshModes},
};
// clang-format on

}  // namespace shadelab::table
