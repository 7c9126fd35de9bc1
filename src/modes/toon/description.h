#pragma once

#include "core/modes.h"
#include "core/toon_outline.h"

namespace shadelab {

inline Appearance describeToon(const Settings& settings) {
    const char* lead =
        "Toon shading cuts the light into flat bands, and draws an outline wherever depth jumps.";
    if (settings.is("toon.view", "plain"))
        lead = "Plain diffuse shading, c·max(n·l, 0): the model before any of the three passes.";
    if (settings.is("toon.view", "pass1"))
        lead =
            "Pass 1 stores colour, normal and depth. The Laplacian is stale: it keeps whatever it last held.";
    if (settings.is("toon.view", "pass2"))
        lead =
            "Pass 2 stores the Laplacian of depth. Where it reaches the threshold (white), there is an edge.";
    return {lead, "Press D to step through the passes.", "in toon shading"};
}

inline std::string_view labelToonQuadrants(const Settings& settings) {
    if (settings.is("toon.view", "pass1")) return "Normals|Depth|Colour|Laplacian (not updated)";
    return settings.is("toon.view", "pass2") ? "Normals|Depth|Colour|Laplacian" : "";
}

inline constexpr ModeDescription toonMode = {
    .name = "toon",
    .inkReach =
        [](const Settings& settings, const View& view) {
            return settings.flag("toon.outline") ? ToonOutline(settings, view).radius : 0.0f;
        },
    .quadrants = labelToonQuadrants,
    .describe = describeToon,
    .tileStyle =
        "border:2px solid #000;"
        "background:radial-gradient(circle at 66% 32%,#ffe2cf 10%,#ff8c66 12% 40%,#cf7052 42% 63%,#8a4a36 "
        "65%)",
    .picks = "toon.creases=true",
    .steps = "toon.view",
    .shortcuts = "next pass:D",
};

}  // namespace shadelab
