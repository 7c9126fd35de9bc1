#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting partsRows[] = {
    {.key = "model.frame", .type = Text, .text = "auto", .choices = "auto:Auto", .rule = &sphereRule,
     .label = "Frame", .help = "The sphere x,y,z,r, in the file's units, that fills the picture. Models that share it share a scale.",
     .group = "Surface", .modes = meshModes, .isAdvanced = true},

    {.key = "parts.split", .type = Boolean, .number = false,
     .label = "Split into solids", .help = "Makes a part of each connected solid.", .group = "Parts", .modes = meshModes},
    {.key = "parts.explode", .type = Number, .number = 0, .range = {0, 4}, .step = 0.01,
     .label = "Explode", .help = "Moves each part away from the model's centre, by this times its distance from it.",
     .group = "Parts", .modes = meshModes},
    {.key = "parts.palette", .type = Boolean, .number = false,
     .label = "Colour by part", .help = "Gives a colour to each kind of part that has none.", .group = "Parts", .modes = meshModes},
    {.key = "parts.numbers", .type = Boolean, .number = false,
     .label = "Numbers", .help = "A numbered balloon for each kind of part.", .group = "Parts", .modes = meshModes},
    {.key = "parts.trails", .type = Boolean, .number = true,
     .label = "Trails", .help = "A dashed line from where a moved part belongs to where it is.", .group = "Parts", .modes = meshModes},
    {.key = "parts.row", .type = Boolean, .number = false,
     .label = "Side by side", .help = "Sets the parts in a row, at one scale and seen from one direction.",
     .group = "Parts", .modes = meshModes},
    {.key = "parts.hide", .type = Text, .text = "", .rule = &patternsRule,
     .label = "Hidden", .help = "Parts or groups, by name, between semicolons. * stands for any text.",
     .group = "Parts", .modes = meshModes, .isAdvanced = true},
    {.key = "parts.ghost", .type = Text, .text = "", .rule = &patternsRule,
     .label = "Ghosts", .help = "Parts that are faint and see-through.", .group = "Parts", .modes = meshModes, .isAdvanced = true},
    {.key = "parts.color", .type = Text, .text = "", .rule = &colorsRule,
     .label = "Part colours", .help = "pattern=#rrggbb;… The last match wins.", .group = "Parts", .modes = meshModes, .isAdvanced = true},
    {.key = "parts.move", .type = Text, .text = "", .rule = &offsetsRule,
     .label = "Moves", .help = "pattern=x,y,z;… in the file's units and axes. The last match wins.",
     .group = "Parts", .modes = meshModes, .isAdvanced = true},

    {.key = "section", .type = Choice, .text = "off", .choices = "off:Off|x:X|y:Y|z:Z",
     .label = "Section", .help = "Cuts away what lies beyond a plane across one of the file's axes.",
     .group = "Section", .modes = meshModes},
    {.key = "section.at", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.001,
     .label = "Place", .help = "The plane's place across the model.", .group = "Section", .modes = meshModes},
    {.key = "section.flip", .type = Boolean, .number = false,
     .label = "Other side", .help = "Cuts away the other side.", .group = "Section", .modes = meshModes},
    {.key = "section.hatch", .type = Boolean, .number = true,
     .label = "Hatching", .help = "Draws slanting lines on the cut.", .group = "Section", .modes = meshModes},
    {.key = "section.spare", .type = Text, .text = "", .rule = &patternsRule,
     .label = "Left whole", .help = "Parts that aren't cut, as shafts and bolts are in drafting.",
     .group = "Section", .modes = meshModes, .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
